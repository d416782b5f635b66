import { savesFit, savesGivingWay } from '../progress/giving-way.js';
import { isUnfinished, type SavedGame } from '../progress/saved-game.js';
import { type Address, GAME_PIECES, isDailyAt, keyAt, kindsOf } from './address.js';
import { readGamesAndRecords } from './formats/progress.js';
import type { SafeStorage } from './safe-storage.js';

/** In characters, keys included. */
const ROOM_FOR_RECORDS = 500_000;

const keysAt = (address: Address): string[] => GAME_PIECES.map((piece) => keyAt(piece, address));

/** Keeps what we store within bounds, so that the page's own data is never crowded out. */
export class StorageLimits {
  readonly #storage: SafeStorage;
  /** Reading a save means replaying it, so its games are remembered for as long as the text is the same. */
  readonly #read = new Map<Address, { text: string; games: SavedGame[] }>();
  /** Counted when first needed, and followed from then on. */
  #recordsLength?: number;

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  /** Takes room for more records or statistics, if there is any. What is stored of them is never dropped. */
  takeRoomForRecords(length: number): boolean {
    const storage = this.#storage;
    this.#recordsLength ??= storage
      .keys(...kindsOf('best', 'when', 'stats'))
      .reduce((sum, key) => sum + this.#lengthOf(key), 0);
    const fits = length <= 0 || this.#recordsLength + length <= ROOM_FOR_RECORDS;
    if (fits) this.#recordsLength += length;
    return fits;
  }

  /** Removes the saves that give way while there are too many, and gives their unfinished games. */
  dropSurplusSaves(isInUse: (address: Address) => boolean): SavedGame[] {
    const keys = this.#storage.keys(...kindsOf(...GAME_PIECES));
    const saves = [...new Set(keys.map((key) => key.slice(key.indexOf(':') + 1) as Address))].map(
      (address) => ({
        address,
        length: keysAt(address).reduce((sum, key) => sum + this.#lengthOf(key), 0),
      }),
    );
    if (savesFit(saves)) return [];

    const described = saves.map(({ address, length }) => ({
      address,
      length,
      games: this.#gamesAt(address),
      isDaily: isDailyAt(address),
      isInUse: isInUse(address),
    }));
    return savesGivingWay(described).flatMap(({ address, games }) => {
      this.#read.delete(address);
      for (const key of keysAt(address)) this.#storage.set(key, null);
      return games.filter(isUnfinished);
    });
  }

  #lengthOf(key: string): number {
    const text = this.#storage.get(key);
    return text === null ? 0 : key.length + text.length;
  }

  #gamesAt(address: Address): SavedGame[] {
    const storage = this.#storage;
    const text = keysAt(address)
      .map((key) => storage.get(key))
      .join();
    const known = this.#read.get(address);
    if (known?.text === text) return known.games;
    const { games } = readGamesAndRecords((piece, format) =>
      GAME_PIECES.includes(piece) ? storage.read(keyAt(piece, address), format) : undefined,
    );
    this.#read.set(address, { text, games });
    return games;
  }
}
