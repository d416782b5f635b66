import { sumOfTiles } from '../engine/board.js';
import type { MainKey } from '../i18n/messages.js';
import type { Texts } from '../i18n/texts.js';
import type { Snapshot } from '../session/snapshot.js';

/** Enough of Fibonacci's merges to show how they go on. */
const FIRST_PAIRS = [
  [1, 1],
  [1, 2],
  [2, 3],
  [3, 5],
];

/** The most that the tiles could add up to by the last move, if every new one were the largest. */
const greatestSum = ({ board, moves, variant }: Snapshot, maxMoves: number): number =>
  sumOfTiles(board.flat()) + (maxMoves - moves) * (variant.spawns.at(-1)?.value ?? 0);

function keyOfGoal(game: Snapshot, hasTile: boolean): MainKey {
  const { target, maxMoves, mergeRule } = game.rules;
  if (maxMoves !== 'none')
    return hasTile && greatestSum(game, maxMoves) >= Number(target) ? 'goalInMoves' : 'goalScore';
  if (mergeRule === 'fibonacci') return hasTile ? 'goalFibonacci' : 'goalFibonacciEndless';
  return hasTile ? 'goal' : 'goalEndless';
}

/** What to aim for under the rules in force. It names no tile that the moves can't make. */
export function goalOf(game: Snapshot, texts: Texts, key?: 'firstMerge'): string {
  const { target, maxMoves } = game.rules;
  const tile = target === 'none' || game.won ? undefined : texts.tile(target);
  const pairs = FIRST_PAIRS.map((pair) => pair.map((value) => texts.tile(value)).join('+')).join(', ');
  return texts.get(key ?? keyOfGoal(game, !!tile), { pairs, count: maxMoves, ...(tile && { tile }) });
}
