import { readCode } from '../engine/read-code.js';
import type { Board } from '../engine/types.js';
import { checkOptions } from './check.js';
import { accuracyOf, type Prospects, type ReviewedMove } from './grades.js';
import { makeJudge, type Judge } from './judge.js';
import { loadWeights } from './load-weights.js';
import { learnedModels } from './models.js';
import type { Steps } from './packed/rows.js';
import { type AsyncJudge, gradeGame, movesLeftAfter } from './review-loop.js';
import { wallClock } from './timer.js';

declare function setTimeout(callback: () => void): unknown;

export interface ReviewOptions {
  /** The time for each move, 5 by default. */
  budgetMs?: number;
  /** An `AbortSignal`. The review then rejects with its reason. */
  signal?: { throwIfAborted(): void };
  onProgress?: (done: number, total: number) => void;
}

export interface Review {
  /** From 0 to 100. */
  accuracy: number;
  moves: ReviewedMove[];
}

const DEFAULT_BUDGET_MS = 5;
/** The thread is given back after this long, and no search runs for longer, so a task takes twice this at most. */
const SLICE_MS = 15;

/** Grades every move of a game code. Rejects if the code or the budget makes no sense. */
export async function reviewGame(code: string, options?: ReviewOptions): Promise<Review> {
  const { budgetMs = DEFAULT_BUDGET_MS, signal, onProgress } = options ?? {};
  checkOptions(budgetMs, undefined);
  let sliceStart = wallClock();

  async function run<Result>(steps: Generator<void, Result>): Promise<Result> {
    for (;;) {
      if (wallClock() - sliceStart > SLICE_MS) {
        await new Promise<void>((resolve) => setTimeout(resolve));
        sliceStart = wallClock();
      }
      signal?.throwIfAborted();
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  const game = await run(readCode(code));
  const { rules } = game;
  const weights = await loadWeights(rules);
  for (const building of learnedModels(rules, weights)) await run(building);
  const judge = makeJudge(rules, { weights });

  const judgeHere: AsyncJudge = ({ board, moves }, budget) =>
    run(judgeInSlices(judge, board, budget, movesLeftAfter(moves, rules)));

  const moves: ReviewedMove[] = [];
  for await (const [move] of gradeGame(game, judgeHere, budgetMs)) {
    moves.push(move);
    onProgress?.(moves.length, game.log.length);
  }
  signal?.throwIfAborted();
  return { accuracy: accuracyOf(moves), moves };
}

/** A learned search remembers what it has seen, so each slice goes on from the last. */
function* judgeInSlices(judge: Judge, board: Board, budgetMs: number, movesLeft?: number): Steps<Prospects> {
  const slices = Math.ceil(budgetMs / SLICE_MS);
  for (let slice = 1; ; slice++) {
    const prospects = judge.prospects(board, budgetMs / slices, movesLeft);
    if (slice === slices) return prospects;
    yield;
  }
}
