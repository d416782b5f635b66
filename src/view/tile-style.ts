import { nearestTile, rankOf, TILE_LISTS } from '../engine/tiles.js';
import type { Texts } from '../i18n/texts.js';
import { inkOn, mix, over } from './colour-rules.js';
import { own, STEPS } from './themes.styles.js';

/** The step of 2048, from which tiles wear a ring. */
const RINGED_STEP = 10;
/** How far, in percent, a tile that lies between two steps leans to the farther one. More would cost its text contrast. */
const LEANING = 60;

/** Crisp, since a blur would add to the cost of each move. The ring widens with each doubling. */
const edgeOf = (step: number): string =>
  step < RINGED_STEP || step === STEPS
    ? 'inset 0 calc(var(--_side)*-.04) var(--_lip)'
    : `inset 0 0 0 calc(var(--_side)*.03) ${own(`${step}`)}, inset 0 0 0 calc(var(--_side)*${step / 200}) var(--_ring)`;

/** The inline style of a tile. It serves in every theme, and a page's custom properties come first. */
export function tileStyle(value: number, { sources: { tiles } }: Texts): string {
  const rank = rankOf(value, tiles);
  // A longer list is spread over the theme's colours, so that its usual target looks like 2048.
  const spread = (rank * RINGED_STEP) / rankOf(nearestTile(2048, tiles), tiles);
  // The themes have a colour for each step, and then one for all other tiles.
  const place = rank >= 0 && spread <= STEPS - 1 ? spread : STEPS;
  const step = Math.round(place);
  const lean = place - step;
  const fill = lean
    ? mix(own(`${step}`), own(`${step + Math.sign(lean)}`), Math.abs(lean) * LEANING)
    : own(`${step}`);
  // A page's property is named for the doubling tile of the same rank.
  const pages = `--game-2048-tile-${TILE_LISTS.double.values[rank] ?? (tiles === TILE_LISTS.double ? value : 0)}`;
  return [
    'color-scheme: var(--_unforced)',
    `background: var(${pages}-background, ${fill})`,
    'background-position: center',
    'background-size: cover',
    // No background is a valid shadow, so a tile that the page paints has no edge.
    `box-shadow: var(${pages}-background, var(--_veil,) ${edgeOf(step)})`,
    `--_on-pages: ${inkOn(over(`var(${pages}-background)`, own('cell')))}`,
    `color: var(${pages}-color, var(--_on-pages, ${own(`on-${step}`)}))`,
  ].join('; ');
}
