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

export const tasteFor = (size: number): Taste => (size < 4 ? CRAMPED : ROOMY);
