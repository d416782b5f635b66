import {
  ageOfSave,
  type Play,
  readRecords,
  readSave,
  type Records,
  writeRecords,
  writeSave,
} from './formats.js';
import type { SafeStorage } from './storage.js';

/** A widget, as its neighbours on a shelf see it. */
export interface Tenant {
  recordsChanged(): void;
  slotFreed(): void;
}

/** What the widgets of one document share when they have the same key and rules. */
interface Shelf {
  records: Records;
  tenants: (Tenant | undefined)[];
}

export type Shelves = Map<string, Shelf>;

const MAX_GAMES = 50;

const merge = (a: Records, b: Records): Records =>
  a[2] === b[2] ? [Math.max(a[0], b[0]), Math.max(a[1], b[1]), a[2]] : a[2] > b[2] ? a : b;

/** Where one widget keeps the game and the records of one rule set. */
export interface Slot {
  readonly storage: SafeStorage;
  records(): Records;
  isHeld(): boolean;
  canMoveDown(): boolean;
  /** Takes the number it had before if that is still free, else the lowest free one. */
  claim(shelves: Shelves): void;
  release(): void;
  /** Gives the saved games, if they are not the ones that this slot last read or wrote. */
  loadIfChanged(): Play[] | undefined;
  /** Writes the games and the records. */
  save(plays: Play[], now: number): void;
  /** Raises the records, or clears them, for all on the shelf. Did they change? */
  mergeRecords(records: Records): boolean;
  /** Takes in what other tabs have achieved. Did the records change? */
  loadRecords(): boolean;
  tellNeighbours(): void;
}

export function createSlot(storage: SafeStorage, name: string, tenant: Tenant): Slot {
  let number = -1;
  let shelf: Shelf = { records: [0, 0, 0], tenants: [] };
  let heldIn: Shelves | undefined;
  /** The texts as last read or written. Any other text is the work of another tab. */
  let seenSave: string | null = null;
  let seenRecords: string | null = null;
  const recordsKey = `best:${name}`;
  const saveKey = () => `game:${number}:${name}`;
  const lowestFree = () => [...shelf.tenants, undefined].indexOf(undefined);

  function mergeRecords(records: Records): boolean {
    const before = shelf.records.join();
    shelf.records = merge(shelf.records, records);
    return shelf.records.join() !== before;
  }

  return {
    storage,
    mergeRecords,
    records: () => shelf.records,
    isHeld: () => !!heldIn,
    canMoveDown: () => !!heldIn && lowestFree() < number,

    claim(shelves) {
      const { records } = shelf;
      shelf = shelves.get(name) ?? { records, tenants: [] };
      heldIn = shelves.set(name, shelf);
      mergeRecords(records);
      const returning = number >= 0;
      if (!returning || shelf.tenants[number]) {
        number = lowestFree();
        // A widget that comes back keeps the game that it has.
        if (returning) seenSave = storage.get(saveKey());
      }
      shelf.tenants[number] = tenant;
    },

    release() {
      if (!heldIn) return;
      const { tenants } = shelf;
      tenants[number] = undefined;
      if (!tenants.some(Boolean)) heldIn.delete(name);
      heldIn = undefined;
      // Not at once: an element that is only being moved comes straight back.
      void Promise.resolve().then(() => tenants.forEach((other) => other?.slotFreed()));
    },

    loadIfChanged() {
      if (storage.get(saveKey()) === seenSave) return;
      const plays = storage.read(saveKey(), readSave);
      seenSave = storage.get(saveKey());
      return plays;
    },

    save(plays, now) {
      const records = writeRecords(shelf.records);
      if (shelf.records.some(Boolean) && (records !== seenRecords || storage.failing)) {
        storage.set(recordsKey, (seenRecords = records));
      }
      const isNew = !seenSave;
      storage.set(saveKey(), (seenSave = writeSave(plays, now)));
      if (isNew) storage.prune('game:', MAX_GAMES, (key) => ageOfSave(storage.get(key)));
    },

    loadRecords() {
      const text = storage.get(recordsKey);
      if (text === seenRecords) return false;
      seenRecords = text;
      return mergeRecords(storage.read(recordsKey, readRecords) ?? shelf.records);
    },

    tellNeighbours() {
      for (const other of shelf.tenants) if (other !== tenant) other?.recordsChanged();
    },
  };
}
