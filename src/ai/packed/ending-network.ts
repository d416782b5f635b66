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
  /** The row of the four largest tiles, while they are in order. */
  chainRow: number;
  /** The exponent of the tile that ends it. */
  goal: number;
  /** The row of large tiles that it should leave, if the game needs one to go on from. */
  rowAtGoal?: number;
}

export const ENDINGS: Ending[] = [
  // Any four large tiles stand for these, even if the next 1024 has none to merge with. It takes over once the last has settled.
  {
    scale: { topExponent: 14, lowestGap: 4, chain: [14, 13, 12, 10], leastSum: 30720 - 1024 + 64 },
    chainRow: 0xedca,
    goal: 11,
    rowAtGoal: 0xedcb,
  },
  { scale: { topExponent: 14, lowestGap: 4, leastSum: 32768 - 1024 }, chainRow: 0xedcb, goal: 15 },
];

const CERTAIN = 2 ** 29;
/** The value of reaching the goal with the large tiles out of their row. */
const OUT_OF_ORDER = CERTAIN / 2;

/** A set has tables of two sizes, the small ones first. The spare room keeps them apart in the cache. */
const SMALL = 2 ** 16 + 1040;
const LARGE = 2 ** 18 + 1040;
const FIRST_LARGE = 14 * SMALL;
const SET = FIRST_LARGE + 22 * LARGE;
/** Sets 0 to 3 are for ever more crowded boards. This one is for a board whose largest tiles are out of their row. */
const BROKEN = 4;
/** The text has one more set, which is added to the first four. */
const SHARED = 5;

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

function* totalsOfRows(amountOf: (exponent: number) => number): Steps<Uint8Array> {
  const totals = new Uint8Array(ROW_COUNT);
  yield* forEachRow(4, (row) => {
    for (let rest = row; rest; rest >>= 4) totals[row] += amountOf(rest & 15);
  });
  return totals;
}

function* readWeights(text: string): Steps<Int16Array> {
  const weights = new Int16Array(SHARED * SET);
  yield* readLayers(text, (index, units) => {
    if (index < BROKEN * SET) weights[index] += units;
    // In training, a broken chain counts its own set in place of the shared one.
    else if (index < SHARED * SET) weights[index] += 2 * units;
    else for (let at = index % SET; at < BROKEN * SET; at += SET) weights[at] += units;
  });
  return weights;
}

const square = (first: number, second: number, shift: number): number =>
  ((first >> shift) & 255) | (((second >> shift) & 255) << 8);

const columnPair = (a: number, b: number, c: number, shift: number): number =>
  ((a >> shift) & 63) | (((b >> shift) & 63) << 6) | (((c >> shift) & 63) << 12);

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

export function* buildEndingModel(text: string, { scale, chainRow, goal, rowAtGoal }: Ending): Steps<Model> {
  const rows = yield* buildRows(4, () => 0);
  const lowKinds = yield* kindsOfRows((exponent) => exponent);
  const highKinds = yield* kindsOfRows((exponent) => (exponent > 1 ? exponent - 1 : exponent));
  const halfSums = yield* totalsOfRows((exponent) => (1 << exponent) >> 1);
  // Tiles from 64 to 512 wait a long time for a merge, and crowd the others.
  const waiting = yield* totalsOfRows((exponent) => Number(exponent >= 6 && exponent <= 9));
  const weights = yield* readWeights(text);
  const valueOfUnits = new Int32Array(2 * MOST_UNITS + 1).map(
    (_, index) => CERTAIN / (1 + Math.exp((MOST_UNITS - index) / UNITS_PER_E)),
  );
  const lines = new Uint16Array(8);

  /** Rows 0 and 1 are where the small tiles move, row 3 holds the largest, and row 2 fills from its cell 0 on. */
  function scoreLines(): number {
    const row0 = lines[0];
    const row1 = lines[1];
    const row2 = lines[2];
    const row3 = lines[3];
    const a = lowKinds[row0];
    const b = lowKinds[row1];
    const c = lowKinds[row2];
    const highA = highKinds[row0];
    const highB = highKinds[row1];
    const highC = highKinds[row2];
    // The tile sum modulo 64 tells how soon the small tiles can merge away, which no few cells show.
    const phase = (halfSums[row0] + halfSums[row1] + halfSums[row2] + halfSums[row3]) & 31;
    const crowd = waiting[row0] + waiting[row1] + waiting[row2];
    const small = SET * (row3 === chainRow ? Math.min(Math.max(crowd - 1, 0), BROKEN - 1) : BROKEN);
    const large = small + FIRST_LARGE;
    return (
      UNKNOWN +
      weights[small + row0] +
      weights[small + SMALL + row1] +
      weights[small + 2 * SMALL + row2] +
      weights[small + 3 * SMALL + row3] +
      weights[small + 4 * SMALL + lines[4]] +
      weights[small + 5 * SMALL + lines[5]] +
      weights[small + 6 * SMALL + lines[6]] +
      weights[small + 7 * SMALL + lines[7]] +
      weights[small + 8 * SMALL + square(row1, row2, 0)] +
      weights[small + 9 * SMALL + square(row1, row2, 4)] +
      weights[small + 10 * SMALL + square(row1, row2, 8)] +
      weights[small + 11 * SMALL + square(row2, row3, 0)] +
      weights[small + 12 * SMALL + square(row2, row3, 4)] +
      weights[small + 13 * SMALL + square(row2, row3, 8)] +
      weights[large + (a | ((b & 63) << 12))] +
      weights[large + LARGE + (a | ((b >> 6) << 12))] +
      weights[large + 2 * LARGE + (b | ((a & 63) << 12))] +
      weights[large + 3 * LARGE + (b | ((a >> 6) << 12))] +
      weights[large + 4 * LARGE + (b | ((c >> 6) << 12))] +
      weights[large + 5 * LARGE + ((a & 511) | ((b & 511) << 9))] +
      weights[large + 6 * LARGE + ((a >> 3) | ((b >> 3) << 9))] +
      weights[large + 7 * LARGE + ((b >> 3) | ((c >> 3) << 9))] +
      weights[large + 8 * LARGE + columnPair(a, b, c, 0)] +
      weights[large + 9 * LARGE + columnPair(a, b, c, 3)] +
      weights[large + 10 * LARGE + columnPair(a, b, c, 6)] +
      weights[large + 11 * LARGE + (a | ((b >> 9) << 12) | ((c >> 9) << 15))] +
      weights[large + 12 * LARGE + (b | ((a >> 9) << 12) | ((c >> 9) << 15))] +
      weights[large + 13 * LARGE + (highB | ((highC >> 6) << 12))] +
      weights[large + 14 * LARGE + ((highB >> 3) | ((highC >> 3) << 9))] +
      weights[large + 15 * LARGE + columnPair(highA, highB, highC, 6)] +
      weights[large + 16 * LARGE + (phase | (a << 5))] +
      weights[large + 17 * LARGE + (phase | (b << 5))] +
      weights[large + 18 * LARGE + (phase | ((c >> 6) << 5))] +
      weights[large + 19 * LARGE + (phase | ((a & 63) << 5) | ((b & 63) << 11))] +
      weights[large + 20 * LARGE + (phase | ((a >> 6) << 5) | ((b >> 6) << 11))] +
      weights[large + 21 * LARGE + (phase | ((a >> 9) << 5) | ((b >> 9) << 8) | ((c >> 9) << 11))]
    );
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
    trustedFrom: 0.35 * CERTAIN,
    pruneMargin: CERTAIN / 32,
    rootPruneMargin: (depth) => CERTAIN / 8 / (depth + 1),
    rarityCost: 2,
    maxDepth: 24,
  };
}
