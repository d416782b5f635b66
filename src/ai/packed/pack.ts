import type { Board } from '../../engine/index.js';
import { sumOf } from '../../engine/range.js';
import { MAX_TILE } from '../../engine/tiles.js';

/** How a board is scaled until an evaluation can judge it. */
export interface Scale {
  /** At most 14, which leaves a nibble room for the search to make one tile more. */
  topExponent: number;
  /** Missing values below this exponent stay missing: new tiles will soon fill them. */
  lowestGap: number;
  /**
   * So does one that the smaller tiles are about to make. Without it the whole chain seems about to merge,
   * and a network that knows this gives up its corner.
   */
  keepsComingValues?: boolean;
  /** It knows no board whose tiles, once scaled, add up to less. */
  leastSum?: number;
  /**
   * It knows only boards with this many large values, which get these exponents, the largest first. A value is
   * large from the last of them on, or from half of that on if one more is needed. Only the last may be there twice.
   */
  chain?: number[];
}

/** A value is about to be made once the smaller tiles fall short of it by less than this. */
const SOON = 16;

/** The exponent that a tile has on the packed board. */
type Renaming = (tile: number) => number;

/**
 * The halves of a board of up to 4×4, or null if it has walls or can't be scaled to fit. Scaling keeps the order of
 * the tiles, and so the same moves are legal and the same plans are good.
 */
export function pack(board: Board, scale: Scale): [top: number, bottom: number] | null {
  let present = 0;
  let repeated = 0;
  for (const row of board) {
    for (const value of row) {
      // Two of the largest tiles don't merge, which the row tables can't express.
      if (value === 1 || value === MAX_TILE || value & (value - 1)) return null;
      repeated |= present & value;
      present |= value;
    }
  }
  const rename = scale.chain ? asChain(present, repeated, scale.chain) : closeGaps(board, present, scale);
  if (!rename) return null;

  const halves: [number, number] = [0, 0];
  let sum = 0;
  board.forEach((cells, row) =>
    cells.forEach((value, column) => {
      if (value === 0) return;
      const exponent = rename(value);
      sum += 1 << exponent;
      halves[row >> 1] |= exponent << (16 * (row & 1) + 4 * column);
    }),
  );
  return sum < (scale.leastSum ?? 0) ? null : halves;
}

/** While a tile is above `topExponent`, all tiles above the largest missing value are halved. */
function closeGaps(board: Board, present: number, scale: Scale): Renaming | null {
  const isComing = (value: number) => sumOf(board.flat().filter((tile) => tile < value)) > value - SOON;
  let closedGaps = 0;
  let gap = exponentOf(present);
  for (let excess = gap - scale.topExponent; excess > 0; excess--) {
    do gap--;
    while (
      gap >= scale.lowestGap &&
      (present & (1 << gap) || (scale.keepsComingValues && isComing(1 << gap)))
    );
    if (gap < scale.lowestGap) return null;
    closedGaps |= 1 << gap;
  }
  return (tile) => exponentOf(tile) - countBits(closedGaps & (tile - 1));
}

function asChain(present: number, repeated: number, chain: number[]): Renaming | null {
  const last = 1 << chain[chain.length - 1];
  const least = countBits(present & -last) < chain.length ? last / 2 : last;
  if (countBits(present & -least) !== chain.length || repeated >= 2 * least) return null;
  return (tile) => (tile < least ? exponentOf(tile) : chain[countBits(present & -tile) - 1]);
}

function exponentOf(value: number): number {
  return 31 - Math.clz32(value);
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
