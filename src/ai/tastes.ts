import type { VariantRules } from '../engine/variant.js';
import type { Taste } from './line-score.js';

/** For 3×3 and 2×2. */
const CRAMPED: Taste = {
  empty: 300,
  pair: 600,
  disorder: 30,
  disorderPower: 3.5,
  bulk: 10,
  bulkPower: 3.5,
  step: 50,
  alive: 300000,
};

/** For a rectangle with fewer cells than 4×4. Tuned by self-play on 3×4. */
const NARROW: Taste = {
  empty: 600,
  pair: 2100,
  disorder: 35,
  disorderPower: 3.6,
  bulk: 13,
  bulkPower: 2.7,
  step: 150,
  alive: 600000,
};

/** Ranks rise faster than under doubling, so they weigh less. Chosen by a short self-play on 4×4. */
const FIBONACCI: Taste = {
  empty: 470,
  pair: 1900,
  disorder: 5.5,
  disorderPower: 3.45,
  bulk: 3.4,
  bulkPower: 2.75,
  step: 50,
  alive: 700000,
};

/** For 4×4 and larger. */
const ROOMY: Taste = {
  empty: 300,
  pair: 1000,
  disorder: 40,
  disorderPower: 3.8,
  bulk: 10,
  bulkPower: 3.5,
  step: 50,
  alive: 500000,
};

export function tasteFor({ size, rows, columns, mergeRule }: Omit<VariantRules, 'spawnRatio'>): Taste {
  if (mergeRule === 'fibonacci') return FIBONACCI;
  if (rows && columns && rows * columns < 16) return NARROW;
  return size < 4 ? CRAMPED : ROOMY;
}
