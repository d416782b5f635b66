// A learned evaluation for a whole game on 4×4: an n-tuple network that estimates how many moves are to come.
// bench/ai/train/network.h is the same network in the trainer.
import { readLayers } from './layers.js';
import { BOTTOM } from './moves.js';
import { withCache } from './evaluation-cache.js';
import {
  buildRows,
  countTiles,
  leftColumns,
  mirror,
  rightColumns,
  type Steps,
  transposeBlocks,
} from './rows.js';
import type { Model } from './search.js';

/** The weights of four cells. A table has one plane for each value of its fifth cell. */
const PLANE = 1 << 16;
const TABLE = 16 * PLANE;
/** The text has one more plane in front of each table, which is added to all the others. */
const WRITTEN_TABLE = TABLE + PLANE;
/** The weights add up to a logarithm: this many units multiply a value by e, and 0 is a typical board. */
const UNITS_PER_E = 4096;
const LOWEST_SUM = -7 * UNITS_PER_E;
const HIGHEST_SUM = 2 * UNITS_PER_E;
const MOVE = 256;
const TYPICAL = 2000 * MOVE;

/**
 * The network first learned to make 8192, and still takes two 4096s for a game that is nearly won. Unless they lose
 * this much, a deep search prefers them to the tile that they make, and keeps them apart.
 */
const STALE_UNITS = Math.round(0.35 * UNITS_PER_E);

function awaitsFirstGoal(top: number, bottom: number): boolean {
  return countTiles(top, bottom, 12) > 1 && countTiles(top, bottom, 13) === 0;
}

export function* buildNetworkModel(text: string): Steps<Model> {
  const rows = yield* buildRows(4, () => 0);
  // Surviving is all that counts: each of a move's four rows earns a quarter of it.
  rows.gain.fill(MOVE / 4);
  const weights = new Int16Array(4 * TABLE);
  yield* readLayers(text, (written, units) => {
    const table = Math.floor(written / WRITTEN_TABLE) * TABLE;
    const index = written % WRITTEN_TABLE;
    if (index >= PLANE) weights[table + index - PLANE] += units;
    else for (let at = table + index; at < table + TABLE; at += PLANE) weights[at] += units;
  });
  const valueOfSum = new Int32Array(HIGHEST_SUM - LOWEST_SUM + 1).map(
    (_, index) => TYPICAL * Math.exp((index + LOWEST_SUM) / UNITS_PER_E),
  );

  /** Two neighbouring rows: the first with one cell of the second, and their corner square with one more. */
  const scorePair = (table: number, pair: number): number =>
    weights[table + (pair & 0xfffff)] +
    weights[table + TABLE + ((pair & 0xff) | ((pair >>> 8) & 0xff00) | ((pair & 0xf00) << 8))];

  function scoreSymmetry(top: number, bottom: number): number {
    return (
      scorePair(0, top) +
      scorePair(0, (bottom << 16) | (bottom >>> 16)) +
      scorePair(2 * TABLE, (top >>> 16) | (bottom << 16)) +
      scorePair(2 * TABLE, (bottom & 0xffff) | (top & ~0xffff))
    );
  }

  return {
    size: 4,
    rows,
    evaluate: withCache((slots, at) => {
      let top = slots[at];
      let bottom = slots[at + BOTTOM];
      let units = awaitsFirstGoal(top, bottom) ? -STALE_UNITS : 0;
      // One call site, so that the compiler inlines it: mirrored, transposed, and mirrored again.
      for (let symmetry = 0; symmetry < 4; symmetry++) {
        units += scoreSymmetry(top, bottom);
        if (symmetry === 1) {
          const topBlocks = transposeBlocks(top);
          const bottomBlocks = transposeBlocks(bottom);
          top = leftColumns(topBlocks, bottomBlocks);
          bottom = rightColumns(topBlocks, bottomBlocks);
        } else {
          top = mirror(top);
          bottom = mirror(bottom);
        }
      }
      return valueOfSum[Math.min(Math.max(units, LOWEST_SUM), HIGHEST_SUM) - LOWEST_SUM];
    }),
    // It has learned the way to 16384.
    scale: { topExponent: 13, lowestGap: 4, keepsComingValues: true },
    pruneMargin: 150 * MOVE,
    rootPruneMargin: (depth) => (2000 * MOVE) / (depth + 1),
    rarityCost: 2,
    maxDepth: 24,
  };
}
