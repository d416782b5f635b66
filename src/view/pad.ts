import { css, html, type TemplateResult } from 'lit';
import { ICONS } from '../commands/icons.js';
import { DIRECTIONS } from '../engine/board.js';
import { button, icon } from './button.js';
import { useStyles, type View } from './view.js';

const padStyles = css`
  .pad {
    display: grid;
    grid-template-areas: '. up .' 'left down right';
    grid-template-columns: repeat(3, minmax(24px, 4em));
    justify-content: center;
    gap: 5px;
    direction: ltr;
  }
  @container frame (aspect-ratio >= 1.1) {
    .pad {
      gap: 2px;
      margin-top: 2px;
    }
  }
  @container frame (aspect-ratio > 0.9) and (height < 28em) {
    .pad {
      grid-template-areas: 'left up down right';
      grid-template-columns: repeat(4, minmax(24px, 4em));
    }
  }
  .pad button {
    min-width: 0;
    padding: 0;
  }
  .pad svg {
    rotate: var(--_turn);
  }
`;

/** Four buttons, laid out like the arrow keys. */
export function pad(view: View): TemplateResult {
  const { texts, actions } = view;
  useStyles(view, padStyles);
  const buttons = DIRECTIONS.map((direction, index) =>
    button({
      label: texts.get(direction),
      content: icon(ICONS.arrow),
      name: direction,
      style: `grid-area: ${direction}; --_turn: ${index * 90}deg`,
      onClick(event) {
        actions.focusAfterClick(event);
        actions.move(direction, 'pad');
      },
    }),
  );
  return html`<div class="pad">${buttons}</div>`;
}
