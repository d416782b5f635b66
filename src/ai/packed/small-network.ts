// A learned evaluation for 3×3: for each target, an n-tuple network that estimates the chance to reach it.
// bench/ai/train/small.c fits the weights to the exact solution, and describes their text.
import { BOTTOM } from './moves.js';
import { buildRows, type Steps } from './rows.js';
import type { Model } from './search.js';

const FIRST_GOAL = 8;
export const LAST_GOAL = 512;
/** The value of a won game. */
const CERTAIN = 2 ** 29;

const CELLS = 9;
const TUPLE_CELLS = 5;
const TUPLES = [
  [0, 1, 2, 3, 6],
  [0, 1, 2, 3, 5],
  [0, 1, 3, 4, 5],
  [0, 1, 2, 3, 4],
];
const ZERO = 83;
const LARGEST = 43;
const UNITS_PER_E = 32;
const UNITS_PER_SUM_STEP = 8;
/** Odds beyond this would round to a game that is already won or lost. */
const MOST_UNITS = 15 * UNITS_PER_E;

/** A tuple's cells in each of the board's eight symmetries. */
function symmetriesOf(tuple: number[]): number[][] {
  const turn = (cell: number) => 3 * (cell % 3) + 2 - Math.floor(cell / 3);
  const flip = (cell: number) => cell + 2 - 2 * (cell % 3);
  const symmetries = [tuple, tuple.map(flip)];
  while (symmetries.length < 8) symmetries.push(symmetries[symmetries.length - 2].map(turn));
  return symmetries;
}

/** `goal` is a tile from 8 to `LAST_GOAL`. */
export function* buildSmallNetworkModel(text: string, goal: number): Steps<Model> {
  const rows = yield* buildRows(3, () => 0);
  const base = 31 - Math.clz32(goal);
  const sums = (CELLS * goal) / 4;
  const digits = text.split(' ')[base - Math.log2(FIRST_GOAL)];
  const weights = new Int8Array(digits.length);
  for (let index = 0; index < digits.length; index++) {
    weights[index] = digits.charCodeAt(index) - ZERO;
    if (index % 16384 === 0) yield;
  }
  const valueOfUnits = new Int32Array(2 * MOST_UNITS + 1).map(
    (_, index) => CERTAIN / (2 * LARGEST) / (1 + Math.exp((MOST_UNITS - index) / UNITS_PER_E)),
  );
  /** For each symmetry of each tuple: where its table starts, then its cells. */
  const features = Int32Array.from(
    TUPLES.flatMap((tuple, table) =>
      symmetriesOf(tuple).flatMap((symmetry) => [sums + table * base ** TUPLE_CELLS, ...symmetry]),
    ),
  );
  const ceilings = weights.subarray(-sums);
  const cells = new Int32Array(CELLS);

  return {
    size: 3,
    rows,
    evaluate(slots, at) {
      const twoRows = (slots[at] & 0xfff) | ((slots[at] >>> 4) & 0xfff000);
      let halfSum = 0;
      for (let cell = 0; cell < CELLS; cell++) {
        const exponent = (cell < 6 ? twoRows >> (4 * cell) : slots[at + BOTTOM] >> (4 * cell - 24)) & 15;
        if (exponent >= base) return CERTAIN;
        cells[cell] = exponent;
        halfSum += (1 << exponent) >> 1;
      }
      let units = UNITS_PER_SUM_STEP * weights[halfSum];
      for (let first = 0; first < features.length; first += 1 + TUPLE_CELLS) {
        // Written out, since a loop here takes much of the search's time.
        let index = Math.imul(cells[features[first + 1]], base) + cells[features[first + 2]];
        index = Math.imul(index, base) + cells[features[first + 3]];
        index = Math.imul(index, base) + cells[features[first + 4]];
        index = Math.imul(index, base) + cells[features[first + 5]];
        units += weights[features[first] + index];
      }
      const share = valueOfUnits[Math.min(Math.max(units, -MOST_UNITS), MOST_UNITS) + MOST_UNITS];
      return share * (LARGEST + ceilings[halfSum]);
    },
    won: CERTAIN,
    // A gap can't be closed, so only boards below the goal fit.
    scale: { topExponent: base - 1, lowestGap: Infinity },
    pruneMargin: CERTAIN / 16,
    rootPruneMargin: (depth) => CERTAIN / 4 / (depth + 1),
    rarityCost: 1,
    maxDepth: 24,
  };
}
