import { html, type TemplateResult } from 'lit';
import { ICONS } from '../../commands/icons.js';
import { icon } from '../../view/button.js';
import { fitOf } from '../../view/fit.js';
import { tileStyle } from '../../view/tile-style.js';
import { type Grid, gridOf, WALL } from '../../engine/grid.js';
import type { Board } from '../../engine/types.js';
import type { Texts } from '../../i18n/texts.js';
import { panelText } from './panel.js';

/** On a larger small board, only the colours can be made out. */
const LARGEST_LABELLED = 5;

export const shapeName = ({ rows, columns }: Pick<Grid, 'rows' | 'columns'>): string =>
  `${rows}\xd7${columns}`;

/** A bar chart that is a table, so that a screen reader reads it too. */
export function tileChart(topTiles: Record<number, number>, texts: Texts): TemplateResult {
  const rows = Object.entries(topTiles)
    .map(([tile, games]) => ({ tile: Number(tile), games }))
    .sort((a, b) => b.tile - a.tile);
  const most = Math.max(...rows.map(({ games }) => games));
  return html`<table class="chart">
    <caption class="caption" .textContent=${panelText(texts, 'topTiles')}></caption>
    <tbody>
      ${rows.map(
        ({ tile, games }) =>
          html`<tr>
            <th scope="row">
              <span translate="no" .style=${tileStyle(tile, texts)} .textContent=${texts.tile(tile)}></span>
            </th>
            <td>
              <div>
                <i .style=${`${tileStyle(tile, texts)}; width: ${(85 * games) / most}%`}></i>
                <b .textContent=${texts.number(games)}></b>
              </div>
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function smallBoard(board: Board, texts: Texts): TemplateResult {
  const { rows, columns } = gridOf(board);
  const size = Math.max(rows, columns);
  const cells = board.flat();
  const name = panelText(texts, 'keptBoard', {
    size: shapeName({ rows, columns }),
    tile: texts.tile(Math.max(...cells)),
  });
  const cell = (value: number) => {
    if (value === WALL) return html`<span class="wall">${icon(ICONS.bricks)}</span>`;
    if (!value) return html`<span></span>`;
    const label = texts.tile(value);
    return html`<span
      .style=${`${tileStyle(value, texts)}; font-size: ${(5 / size) * fitOf(label)}em`}
      .textContent=${size <= LARGEST_LABELLED ? label : ''}
    ></span>`;
  };
  return html`<div
    class="small-board"
    role="img"
    aria-label=${name}
    translate="no"
    .style=${`--_cells: ${size}; --_down: ${rows}; --_across: ${columns}`}
  >
    ${cells.map(cell)}
  </div>`;
}
