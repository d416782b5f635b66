import { html, nothing, type TemplateResult } from 'lit';
import { ICONS } from '../commands/icons.js';
import { DIRECTIONS } from '../engine/board.js';
import { WALL } from '../engine/grid.js';
import { boardStyles } from './board.styles.js';
import { icon } from './button.js';
import { useStyles, type View } from './view.js';

const cell = (value: number): TemplateResult =>
  html`<div part=${value === WALL ? 'cell wall' : 'cell'} class=${value === WALL ? 'wall' : nothing}>
    ${value === WALL ? icon(ICONS.bricks) : nothing}
  </div>`;

/** The play surface: the grid of cells, the layer of tiles over it, and the hint. */
export function board(view: View, tiles: Element): TemplateResult {
  const { game, config, texts } = view;
  const { hint, variant } = game;
  const instructions = config.letterKeys ? 'instructions' : 'startAnywhere';
  useStyles(view, boardStyles);
  return html`<div class="board-area">
    <div class="stage">
      <div
        class="board${game.canMove ? ' playing' : ''}${hint ? ' hinted' : ''}"
        part="board"
        role="application"
        tabindex="0"
        aria-label=${texts.get('board')}
        aria-describedby="instructions"
      >
        <div class="cells">${variant.grid.blank.map(cell)}</div>
        ${tiles}
      </div>
      <p
        id="instructions"
        hidden
        .textContent=${texts.get(config.keys === 'none' ? 'startSwipe' : instructions)}
      ></p>
      ${hint ? html`<div class="hint" data-direction=${hint} .style=${`rotate: ${DIRECTIONS.indexOf(hint) * 90}deg`}></div>` : nothing}
    </div>
  </div>`;
}
