import type { Board, GameRules } from '../engine/types.js';

/** Values each move on a board that stood so after `moves` moves. It gives undefined once it is stopped. */
export type Judge = (
  position: { board: Board; moves: number },
  budgetMs: number,
) => Promise<(number | null)[] | undefined>;

/** Loads the AI, which then judges until `signal` aborts. */
export type JudgeOpener = (rules: GameRules, signal: AbortSignal) => Promise<Judge>;
