// Which game is offered back once another has taken its place.
import { isWorthKeeping } from './eviction.js';
import { isOwn, ownGameBehind } from './ownership.js';
import { isBegun, isUnfinished, type SavedGame } from './saved-game.js';

const OFFER_MOVES = 10;

/** The kept game that the one on the board leads back to. */
export function resumeTargetOf(games: SavedGame[]): SavedGame | undefined {
  const [{ offer, model }, ...kept] = games;
  const isOffered = (game: SavedGame) =>
    game.id === offer?.id && model.moves < offer.until && isUnfinished(game);
  return ownGameBehind(games) ?? kept.find(isOffered);
}

function idToOffer(games: SavedGame[], next: SavedGame): string | undefined {
  const [previous, ...kept] = games;
  if (!previous) return;
  if (isOwn(previous)) {
    // A stray game of a few moves hands the offer of a longer one on to the next new game.
    const offered = resumeTargetOf(games);
    const isStray =
      !isBegun(previous) ||
      (!isBegun(next) && offered && isOwn(offered) && offered.model.moves > previous.model.moves);
    return isStray ? previous.offer?.id : previous.id;
  }
  const own = kept.find((game) => isOwn(game) && isUnfinished(game));
  return own?.id ?? (isWorthKeeping(previous) ? previous.id : undefined);
}

/** What `next` offers back when it takes the place of the first of `games`. */
export function offerAfter(games: SavedGame[], next: SavedGame): SavedGame['offer'] {
  if (!games.length) return;
  // Going back leads no further, unless it is to an empty board, which had an offer of its own.
  if (resumeTargetOf(games)?.model === next.model) return isBegun(next) ? undefined : next.offer;
  const id = idToOffer(
    games.filter(({ model }) => model !== next.model),
    next,
  );
  return id ? { id, until: next.model.moves + OFFER_MOVES } : undefined;
}
