import type { Board } from '../../engine/index.js';
import { MAX_TILE } from '../../engine/tiles.js';

/** How a board is scaled down until an evaluation can judge it. */
export interface Scale {
  /** At most 14, which leaves a nibble room for the search to make one tile more. */
  topExponent: number;
  /** Missing values below this exponent stay missing: new tiles will soon fill them. */
  lowestGap: number;
  /** It knows no board whose tiles, once scaled, add up to less. */
  leastSum?: number;
  /** Past this sum, a scaled board would mislead it. */
  mostSumIfScaled?: number;
}

/**
 * The halves of a board of up to 4×4, or null if it has walls or can't be scaled to fit. While a tile is above
 * `topExponent`, all tiles above the largest missing value are halved: that keeps their order, and so the
 * same moves are legal and the same plans are good.
 */
export function pack(
  board: Board,
  { topExponent, lowestGap, leastSum = 0, mostSumIfScaled = Infinity }: Scale,
): [top: number, bottom: number] | null {
  let present = 0;
  for (const row of board) {
    for (const value of row) {
      // Two of the largest tiles don't merge, which the row tables can't express.
      if (value === 1 || value === MAX_TILE || value & (value - 1)) return null;
      present |= value;
    }
  }

  let closedGaps = 0;
  let gap = exponentOf(present);
  for (let excess = gap - topExponent; excess > 0; excess--) {
    do gap--;
    while (present & (1 << gap));
    if (gap < lowestGap) return null;
    closedGaps |= 1 << gap;
  }

  const halves: [number, number] = [0, 0];
  let sum = 0;
  board.forEach((cells, row) =>
    cells.forEach((value, column) => {
      if (value === 0) return;
      const exponent = exponentOf(value) - countBits(closedGaps & (value - 1));
      sum += 1 << exponent;
      halves[row >> 1] |= exponent << (16 * (row & 1) + 4 * column);
    }),
  );
  const misleads = closedGaps !== 0 && sum > mostSumIfScaled;
  return sum < leastSum || misleads ? null : halves;
}

function exponentOf(value: number): number {
  return 31 - Math.clz32(value);
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
