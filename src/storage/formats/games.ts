import type { GameList } from '../../progress/game-list.js';
import type { SavedGame, Stint } from '../../progress/saved-game.js';
import { withIdentity, withOffer } from './older-releases.js';
import { check, type Format, sealedFormat } from './sealed.js';
import { checkStints, reviveGame, type StoredGame, storeGame } from './stored-game.js';

const saveFormat = (tag: string): Format<SavedGame[]> =>
  sealedFormat<SavedGame[], [time: number, ...games: StoredGame[]]>({
    name: 'save',
    tag,
    store: ([current]) => [current.touchedAt, { ...storeGame(current), touchedAt: undefined }],
    revive([time, ...stored]) {
      check(stored.length);
      return withOffer(
        stored.map((game, place) => reviveGame(withIdentity(game, place), Math.max(time - place, 0))),
      );
    },
  });

/** The latest classic game. It is the current one, unless a variant is. */
export const SAVE_FORMAT = saveFormat('s1-');
export const VARIANT_SAVE_FORMAT = saveFormat('s2-');

/** The kept games have a key of their own, so that a move needn't write them. */
export const KEPT_FORMAT = sealedFormat<GameList, { games: StoredGame[]; retired: Stint[] }>({
  name: 'list of kept games',
  tag: 'k1-',
  store: ({ games, retired }) => ({ games: games.map(storeGame), retired }),
  revive: ({ games, retired }) => ({
    games: games.map((game) => reviveGame(game)),
    retired: checkStints(retired),
  }),
});

/** All kept games, once that list can't hold them all. */
export const MORE_KEPT_FORMAT = sealedFormat<SavedGame[], StoredGame[]>({
  name: 'long list of kept games',
  tag: 'm1-',
  store: (games) => games.map(storeGame),
  revive: (games) => games.map((game) => reviveGame(game)),
});
