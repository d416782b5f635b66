import { sumOfTiles } from '../engine/board.js';
import type { Texts } from '../i18n/texts.js';
import type { Snapshot } from '../store/snapshot.js';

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

/** What to aim for under the rules in force. It names no tile that the moves can't make. */
export function goalOf(game: Snapshot, texts: Texts): string {
  const { target, maxMoves, mergeRule } = game.rules;
  const tile = target === 'none' || game.won ? undefined : texts.tile(target);
  const pairs = FIRST_PAIRS.map((pair) => pair.map((value) => texts.tile(value)).join('+')).join(', ');
  const values = { pairs, ...(tile && { tile }) };
  const plain = tile ? 'goal' : 'goalEndless';
  if (maxMoves === 'none') {
    const fibonacci = tile ? 'goalFibonacci' : 'goalFibonacciEndless';
    return texts.get(mergeRule === 'fibonacci' ? texts.prefer(fibonacci, plain) : plain, values);
  }
  const isInReach = !!tile && target !== 'none' && greatestSum(game, maxMoves) >= target;
  const key = texts.prefer(isInReach ? 'goalInMoves' : 'goalScore', plain);
  return texts.get(key, { count: maxMoves, ...values });
}
