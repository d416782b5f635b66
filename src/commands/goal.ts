import { sumOfTiles } from '../engine/board.js';
import type { Texts } from '../i18n/texts.js';
import type { Snapshot } from '../store/snapshot.js';

/** Enough to show how the list goes on. */
const TILES_NAMED = 5;

export const firstTiles = (texts: Texts): string =>
  texts.sources.tiles.values
    .slice(0, TILES_NAMED)
    .map((value) => texts.tile(value))
    .join(', ');

/** The most that the tiles could add up to by the last move, if every new one were the largest. */
const greatestSum = ({ board, moves, variant }: Snapshot, maxMoves: number): number =>
  sumOfTiles(board.flat()) + (maxMoves - moves) * (variant.spawns.at(-1)?.value ?? 0);

/** What to aim for under the rules in force. It names no tile that the moves can't make. */
export function goalOf(game: Snapshot, texts: Texts): string {
  const { target, maxMoves, mergeRule } = game.rules;
  const tile = target === 'none' || game.won ? undefined : texts.tile(target);
  const values = { tiles: firstTiles(texts), ...(tile && { tile }) };
  const plain = tile ? 'goal' : 'goalEndless';
  if (maxMoves === 'none') {
    const fibonacci = tile ? 'goalFibonacci' : 'goalFibonacciEndless';
    return texts.get(mergeRule === 'fibonacci' ? texts.prefer(fibonacci, plain) : plain, values);
  }
  const isInReach = !!tile && target !== 'none' && greatestSum(game, maxMoves) >= target;
  const key = texts.prefer(isInReach ? 'goalInMoves' : 'goalScore', plain);
  return texts.get(key, { count: maxMoves, ...values });
}
