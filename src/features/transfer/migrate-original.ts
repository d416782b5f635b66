import { readOriginalSave } from '../../engine/original-save.js';
import { toRuleSet } from '../../engine/rules.js';
import { parse, wholeNumber } from '../../engine/values.js';
import { NO_PROGRESS, type Progress } from '../../progress/progress.js';
import { NO_RECORDS } from '../../progress/records.js';
import { idFrom, type SavedGame } from '../../progress/saved-game.js';
import { ruleSetName } from '../../storage/address.js';
import { awaitsMigration, migrationMark } from '../../storage/original-game.js';
import type { SafeStorage } from '../../storage/safe-storage.js';
import type { GameStore } from '../../store/game-store.js';
import { inSlices } from '../../platform/slices.js';

/** After a game that nobody has touched, and before any that was played here. */
const BEFORE_ANY_PLAY = 2;

function readGame(text: string): SavedGame {
  const id = idFrom(text);
  const model = readOriginalSave(text, { seed: id });
  // From its text, so that two tabs which take it over at once make one game of it.
  return { model, id, stints: [[id, 1]], touchedAt: BEFORE_ANY_PLAY, migrated: true, played: true };
}

interface Sources {
  storage: SafeStorage;
  storageKey: string;
  warn: (problem: unknown) => void;
}

/** Merges the original game's save and best score into the default rules, and leaves its keys untouched. */
export async function migrateOriginal(
  store: GameStore,
  { storage, storageKey, warn }: Sources,
): Promise<void> {
  if (!awaitsMigration(storage, storageKey)) return;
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
  const progress: Progress = { ...NO_PROGRESS, games: game ? [game] : [], records };
  // The original has been forked for other sizes.
  const ruleSet = toRuleSet({ size: game?.model.rules.size, target: 2048 });
  const { isStored } = await inSlices(store.receive([[`0:${ruleSetName(storageKey, ruleSet)}`, progress]]));
  if (isStored) storage.set(migrationMark(storageKey), '1');
}
