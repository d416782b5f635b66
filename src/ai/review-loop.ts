// The one loop of a review, for `reviewGame` and for the panel. It holds no search: it is given its judge.
import type { ReadonlyGame } from '../engine/model.js';
import { NO_SPAWN } from '../engine/spawn-ratio.js';
import type { Board, GameRules } from '../engine/types.js';
import { gradeMove, positionsOf, type Prospects, type ReviewedMove } from './grades.js';

/** A board, and how many moves the game had made when it stood so. */
export interface Position {
  board: Board;
  moves: number;
}

/** Values each move of a position. It gives undefined once it is stopped. */
export type AsyncJudge = (position: Position, budgetMs: number) => Promise<Prospects | undefined>;

/** Loads the AI, which then judges for as long as `stop` isn't called. */
export type JudgeOpener = (rules: GameRules) => Promise<{ judge: AsyncJudge; stop: () => void }>;

/** The limit that a search must mind. Where the score is the sum of the board, merges make no points, and only lasting does. */
export const movesLeftAfter = (
  moves: number,
  { maxMoves, scoring, spawnRatio }: GameRules,
): number | undefined =>
  maxMoves === 'none' || (scoring === 'sum' && spawnRatio !== NO_SPAWN) ? undefined : maxMoves - moves;

export async function* gradeGame(
  game: ReadonlyGame,
  judge: AsyncJudge,
  budgetMs: number,
): AsyncGenerator<[ReviewedMove, Position]> {
  for (const { played, ...position } of positionsOf(game)) {
    const prospects = await judge(position, budgetMs);
    if (!prospects) return;
    yield [gradeMove(prospects, played), position];
  }
}
