import { html, nothing, type TemplateResult } from 'lit';
import { ICONS } from '../../commands/icons.js';
import { icon } from '../../components/component.js';
import { DIRECTIONS, toBoard } from '../../engine/board.js';
import { slideCells } from '../../engine/slide.js';
import type { Board, Direction } from '../../engine/types.js';
import type { Variant } from '../../engine/variant.js';
import type { Texts } from '../../i18n/texts.js';
import { panelText } from '../ui/panel.js';
import { smallBoard } from '../ui/stats-pictures.js';
import type { Mistake } from './analysis.js';

const TURNS = { up: 0, right: 0.25, down: 0.5, left: 0.75 };

/** Without the new tile, since the choice is judged and not the luck. */
function afterSlide(board: Board, direction: Direction, variant: Variant): Board {
  const cells = board.flat();
  slideCells(cells, variant, DIRECTIONS.indexOf(direction));
  return toBoard(cells, variant.grid);
}

const inWords = (board: Board, texts: Texts): string =>
  board
    .map((row, index) =>
      texts.get('row', { row: index + 1, tiles: row.map((value) => texts.tile(value)).join(', ') }),
    )
    .join(' ');

/** The board before a mistake, and what the move played and the better one make of it. */
export function comparison({ board, played, best }: Mistake, variant: Variant, texts: Texts): TemplateResult {
  const figure = (key: 'moveBefore' | 'movePlayed' | 'moveBetter', direction?: Direction) => {
    const shown = direction ? afterSlide(board, direction, variant) : board;
    const caption = panelText(texts, key);
    const name = direction ? `${caption}: ${texts.get(direction)}` : caption;
    return html`<div class=${key} role="img" aria-label="${name}. ${inWords(shown, texts)}">
      <div class="label">
        <span .textContent=${caption}></span>
        ${direction ? html`<i .style=${`rotate: ${TURNS[direction]}turn`}>${icon(ICONS.arrow)}</i>` : nothing}
      </div>
      <div class="fitted" aria-hidden="true">${smallBoard(shown, texts)}</div>
    </div>`;
  };
  return html`<div class="comparison">
    ${figure('moveBefore')}${figure('movePlayed', played)}${figure('moveBetter', best)}
  </div>`;
}
