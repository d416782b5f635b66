import { range } from '../../engine/range.js';
import { TILE_LISTS } from '../../engine/tiles.js';
import { lineScorer, type HeuristicWeights } from '../line-score.js';
import { BOTTOM } from './moves.js';
import {
  buildRows,
  forEachRow,
  leftColumns,
  rightColumns,
  ROW_COUNT,
  transposeBlocks,
  type Steps,
} from './rows.js';
import type { Model } from './search.js';

/** Far above any evaluation, so that the chance to win comes first. */
const WIN = 1 << 25;
/** Keeps the evaluation of a board with large tiles above that of a lost game. */
const FLOOR = 1_500_000;

/** The heuristic evaluation, tabulated for a board of up to 4×4. */
export function* buildHeuristicModel(
  size: number,
  target: number | 'none',
  weights: HeuristicWeights,
): Steps<Model> {
  // A 2×2 game is searched to its end, so there the score itself is the measure.
  const solved = size === 2;
  const rows = yield* buildRows(size, (exponent) => {
    const tile = 1 << exponent;
    return (size < 4 && tile === target ? WIN : 0) + (solved ? tile : 0);
  });

  const scores = new Int32Array(ROW_COUNT);
  const scoreLine = lineScorer(TILE_LISTS.double, weights);
  const line = range(size);
  const cells = range(size);
  yield* forEachRow(size, (row) => {
    for (let cell = 0; cell < size; cell++) {
      const exponent = (row >> (4 * cell)) & 15;
      cells[cell] = exponent === 0 ? 0 : 1 << exponent;
    }
    scores[row] = scoreLine(cells, line);
  });
  const scoreHalf = (half: number) => scores[half & 0xffff] + scores[half >>> 16];
  // Lines beyond a small board read as empty ones.
  const lossPenalty = Math.round(weights.lossPenalty) - 2 * (4 - size) * scores[0];

  return {
    size,
    rows,
    evaluate(slots, at) {
      if (solved) return 1;
      const top = slots[at];
      const bottom = slots[at + BOTTOM];
      const topBlocks = transposeBlocks(top);
      const bottomBlocks = transposeBlocks(bottom);
      const score =
        scoreHalf(top) +
        scoreHalf(bottom) +
        scoreHalf(leftColumns(topBlocks, bottomBlocks)) +
        scoreHalf(rightColumns(topBlocks, bottomBlocks));
      return Math.max(FLOOR + lossPenalty + score, 1);
    },
    scale: { topExponent: 14, lowestGap: 4 },
    pruneMargin: 1 << 29,
    rootPruneMargin: () => Infinity,
    rarityCost: solved ? 0 : 2,
    maxDepth: solved ? 48 : 24,
  };
}
