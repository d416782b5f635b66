/** The terms of the hand-made evaluation, which adds up a score for every row and column. */
export interface Taste {
  /** Bonus for each empty cell. */
  empty: number;
  /** Bonus for each pair of tiles that is ready to merge. */
  pair: number;
  /** Penalty for tiles that rise and fall along the line, and how fast it grows with their rank. */
  disorder: number;
  disorderPower: number;
  /** Penalty for each tile, and how fast it grows with its rank. It makes merging pay. */
  bulk: number;
  bulkPower: number;
  /** Penalty for each rank between neighbouring tiles. */
  step: number;
  /** What a game that goes on is worth beyond a lost one. */
  alive: number;
}

export type LineScore = (cells: Int32Array, first: number, stride: number) => number;

/** Scores `size` tile values. A tile's rank is its binary logarithm, rounded up to at least 1. */
export function lineScorer(size: number, taste: Taste): LineScore {
  const byRank = (weight: number, power: number) =>
    Float64Array.from({ length: 32 }, (_, rank) => weight * rank ** power);
  const heights = byRank(taste.disorder, taste.disorderPower);
  const bulks = byRank(taste.bulk, taste.bulkPower);

  return (cells, first, stride) => {
    let score = 0;
    let rises = 0;
    let falls = 0;
    let lastHeight = 0;
    let lastRank = 0;
    let mergeable = 0;
    for (let index = 0; index < size; index++) {
      const value = cells[first + index * stride];
      const rank = value === 0 ? 0 : 32 - Math.clz32((value - 1) | 1);
      const height = heights[rank];
      if (index > 0) {
        if (height > lastHeight) rises += height - lastHeight;
        else falls += lastHeight - height;
      }
      lastHeight = height;
      if (value === 0) {
        score += taste.empty;
        continue;
      }
      score -= bulks[rank];
      if (lastRank) score -= taste.step * Math.abs(rank - lastRank);
      if (value === mergeable) score += taste.pair;
      mergeable = value === mergeable ? 0 : value;
      lastRank = rank;
    }
    return score - Math.min(rises, falls);
  };
}
