// A learned evaluation for an ending on 4×4: the stretch before a long chain of large tiles merges, where most games
// are lost. It is an n-tuple network that estimates the chance to get there. bench/ai/train/ending.h is the same network in the trainer.
import { readLayers } from './layers.js';
import { BOTTOM } from './moves.js';
import type { Scale } from './pack.js';
import { withCache } from './evaluation-cache.js';
import {
  buildRows,
  countTiles,
  forEachRow,
  leftColumns,
  mirror,
  rightColumns,
  ROW_COUNT,
  type Steps,
  transposeBlocks,
} from './rows.js';
import type { Model } from './search.js';

export interface Ending {
  scale: Scale;
  /** The exponent of the tile that ends it. */
  goal: number;
  /** The row of large tiles that it should leave, if the game needs one to go on from. */
  rowAtGoal?: number;
}

export const ENDINGS: Ending[] = [
  // Any four large tiles stand for these, even if the next 1024 has none to merge with. It takes over once the last has settled.
  {
    scale: { topExponent: 14, lowestGap: 4, chain: [14, 13, 12, 10], leastSum: 30720 - 1024 + 64 },
    goal: 11,
    rowAtGoal: 0xedcb,
  },
  { scale: { topExponent: 14, lowestGap: 4, leastSum: 32768 - 1024 }, goal: 15 },
];

const CERTAIN = 2 ** 29;
/** The value of reaching the goal with the large tiles out of their row. */
const OUT_OF_ORDER = Math.round(0.7 * CERTAIN);

/** The tables of four cells come first, and then those of six. The spare room keeps them apart in the cache. */
const SMALL_TABLE = 2 ** 16 + 1040;
const LARGE_TABLE = 2 ** 18 + 1040;
const FIRST_LARGE = 17 * SMALL_TABLE;
const WEIGHTS = FIRST_LARGE + 48 * LARGE_TABLE;

/** The weights add up to log-odds. */
const UNITS_PER_E = 1024;
const UNKNOWN = -2 * UNITS_PER_E;
/** Odds beyond this would round to a game that is already won. */
const MOST_UNITS = 12 * UNITS_PER_E;

/** Each row with three bits to a cell, so that six cells fit one table. */
function* kindsOfRows(kindOf: (exponent: number) => number): Steps<Uint16Array> {
  const kinds = new Uint16Array(ROW_COUNT);
  yield* forEachRow(4, (row) => {
    for (let cell = 0; cell < 4; cell++)
      kinds[row] |= Math.min(kindOf((row >> (4 * cell)) & 15), 7) << (3 * cell);
  });
  return kinds;
}

/**
 * Writes the rows and then the columns of the board at `at`, turned so that its large tiles are always in one place:
 * of its eight symmetries, that which is the largest number.
 */
function settle(slots: Int32Array, at: number, lines: Uint16Array): void {
  let top = slots[at];
  let bottom = slots[at + BOTTOM];
  let bestTop = 0;
  let bestBottom = 0;
  // Mirroring and transposing in turn leads through all eight.
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    if (bottom >>> 0 > bestBottom >>> 0 || (bottom === bestBottom && top >>> 0 > bestTop >>> 0)) {
      bestTop = top;
      bestBottom = bottom;
    }
    const first = symmetry % 2 ? transposeBlocks(top) : mirror(top);
    const second = symmetry % 2 ? transposeBlocks(bottom) : mirror(bottom);
    top = symmetry % 2 ? leftColumns(first, second) : first;
    bottom = symmetry % 2 ? rightColumns(first, second) : second;
  }
  const left = leftColumns(transposeBlocks(bestTop), transposeBlocks(bestBottom));
  const right = rightColumns(transposeBlocks(bestTop), transposeBlocks(bestBottom));
  for (let line = 0; line < 2; line++) {
    lines[line] = bestTop >>> (16 * line);
    lines[line + 2] = bestBottom >>> (16 * line);
    lines[line + 4] = left >>> (16 * line);
    lines[line + 6] = right >>> (16 * line);
  }
}

export function* buildEndingModel(text: string, { scale, goal, rowAtGoal }: Ending): Steps<Model> {
  const rows = yield* buildRows(4, () => 0);
  const lowKinds = yield* kindsOfRows((exponent) => exponent);
  const highKinds = yield* kindsOfRows((exponent) => (exponent > 1 ? exponent - 1 : exponent));
  const weights = new Int16Array(WEIGHTS);
  yield* readLayers(text, (index, units) => (weights[index] += units));
  const valueOfUnits = new Int32Array(2 * MOST_UNITS + 1).map(
    (_, index) => CERTAIN / (1 + Math.exp((MOST_UNITS - index) / UNITS_PER_E)),
  );
  const lines = new Uint16Array(8);

  /** The two blocks of two by three cells in neighbouring lines. */
  const scoreBlocks = (table: number, first: number, second: number): number =>
    weights[table + ((first & 511) | ((second & 511) << 9))] +
    weights[table + LARGE_TABLE + ((first >> 3) | ((second >> 3) << 9))];

  /** A line with the two cells at either end of its neighbour. */
  const scoreHooks = (table: number, line: number, neighbour: number): number =>
    weights[table + (line | ((neighbour & 63) << 12))] +
    weights[table + LARGE_TABLE + (line | ((neighbour >> 6) << 12))];

  function scoreLines(): number {
    let units = UNKNOWN;
    let small = 0;
    let large = FIRST_LARGE;
    for (let line = 0; line < 8; line++) {
      const first = lines[line];
      units += weights[small + first];
      small += SMALL_TABLE;
      if (line % 4 === 3) continue;
      const second = lines[line + 1];
      for (let shift = 0; line < 4 && shift < 12; shift += 4, small += SMALL_TABLE) {
        units += weights[small + (((first >> shift) & 0xff) | (((second >> shift) & 0xff) << 8))];
      }
      units +=
        scoreHooks(large, lowKinds[first], lowKinds[second]) +
        scoreHooks(large + 2 * LARGE_TABLE, lowKinds[second], lowKinds[first]) +
        scoreBlocks(large + 4 * LARGE_TABLE, lowKinds[first], lowKinds[second]) +
        scoreBlocks(large + 6 * LARGE_TABLE, highKinds[first], highKinds[second]);
      large += 8 * LARGE_TABLE;
    }
    return units;
  }

  return {
    size: 4,
    rows,
    evaluate: withCache((slots, at) => {
      settle(slots, at, lines);
      if (countTiles(slots[at], slots[at + BOTTOM], goal)) {
        return !rowAtGoal || lines[3] === rowAtGoal ? CERTAIN : OUT_OF_ORDER;
      }
      return valueOfUnits[Math.min(Math.max(scoreLines(), -MOST_UNITS), MOST_UNITS) + MOST_UNITS];
    }),
    won: CERTAIN,
    scale,
    pruneMargin: CERTAIN / 32,
    rootPruneMargin: (depth) => CERTAIN / 4 / (depth + 1),
    rarityCost: 2,
    maxDepth: 24,
  };
}
