import type { Rules } from '../engine/index.js';
import { resolveRules } from '../engine/resolve-rules.js';
import { loadWeights } from './load-weights.js';
import { makePlayer, type Player } from './player.js';

export { reviewGame } from './review.js';
export type { Player };

/**
 * An expectimax player for games under `rules`. `budgetMs` is the longest that a move may take, 50
 * by default. Rejects if a rule or the budget makes no sense.
 */
export async function createPlayer(rules?: Rules, options?: { budgetMs?: number }): Promise<Player> {
  const resolved = resolveRules(rules);
  // The download is optional: the heuristic evaluation plays instead.
  const weights = await loadWeights(resolved).catch(() => undefined);
  const player = makePlayer(resolved, { budgetMs: options?.budgetMs, weights });
  return { bestMove: (board) => player.bestMove(board) };
}
