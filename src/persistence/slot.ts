import {
  ageOfSave,
  NO_RECORDS,
  type SavedGame,
  readRecords,
  readSave,
  type Records,
  writeRecords,
  writeSave,
} from './formats.js';
import type { SafeStorage } from './storage.js';

/** A widget, as its neighbours on a group see it. */
export interface SlotHolder {
  recordsChanged(): void;
  slotFreed(): void;
}

/** What the widgets of one document share when they have the same key and rules. */
interface SlotGroup {
  records: Records;
  holders: (SlotHolder | undefined)[];
}

export type SlotGroups = Map<string, SlotGroup>;

const MAX_GAMES = 50;

function merge(a: Records, b: Records): Records {
  if (a.clearings !== b.clearings) return a.clearings > b.clearings ? a : b;
  return { score: Math.max(a.score, b.score), tile: Math.max(a.tile, b.tile), clearings: a.clearings };
}

/** Where one widget keeps the game and the records of one rule set. */
export interface SaveSlot {
  readonly storage: SafeStorage;
  records(): Records;
  isHeld(): boolean;
  canMoveDown(): boolean;
  /** Takes the number it had before if that is still free, else the lowest free one. */
  claim(groups: SlotGroups): void;
  release(): void;
  /** Gives the saved games, if they are not the ones that this slot last read or wrote. */
  loadIfChanged(): SavedGame[] | undefined;
  /** Writes the games and the records. */
  save(games: SavedGame[], now: number): void;
  /** Raises the records, or clears them, for all on the group. Did they change? */
  mergeRecords(records: Records): boolean;
  /** Takes in what other tabs have achieved. Did the records change? */
  loadRecords(): boolean;
  tellNeighbours(): void;
}

export function createSlot(storage: SafeStorage, name: string, holder: SlotHolder): SaveSlot {
  let number = -1;
  let group: SlotGroup = { records: NO_RECORDS, holders: [] };
  let heldIn: SlotGroups | undefined;
  /** The texts as last read or written. Any other text is the work of another tab. */
  let seenSave: string | null = null;
  let seenRecords: string | null = null;
  const recordsKey = `best:${name}`;
  const saveKey = () => `game:${number}:${name}`;
  const lowestFree = () => [...group.holders, undefined].indexOf(undefined);

  function mergeRecords(records: Records): boolean {
    const before = JSON.stringify(group.records);
    group.records = merge(group.records, records);
    return JSON.stringify(group.records) !== before;
  }

  return {
    storage,
    mergeRecords,
    records: () => group.records,
    isHeld: () => !!heldIn,
    canMoveDown: () => !!heldIn && lowestFree() < number,

    claim(groups) {
      const { records } = group;
      group = groups.get(name) ?? { records, holders: [] };
      heldIn = groups.set(name, group);
      mergeRecords(records);
      const returning = number >= 0;
      if (!returning || group.holders[number]) {
        number = lowestFree();
        // A widget that comes back keeps the game that it has.
        if (returning) seenSave = storage.get(saveKey());
      }
      group.holders[number] = holder;
    },

    release() {
      if (!heldIn) return;
      const { holders } = group;
      holders[number] = undefined;
      if (!holders.some(Boolean)) heldIn.delete(name);
      heldIn = undefined;
      // Not at once: an element that is only being moved comes straight back.
      void Promise.resolve().then(() => holders.forEach((other) => other?.slotFreed()));
    },

    loadIfChanged() {
      if (storage.get(saveKey()) === seenSave) return;
      const games = storage.read(saveKey(), readSave);
      seenSave = storage.get(saveKey());
      return games;
    },

    save(games, now) {
      const records = writeRecords(group.records);
      if (Object.values(group.records).some(Boolean) && (records !== seenRecords || storage.failing)) {
        storage.set(recordsKey, (seenRecords = records));
      }
      const isNew = !seenSave;
      storage.set(saveKey(), (seenSave = writeSave(games, now)));
      if (isNew) storage.prune('game:', MAX_GAMES, (key) => ageOfSave(storage.get(key)));
    },

    loadRecords() {
      const text = storage.get(recordsKey);
      if (text === seenRecords) return false;
      seenRecords = text;
      return mergeRecords(storage.read(recordsKey, readRecords) ?? group.records);
    },

    tellNeighbours() {
      for (const other of group.holders) if (other !== holder) other?.recordsChanged();
    },
  };
}
