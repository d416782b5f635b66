import type { Cells } from '../engine/board.js';
import { range } from '../engine/range.js';
import type { TileList } from '../engine/tiles.js';

/** The terms of the heuristic evaluation, which adds up a score for every row and column. */
export interface HeuristicWeights {
  /** Bonus for each empty cell. */
  empty: number;
  /** Bonus for each pair of tiles that is ready to merge. */
  merges: number;
  /** Penalty for tiles that rise and fall along the line, and how fast it grows with their rank. */
  monotonicity: number;
  monotonicityPower: number;
  /** Penalty for each tile, and how fast it grows with its rank. It makes merging pay. */
  tileSum: number;
  tileSumPower: number;
  /** Penalty for each rank between neighbouring tiles. */
  smoothness: number;
  /** What a game that goes on is worth beyond a lost one. */
  lossPenalty: number;
}

export type LineScore = (cells: Cells, line: readonly number[]) => number;

/** A quick way to a tile's rank. Here that counts from 1, is rounded up for a value off the list, and is 0 for an empty cell. */
function quickRanks({ values }: TileList): (value: number) => number {
  const lowestByZeros = range(32).map((zeros) => values.findIndex((tile) => tile >= 2 ** (31 - zeros)));
  const small = Int32Array.from(values, (tile) => Math.min(tile, 2 ** 31 - 1));
  return (value) => {
    if (value === 0) return 0;
    let rank = lowestByZeros[Math.clz32(value)];
    while (small[rank] < value) rank++;
    return rank + 1;
  };
}

export function lineScorer(tiles: TileList, weights: HeuristicWeights): LineScore {
  const byRank = (weight: number, power: number) =>
    Float64Array.from(tiles.values, (_, rank) => weight * rank ** power);
  const rankOf = quickRanks(tiles);
  const heights = byRank(weights.monotonicity, weights.monotonicityPower);
  const tilePenalties = byRank(weights.tileSum, weights.tileSumPower);

  return (cells, line) => {
    let score = 0;
    let rises = 0;
    let falls = 0;
    let lastHeight = 0;
    let lastRank = 0;
    let mergeable = 0;
    for (let index = 0; index < line.length; index++) {
      const value = cells[line[index]];
      const rank = rankOf(value);
      const height = heights[rank];
      if (index > 0) {
        if (height > lastHeight) rises += height - lastHeight;
        else falls += lastHeight - height;
      }
      lastHeight = height;
      if (value === 0) {
        score += weights.empty;
        continue;
      }
      score -= tilePenalties[rank];
      if (lastRank) score -= weights.smoothness * Math.abs(rank - lastRank);
      const pairs = mergeable > 0 && tiles.canMerge(value, mergeable);
      if (pairs) score += weights.merges;
      mergeable = pairs ? 0 : value;
      lastRank = rank;
    }
    return score - Math.min(rises, falls);
  };
}
