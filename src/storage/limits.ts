// Keeps what we store within bounds, so that the page's own data is never crowded out.
import { ROOM_FOR_SAVES, savesFit, savesToEvict } from '../progress/eviction.js';
import { byScore } from '../progress/finished-games.js';
import { isUnfinished, type SavedGame } from '../progress/saved-game.js';
import { sumOf } from '../engine/range.js';
import { Entry, SAVE_PARTS } from './entry.js';
import { readProgress, writeProgress } from './format.js';
import { isDaily, isPuzzle, pathOf } from './keys.js';
import type { SafeStorage } from './safe-storage.js';

/** In characters, keys included. */
const ROOM_FOR_RECORDS = 500_000;
const SAVE_KINDS = Object.keys(SAVE_PARTS);

const lengthOf = (storage: SafeStorage, keys: string[]): number =>
  sumOf(keys.map((key) => key.length + (storage.get(key)?.length ?? 0)));

/** Records and statistics are never deleted, so past their limit new ones stay in memory. A stored record may still rise. */
export function isOverLimit(storage: SafeStorage, key: string, text: string | null): boolean {
  const grows = key.startsWith('results:') || (key.startsWith('records:') && !storage.get(key));
  const others = () => storage.keys('records', 'results').filter((other) => other !== key);
  return grows && lengthOf(storage, others()) + (text?.length ?? 0) > ROOM_FOR_RECORDS;
}

/** Deletes finished games, the lowest score first, until `isEnough`. If all of them are not enough, it puts them back. */
export function deleteFinishedUntil(
  storage: SafeStorage,
  isEnough: () => boolean,
  { mayKeep = true } = {},
): boolean {
  const texts = storage.keys('finished').map((key) => [key, storage.get(key)] as const);
  const lists = new Map(texts.map(([key]) => [key, storage.read(key, readProgress)?.finished ?? []]));
  const games = [...lists].flatMap(([key, list]) => list.map((game) => ({ ...game, key })));
  for (const { key, id } of games.sort(byScore).reverse()) {
    const finished = lists.get(key)!.filter((game) => game.id !== id);
    lists.set(key, finished);
    // Written before it is removed: storage that refuses every write could not take it back.
    if (!storage.set(key, writeProgress({ finished }) ?? '')) break;
    if (!finished.length) storage.set(key, null);
    if (isEnough()) return true;
  }
  if (mayKeep) for (const [key, text] of texts) storage.set(key, text);
  return false;
}

/** Deletes what is over the limits, and gives the unfinished games among it. Puzzles have their own limit. */
export function evict(storage: SafeStorage, isInUse: (path: string) => boolean): SavedGame[] {
  const hasRoom = () => lengthOf(storage, storage.keys('finished', ...SAVE_KINDS)) <= ROOM_FOR_SAVES;
  if (!hasRoom()) deleteFinishedUntil(storage, hasRoom, { mayKeep: false });

  const keys = storage.keys(...SAVE_KINDS);
  const keysAt = (path: string) => keys.filter((key) => pathOf(key) === path);
  const all = [...new Set(keys.map(pathOf))].map((path) => ({
    path,
    length: lengthOf(storage, keysAt(path)),
  }));
  return [true, false].flatMap((ofPuzzles) => {
    const saves = all.filter(({ path }) => isPuzzle(path) === ofPuzzles);
    if (savesFit(saves)) return [];
    const described = saves.map(({ path, length }) => {
      const { games } = new Entry(path, SAVE_PARTS).pull(storage).progress;
      return { path, length, games, isDaily: isDaily(path), isInUse: isInUse(path) };
    });
    return savesToEvict(described).flatMap(({ path, games }) => {
      for (const key of keysAt(path)) storage.set(key, null);
      return games.filter(isUnfinished);
    });
  });
}
