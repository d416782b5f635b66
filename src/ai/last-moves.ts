import type { GameRules } from '../engine/types.js';

/** With so few moves left, a tidy board is worth nothing, and only points are. */
export const LAST_MOVES = 6;

export const movesLeftAfter = (moves: number, { maxMoves }: GameRules): number =>
  maxMoves === 'none' ? Infinity : maxMoves - moves;
