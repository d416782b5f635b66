import { html, type TemplateResult } from 'lit';
import type { Texts } from '../i18n/texts.js';
import { fitOf } from './fit.js';
import { tileStyle } from './tile-style.js';
import type { TilePictures } from './tile-pictures.js';

/** A tile away from the board, in this game's colours, labels or pictures. `--_side` gives its size. */
export function tileFace(value: number, texts: Texts, pictures: TilePictures): TemplateResult {
  const label = texts.tile(value);
  return html`<div class="tile-face" aria-hidden="true" translate="no">
    <div .style=${tileStyle(value, texts)}>
      ${
        pictures.get(value)?.cloneNode() ??
        html`<span .style=${`font-size: calc(var(--_side) * ${fitOf(label)})`} .textContent=${label}></span>`
      }
    </div>
  </div>`;
}
