// The one loop of a review, for `reviewGame` and for the panel. It holds no search: it is given its judge.
import { DIRECTIONS } from '../engine/board.js';
import type { ReadonlyGame } from '../engine/model.js';
import type { Direction, GameRules } from '../engine/types.js';
import { gradeMove, positionsOf, type Prospects, type ReviewedMove } from './grades.js';
import { LAST_MOVES, movesLeftAfter } from './last-moves.js';
import type { explain, Position } from './reasons/explain.js';
import type { Finding } from './reasons/finding.js';
import { safetyOf } from './safety.js';

export const DEFAULT_BUDGET_MS = 5;

export interface Reviewer {
  /** Values each move of a position. It gives undefined once it is stopped. */
  judge: (position: Position, budgetMs: number) => Promise<Prospects | undefined>;
  explain: typeof explain;
}

export interface OpenReviewer extends Reviewer {
  /** There is something learned about these rules, but it has to do without. */
  lacksWeights: boolean;
  stop: () => void;
}

/** Loads the AI, which then judges for as long as `stop` isn't called. `onPart` hears of each download as it begins. */
export type ReviewerOpener = (
  rules: GameRules,
  onPart: (part: number, total: number) => void,
) => Promise<OpenReviewer>;

export interface GradedMove extends ReviewedMove, Position {
  /** Every move that would have been graded good. */
  good: Direction[];
  /** Of the board before the move. */
  safety: number;
  /** For a move that is not good, if a simple reason is true. */
  finding?: Finding;
}

export async function* gradeGame(
  game: ReadonlyGame,
  { judge, explain }: Reviewer,
  budgetMs: number,
): AsyncGenerator<GradedMove> {
  const { rules, score } = game.state;
  for (const { played, ...position } of positionsOf(game)) {
    const prospects = await judge(position, budgetMs);
    if (!prospects) return;
    const isInPoints = game.variant.spawns.length && movesLeftAfter(position.moves, rules) <= LAST_MOVES;
    const gradeOf = (direction: Direction) => gradeMove(prospects, direction, isInPoints ? score : undefined);
    const good = DIRECTIONS.filter(
      (way, index) => prospects[index] !== null && gradeOf(way).grade === 'good',
    );
    const move = gradeOf(played);
    const [finding] =
      move.grade === 'good' ? [] : explain(position, { worse: played, better: move.best }, rules);
    yield { ...move, ...position, good, finding, safety: safetyOf(position.board.flat(), game.variant) };
  }
}
