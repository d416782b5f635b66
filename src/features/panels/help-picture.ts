import { css, html, type TemplateResult } from 'lit';
import { ICONS } from '../../commands/icons.js';
import { icon } from '../../view/button.js';
import { tileFace } from '../../view/tile-face.js';
import type { TilePictures } from '../../view/tile-pictures.js';
import type { Texts } from '../../i18n/texts.js';
import { panelText } from '../ui/panel.js';

// At rest it is a diagram: two tiles, an arrow, and what they make. It moves for under five seconds,
// past which WCAG would ask for a button that stops it.
export const helpPictureStyles = css`
  .merging {
    --_side: min(3.5em, 17cqw);
    --_corner: var(--game-2048-radius, 12%);
    --_step: calc(var(--_side) * 1.12);
    display: grid;
    grid-template-columns: repeat(4, var(--_side));
    gap: calc(var(--_step) - var(--_side));
    width: fit-content;
    margin: var(--_space) auto;
    padding: calc(var(--_step) - var(--_side));
    border-radius: var(--_radius);
    background: var(--_board-background);
    direction: ltr;
  }
  .merging > div {
    display: grid;
    place-items: center;
    height: var(--_side);
    border-radius: var(--_corner);
    background: var(--_cell-background);
    color: var(--_color);
  }
  .merging svg {
    rotate: 90deg;
  }
  .merging .tile-face {
    position: relative;
    z-index: 1;
    animation: join min(var(--_duration) * 12, 2.4s) 2 ease-out;
  }
  .merging > :first-child {
    --_way: 3;
  }
  .merging > :nth-child(2) {
    --_way: 2;
  }
  .merging > :last-child .tile-face {
    animation-name: joined;
  }
  @keyframes join {
    25%,
    86% {
      translate: 0;
    }
    45% {
      opacity: 1;
    }
    45%,
    85% {
      translate: calc(var(--_step) * var(--_way));
    }
    46%,
    86% {
      opacity: 0;
    }
  }
  @keyframes joined {
    0%,
    42% {
      scale: 0;
    }
    50% {
      scale: 1.15;
    }
    58% {
      scale: 1;
    }
  }
`;

/** Two tiles, which slide and join. */
export function helpPicture([one, other]: number[], texts: Texts, pictures: TilePictures): TemplateResult {
  const face = (shown: number) => html`<div>${tileFace(shown, texts, pictures)}</div>`;
  const [first, second, large] = [one, other, one + other].map((value) => texts.tile(value));
  const label = panelText(texts, one === other ? 'helpPicture' : 'helpPictureSum', {
    small: first,
    first,
    second,
    large,
  });
  return html`<div class="merging" role="img" aria-label=${label}>
    ${face(one)} ${face(other)}
    <div>${icon(ICONS.arrow)}</div>
    ${face(one + other)}
  </div>`;
}
