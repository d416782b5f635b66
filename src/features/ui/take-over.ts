import type { GameModel, ReadonlyGame } from '../../engine/model.js';
import { rewind } from '../../engine/rewind.js';

/** A copy of a game as it stood after `moves` moves, whose assists tell how the player came by it. */
export function takenOver(
  whole: ReadonlyGame,
  moves: number,
  { reviewed }: { reviewed?: boolean },
): GameModel {
  const game = rewind(whole, moves);
  game.assist('takeover');
  if (moves < whole.moves) game.assist('undo');
  if (reviewed) game.assist('hint');
  return game;
}
