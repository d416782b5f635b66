// The chunk that holds the legend.
import { html, type TemplateResult } from 'lit';
import { goalOf } from '../../commands/goal.js';
import { Component } from '../../components/component.js';
import { fitOf, widthOf } from '../../components/fit.js';
import { tileStyle } from '../../components/tile-style.js';
import { TilePictures } from '../../components/tile-pictures.js';
import { nearestTile, type TileList } from '../../engine/tiles.js';
import { defineAll } from '../../platform/define.js';
import { legendStyles } from './legend.styles.js';

/** Three rows in the narrowest widget. */
const MOST_TILES = 18;
/** Without a target the legend ends here, until the player gets that far. */
const USUAL_TARGET = 2048;
/** How many tiles past the top one a shortened legend shows. */
const AHEAD = 3;

/** The tiles up to the target. A list that is too long keeps those around the top tile, and the target. */
function tilesUpTo(target: number | 'none', topTile: number, tiles: TileList): number[] {
  const last = target === 'none' ? Math.max(nearestTile(USUAL_TARGET, tiles), tiles.after(topTile)) : target;
  const before = tiles.values.filter((value) => value < last);
  const reached = tiles.values.filter((value) => value <= topTile).length;
  const room = MOST_TILES - 1;
  return [...before.slice(0, Math.max(room, reached + AHEAD)).slice(-room), last];
}

/** The tiles in order, with those reached marked: in a game of pictures, nothing else says which comes next. */
export class Legend extends Component {
  static override styles = legendStyles;

  readonly #pictures = new TilePictures(() => this.requestUpdate());

  protected override willUpdate(): void {
    this.#pictures.use(this.config.tileImages, this.game.variant.tiles);
  }

  protected override render(): TemplateResult {
    const { game, texts } = this;
    const { target } = game.rules;
    // Safari drops the role of a list that has no bullets.
    return html`<ol class="legend" part="legend" role="list" aria-label=${goalOf(game, texts)}>
      ${tilesUpTo(target, game.topTile, game.variant.tiles).map((value) => this.#item(value))}
    </ol>`;
  }

  #item(value: number): TemplateResult {
    const { game, texts } = this;
    const label = texts.tile(value);
    const isReached = value <= game.topTile;
    const picture = this.#pictures.get(value);
    const fit = `--_fit: ${fitOf(label)}; --_width: ${widthOf(label)}`;
    return html`<li>
      <div
        class=${isReached ? 'face reached' : 'face'}
        aria-hidden="true"
        translate="no"
        title=${label}
        .style=${isReached ? `${tileStyle(value, texts)}; ${fit}` : fit}
      >
        ${picture ?? html`<span .textContent=${label}></span>`}
      </div>
      <span class="hidden" .textContent=${isReached ? texts.get('reached', { tile: label }) : label}></span>
    </li>`;
  }
}

export const attach = (): void => defineAll({ 'game-2048-legend': Legend });
