// How progress from outside comes into a widget. It loads with the panels.
import type { GameModel } from '../engine/model.js';
import { inSlices } from '../platform/slices.js';
import { bringToFront, timeAfter } from '../progress/game-list.js';
import { isOwn } from '../progress/ownership.js';
import { NO_PROGRESS, type Progress } from '../progress/progress.js';
import { mergeResults, type Results } from '../progress/results.js';
import { isUnfinished, type SavedGame, savedGameOf } from '../progress/saved-game.js';
import { spare, touch } from '../progress/versions.js';
import type { Entry } from '../storage/entry.js';
import { readExport } from '../storage/read-export.js';
import type { Session } from './session.js';
import type { Store } from './store.js';

/** What became of progress from outside. */
export interface Receipt {
  isStored: boolean;
  /** How many unfinished games, of either side, there was no room for. */
  evicted: number;
  /** It had a best score from before the player cleared theirs. */
  staysCleared: boolean;
}

function mergeInto(
  entry: Entry,
  theirs: Progress,
  theirResults: Results,
  onEvict: (games: SavedGame[]) => void,
): void {
  const mine = entry.progress;
  // Their game takes the board only if it was played later. Mine is then the one just displaced, which is kept.
  const [shown] = mine.games;
  if (shown && isUnfinished(shown) && theirs.games[0]?.touchedAt > shown.touchedAt)
    bringToFront(theirs, mine);
  entry.update({
    games: mine.games.map((game) => (isOwn(game) ? spare(game, theirs.tombstones, theirResults) : game)),
  });
  // A clearing holds only on the device where it was made, so an import never lowers a record.
  entry.merge({ ...theirs, records: { ...theirs.records, clearedAt: 0 } }, onEvict);
}

/** Merges in entries by their ids, all at once, so that no move and no change of the storage key can fall between. */
export function receive(store: Store, given: [string, Progress][]): Receipt {
  const { session } = store;
  const { instance, current: shown } = session;
  const results = given.map(([, progress]) => progress.results).reduce(mergeResults, NO_PROGRESS.results);
  const evicted: SavedGame[] = [];
  let staysCleared = false;
  for (const [id, progress] of given) {
    const entry = instance.repository.open(id);
    mergeInto(entry, progress, results, (games) => evicted.push(...games));
    staysCleared ||= entry.progress.records.score < progress.records.score;
    instance.isInUse ||= entry === instance.save;
  }
  evicted.push(...store.write());
  session.followMerge(shown);
  session.nextTurn('load');
  instance.shareTotals();
  return {
    isStored: instance.repository.isAllSaved,
    evicted: new Set(evicted.map(({ id }) => id)).size,
    staysCleared,
  };
}

/** `settle` applies any change of the storage key that is waiting, which aborts `keySignal`. */
export async function importProgress(
  store: Store,
  text: string,
  keySignal: AbortSignal,
  settle?: () => void,
): Promise<Receipt> {
  const given = await inSlices(readExport(text));
  settle?.();
  keySignal.throwIfAborted();
  return receive(store, given);
}

/** For an imported game that came too late to be shown. It counts as the game that was displaced last. */
export function keepImport({ instance: { save }, current }: Session, model: GameModel): void {
  const game = { ...savedGameOf(model), imported: true };
  touch(game, timeAfter(save.progress));
  current.touchedAt = game.touchedAt + 1;
  save.merge({ ...NO_PROGRESS, games: [game] });
  save.update();
}
