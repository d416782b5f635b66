// The one loop of a review, for `reviewGame` and for the panel. It holds no search: it is given its judge.
import { DIRECTIONS } from '../engine/board.js';
import type { ReadonlyGame } from '../engine/model.js';
import type { Direction, GameRules } from '../engine/types.js';
import { comparer, hasDrawback, type Comparison, type Explainer } from './compare.js';
import { gradeMove, positionsOf, type Prospects, type ReviewedMove } from './grades.js';
import { LAST_MOVES, movesLeftAfter } from './last-moves.js';
import type { Position } from './reasons/explain.js';
import type { Finding } from './reasons/finding.js';
import { safetyOf } from './safety.js';

export const DEFAULT_BUDGET_MS = 5;

export interface Reviewer extends Explainer {
  /** Values each move of a position. It gives undefined once it is stopped. */
  judge: (position: Position, budgetMs: number) => Promise<Prospects | undefined>;
}

export interface OpenReviewer extends Reviewer {
  /** There is something learned about these rules, but it has to do without. */
  lacksWeights: boolean;
  stop: () => void;
}

/** Loads the AI, which then judges for as long as `stop` isn't called. It calls `onDownload` if it has to wait for weights. */
export type ReviewerOpener = (rules: GameRules, onDownload: () => void) => Promise<OpenReviewer>;

/** A move that could have been played. A good one is compared with the move played, and any other with the best. */
export type Answer = ReviewedMove & Comparison;

export interface GradedMove extends ReviewedMove, Position {
  /** Of the board before the move. */
  safety: number;
  /** For a move that is not good: every move that isn't blocked, itself included. */
  answers: Partial<Record<Direction, Answer>>;
  /** Its reason, if one is true. */
  finding?: Finding;
  /** The move played has something for it too, which the player can see. */
  isTradeOff: boolean;
}

export async function* gradeGame(
  game: ReadonlyGame,
  reviewer: Reviewer,
  budgetMs: number,
): AsyncGenerator<GradedMove> {
  const { rules, score } = game.state;
  for (const { played, ...position } of positionsOf(game)) {
    const prospects = await reviewer.judge(position, budgetMs);
    if (!prospects) return;
    const isInPoints = game.variant.spawns.length && movesLeftAfter(position.moves, rules) <= LAST_MOVES;
    const gradeOf = (direction: Direction) => gradeMove(prospects, direction, isInPoints ? score : undefined);
    const move = gradeOf(played);
    const answers: GradedMove['answers'] = {};
    if (move.grade !== 'good') {
      const compare = comparer(position, game, reviewer);
      for (const way of DIRECTIONS.filter((_, index) => prospects[index] !== null)) {
        const other = gradeOf(way);
        const comparison = other.grade === 'good' ? compare(played, way) : compare(way, move.best);
        answers[way] = { ...other, ...(await comparison) };
      }
    }
    const finding = answers[played]?.risk ?? answers[played]?.finding;
    const isTradeOff = !!finding && hasDrawback(position, move, game, reviewer);
    const safety = safetyOf(position.board.flat(), game.variant);
    yield { ...move, ...position, answers, finding, isTradeOff, safety };
  }
}
