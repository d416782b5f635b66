import { spawnWeights } from '../engine/rules.js';
import type { State } from '../engine/types.js';
import type { Texts } from '../i18n/texts.js';

/** The most that the tiles could add up to by the last move, if every new one were the largest. */
function greatestSum({ board, moves, rules }: State, maxMoves: number): number {
  const largestNewTile = Math.max(
    ...spawnWeights(rules.spawnRatio).map((weight, step) => weight && 2 << step),
  );
  return board.flat().reduce((sum, value) => sum + value, (maxMoves - moves) * largestNewTile);
}

/** What to aim for under the rules in force. It names no tile that the moves can't make. */
export function goalOf(game: State, texts: Texts): string {
  const { target, maxMoves } = game.rules;
  const tile = target === 'none' || game.won ? undefined : texts.tile(target);
  const plain = tile ? 'goal' : 'goalEndless';
  if (maxMoves === 'none') return texts.get(plain, tile ? { tile } : {});
  const isInReach = !!tile && target !== 'none' && greatestSum(game, maxMoves) >= target;
  const key = texts.prefer(isInReach ? 'goalInMoves' : 'goalScore', plain);
  return texts.get(key, { count: maxMoves, ...(tile && { tile }) });
}
