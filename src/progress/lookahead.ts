// The lookahead assist: a game that the player has looked ahead in gains the assist `hint` when they go on with it.
import type { ReadonlyGame } from '../engine/model.js';
import { isOwn } from './ownership.js';
import type { SavedGame } from './saved-game.js';

/** Does a move or a hint in this game show what may come in another? What the page imports does only under autoplay. */
export const showsAhead = ({ imported, branchOf, model }: SavedGame, { byAutoplay = false } = {}): boolean =>
  !!branchOf || (!!imported && (byAutoplay || model.assists.includes('takeover')));

/** A seed that was drawn names one game. Games with a fixed or a daily seed are told apart by their moves. */
function areVersions(a: ReadonlyGame, b: ReadonlyGame, isSeedDrawn: boolean): boolean {
  if (a.rules.seed !== b.rules.seed || JSON.stringify(a.rules) !== JSON.stringify(b.rules)) return false;
  return isSeedDrawn || a.continues(b) || b.continues(a);
}

/** The player's games that `seen` is a copy of, and that aren't marked yet. So is the game on the board, whoever's it is. */
export const gamesSeenThrough = (seen: ReadonlyGame, games: SavedGame[], isSeedDrawn: boolean): SavedGame[] =>
  games.filter(
    (game, index) =>
      !game.lookedAhead &&
      game.model.moves > 0 &&
      (index === 0 || isOwn(game)) &&
      game.model !== seen &&
      areVersions(game.model, seen, isSeedDrawn),
  );
