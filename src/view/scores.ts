import { html, nothing, type TemplateResult } from 'lit';
import { widthOf } from './fit.js';
import { scoreStyles } from './scores.styles.js';
import { useStyles, type View } from './view.js';

const COUNTERS = [
  { control: 'score', field: 'score' },
  { control: 'best', field: 'best' },
  { control: 'top-tile', field: 'topTile' },
  { control: 'moves', field: 'moves' },
  { control: 'moves', field: 'movesLeft' },
] as const;

/** In ems. Short numbers get the room of four digits, so that the boxes rarely change their widths. */
const NARROWEST = 3.2;
/** More than any number needs. */
const WIDEST = 16;

export const boxStyle = (label: string, width = NARROWEST): string =>
  `--_width: ${width}; --_label-width: ${widthOf(label) * 0.85}`;

export function box(label: string, value: string, part?: string): TemplateResult {
  const width = Math.max(widthOf(value), NARROWEST);
  return html`<div
    class=${width > WIDEST ? 'box long' : 'box'}
    part=${part ?? nothing}
    .style=${boxStyle(label, Math.min(width, WIDEST))}
  >
    <span .textContent=${`${label} `}></span>
    <b .textContent=${value}></b>
  </div>`;
}

/** The title, and the boxes beside it. */
export function header(view: View, boxes: unknown[], kind = ''): TemplateResult {
  useStyles(view, scoreStyles);
  return html`<div class="header ${kind}" part="header">
    <div class="title" part="title"><slot name="title" .textContent=${view.texts.get('title')}></slot></div>
    ${boxes.length ? html`<div class="stats" .style=${`--_count: ${boxes.length}`}>${boxes}</div>` : nothing}
  </div>`;
}

export function scores(view: View): TemplateResult {
  const { game, config, texts } = view;
  const boxes = COUNTERS
    // A limit is a rule, which the player must know of whatever the controls are.
    .filter(({ control, field }) =>
      field === 'movesLeft' ? game.movesLeft !== null : config.controls.includes(control),
    )
    .map(({ control, field }) =>
      box(
        texts.get(field),
        field === 'topTile' ? texts.tile(game.topTile) : texts.number(game[field]!),
        control,
      ),
    );
  return header(view, boxes);
}
