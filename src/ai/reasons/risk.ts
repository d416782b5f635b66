import type { Cells } from '../../engine/board.js';
import { sumOf } from '../../engine/range.js';
import { isStuck } from '../../engine/slide.js';
import type { GameRules } from '../../engine/types.js';
import type { Variant } from '../../engine/variant.js';
import type { Finding, Match } from './finding.js';
import { type Choice, emptyCellsOf, everySlide, neighboursOf, type Slid, tilesAt } from './slid.js';

/** The move in question is the first of them. */
const MOVES_AHEAD = 3;
/** A smaller difference in risk is not worth a sentence. */
const LEAST_DIFFERENCE = 0.03;

/** Unless walls cut the board in parts, an empty cell always leaves a move. */
function isInOnePiece(variant: Variant): boolean {
  const open = emptyCellsOf([...variant.grid.blank]);
  const reached = new Set([open[0]]);
  for (const cell of reached) for (const next of neighboursOf(cell, variant)) reached.add(next);
  return reached.size === open.length;
}

/** The exact chance that one of the next `spawns` new tiles leaves no move, with the safest play in between. */
function riskOf(cells: Cells, spawns: number, variant: Variant, winningTile: number): number {
  const empty = emptyCellsOf(cells);
  if (empty.length > spawns || Math.max(...cells) >= winningTile) return 0;
  const riskWith = (cell: number, value: number) => {
    const next = cells.map((old, at) => (at === cell ? value : old));
    // Most boards are met here, where it only matters whether some move is left.
    if (spawns === 1) return Number(isStuck(next, variant));
    const slides = everySlide(next, variant);
    return Math.min(1, ...slides.map((after) => riskOf(after.cells, spawns - 1, variant, winningTile)));
  };
  const risks = empty.flatMap((cell) =>
    variant.spawns.map(({ value, chance }) => chance * riskWith(cell, value)),
  );
  // The chances of the new tiles may add up to a hair less than 1.
  return Math.fround(sumOf(risks) / empty.length);
}

/** The tile that stops the game, and so ends all risk. */
export const winningTileOf = ({ afterWin, target }: Pick<GameRules, 'afterWin' | 'target'>): number =>
  afterWin === 'stop' && target !== 'none' ? target : Infinity;

const slidesWith = (value: number, { cells }: Slid, variant: Variant): Slid[] =>
  everySlide(
    cells.map((old) => old || value),
    variant,
  );

/** Where both moves leave one empty cell, what differs is the tiles around it. */
function findMatch(choice: Choice, fatalValues: number[]): Match | undefined {
  const { variant, better } = choice;
  const [gap, ...others] = emptyCellsOf(better.cells);
  if (others.length) return;
  for (const value of fatalValues) {
    const partners = slidesWith(value, better, variant)
      .flatMap(({ origins }) => origins.filter((pair) => pair.includes(gap)).flat())
      .flatMap((cell) => better.origins[cell]);
    if (partners.length) return { value, tiles: tilesAt(partners, choice) };
  }
}

export function findRisk(choice: Choice, winningTile: number): Finding | undefined {
  const { variant, worse, better } = choice;
  const [risk, lesserRisk] = [worse, better].map(({ cells }) =>
    riskOf(cells, MOVES_AHEAD, variant, winningTile),
  );
  if (risk - lesserRisk < LEAST_DIFFERENCE || !isInOnePiece(variant)) return;
  const riskAtOnce = riskOf(worse.cells, 1, variant, winningTile);
  const aroundTheGaps = emptyCellsOf(worse.cells).flatMap((cell) => neighboursOf(cell, variant));
  const tiles = tilesAt(
    aroundTheGaps.flatMap((cell) => worse.origins[cell]),
    choice,
  );
  const fatalValues = variant.spawns
    .map(({ value }) => value)
    .filter((value) => riskAtOnce && !slidesWith(value, worse, variant).length);
  const match = findMatch(choice, fatalValues);
  return { reason: 'risk', tiles, risk, riskAtOnce, lesserRisk, fatalValues, match };
}
