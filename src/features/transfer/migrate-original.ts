import { readOriginalSave } from '../../engine/original-save.js';
import { toRuleSet } from '../../engine/rules.js';
import { parse, wholeNumber } from '../../engine/values.js';
import { NO_PROGRESS } from '../../progress/progress.js';
import { NO_RECORDS } from '../../progress/records.js';
import { idFrom, type SavedGame } from '../../progress/saved-game.js';
import { receive } from '../../session/import.js';
import { ruleSetName, saveId } from '../../storage/keys.js';
import { awaitsMigration, migrationMark } from '../../storage/original-game.js';
import type { Store } from '../../session/store.js';

/** After a game that nobody has touched, and before any that was played here. */
const BEFORE_ANY_PLAY = 2;

function readGame(text: string): SavedGame {
  const id = idFrom(text);
  const model = readOriginalSave(text, { seed: id });
  // From its text, so that two tabs which take it over at once make one game of it.
  return { model, id, version: [[id, 1]], touchedAt: BEFORE_ANY_PLAY, migrated: true, played: true };
}

/** Merges the original game's save and best score into the default rules, and leaves its keys untouched. */
export function migrateOriginal(store: Store, storageKey: string, warn: (problem: unknown) => void): void {
  const { storage } = store.session.instance.repository;
  if (!storage || !awaitsMigration(storage, storageKey)) return;
  const read = <Value>(key: string, reader: (text: string) => Value): Value | undefined => {
    const text = storage.getForeign(key);
    try {
      return text ? reader(text) : undefined;
    } catch (problem) {
      warn(problem);
    }
  };
  const game = read('gameState', readGame);
  const best = read('bestScore', (text) => parse('bestScore', wholeNumber(0, Number.MAX_SAFE_INTEGER), text));

  const records = {
    ...NO_RECORDS,
    score: Math.max(best ?? 0, game?.model.score ?? 0),
    tile: game?.model.topTile ?? 0,
  };
  // The original has been forked for other sizes.
  const name = ruleSetName(toRuleSet({ size: game?.model.rules.size, target: 2048 }));
  const { isStored } = receive(store, [
    [saveId(0, name), { ...NO_PROGRESS, games: game ? [game] : [] }],
    [name, { ...NO_PROGRESS, records }],
  ]);
  if (isStored) storage.set(migrationMark(storageKey), '1');
}
