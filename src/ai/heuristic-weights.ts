import type { VariantRules } from '../engine/variant.js';
import type { HeuristicWeights } from './line-score.js';

/** For 3×3 and 2×2. */
const SMALL: HeuristicWeights = {
  empty: 300,
  merges: 600,
  monotonicity: 30,
  monotonicityPower: 3.5,
  tileSum: 10,
  tileSumPower: 3.5,
  smoothness: 50,
  lossPenalty: 300000,
};

/** For a rectangle with fewer cells than 4×4. Tuned by self-play on 3×4. */
const NARROW: HeuristicWeights = {
  empty: 600,
  merges: 2100,
  monotonicity: 35,
  monotonicityPower: 3.6,
  tileSum: 13,
  tileSumPower: 2.7,
  smoothness: 150,
  lossPenalty: 600000,
};

/** Ranks rise faster than under doubling, so they weigh less. Chosen by a short self-play on 4×4. */
const FIBONACCI: HeuristicWeights = {
  empty: 470,
  merges: 1900,
  monotonicity: 5.5,
  monotonicityPower: 3.45,
  tileSum: 3.4,
  tileSumPower: 2.75,
  smoothness: 50,
  lossPenalty: 700000,
};

/** For 4×4 and larger. */
const LARGE: HeuristicWeights = {
  empty: 300,
  merges: 1000,
  monotonicity: 40,
  monotonicityPower: 3.8,
  tileSum: 10,
  tileSumPower: 3.5,
  smoothness: 50,
  lossPenalty: 500000,
};

export function heuristicWeightsFor({
  size,
  rows,
  columns,
  mergeRule,
}: Omit<VariantRules, 'spawnRatio'>): HeuristicWeights {
  if (mergeRule === 'fibonacci') return FIBONACCI;
  if (rows && columns && rows * columns < 16) return NARROW;
  return size < 4 ? SMALL : LARGE;
}
