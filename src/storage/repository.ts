import { getOrAdd } from '../platform/maps.js';
import { mergeProgress, NO_PROGRESS, type Progress } from '../progress/progress.js';
import type { SavedGame } from '../progress/saved-game.js';
import { clearedMark } from './clear.js';
import { Entry, SAVE_PARTS, TOTALS_PARTS } from './entry.js';
import { isSave, pathOf, prefixOf } from './keys.js';
import { deleteFinishedUntil, evict, isOverLimit } from './limits.js';
import { findOldValues } from './migrate.js';
import type { SafeStorage } from './safe-storage.js';

/** Old values that have been read into entries, and are removed once those are written. */
interface Migration {
  texts: Map<string, string | null>;
  targets: Entry[];
}

/** A widget's access to all progress under one storage key. What can't be written, or may not be, waits in memory. */
export class Repository {
  /** The last attempt to write failed. */
  isFailing = false;
  readonly #prefix: string;
  readonly #storageKey: string;
  /** Those that are in use or unsaved, by id. */
  readonly #entries = new Map<string, Entry>();
  #storage?: SafeStorage;
  #migrations: Migration[] = [];
  #isCleared = false;
  /** As it was when storage was last looked at. */
  #clearedMark?: string | null;

  constructor(storageKey: string) {
    this.#storageKey = storageKey;
    this.#prefix = prefixOf(storageKey);
  }

  /** None under `no-save`. */
  get storage(): SafeStorage | undefined {
    return this.#storage;
  }

  /** What is in memory stays there, and is written once there is storage. */
  set storage(storage: SafeStorage | undefined) {
    if (storage === this.#storage) return;
    this.#storage = storage;
    this.isFailing = false;
    for (const entry of this.#entries.values()) entry.update();
  }

  get needsSave(): boolean {
    return !this.#isCleared && [...this.#entries.values()].some(({ needsSave }) => needsSave);
  }

  get isAllSaved(): boolean {
    return ![...this.#entries.values()].some(({ isUnsaved }) => isUnsaved);
  }

  /** Has the progress been cleared since this was read, here or in another tab? Then it is never written again. */
  isCleared(storage = this.#storage): boolean {
    const mark = storage?.get(clearedMark(this.#storageKey));
    if (mark && this.#clearedMark !== undefined && mark !== this.#clearedMark) this.markCleared();
    if (storage) this.#clearedMark = mark;
    return this.#isCleared;
  }

  markCleared(): void {
    this.#isCleared = true;
  }

  /** Gives an entry, up to date. */
  open(id: string): Entry {
    return this.#pull(getOrAdd(this.#entries, id, () => this.#create(id)));
  }

  /** Forgets an entry, whose progress goes elsewhere. */
  forget({ path }: Entry): void {
    this.#entries.delete(path.slice(this.#prefix.length));
  }

  pathOf(id: string): string {
    return this.#prefix + id;
  }

  /** The ids of all that is stored or in memory. */
  ids(): string[] {
    const stored = (this.#storage?.keys(...Object.keys({ ...SAVE_PARTS, ...TOTALS_PARTS })) ?? [])
      .map(pathOf)
      .filter((path) => path.startsWith(this.#prefix))
      .map((path) => path.slice(this.#prefix.length));
    return [...new Set([...this.#entries.keys(), ...stored])];
  }

  /** What memory and storage hold under an id. It changes no entry. */
  read(id: string): Progress {
    return mergeProgress(
      this.#entries.get(id)?.progress ?? NO_PROGRESS,
      this.#pull(this.#create(id)).progress,
    );
  }

  /** Merges in the values of earlier releases, which may turn up at any time. */
  migrate(): void {
    const storage = this.#storage;
    if (!storage) return;
    for (const group of findOldValues(storage, this.#storageKey)) {
      const isRead = (key: string) =>
        this.#migrations.some(({ texts }) => texts.get(key) === storage.get(key));
      if (group.keys.every(isRead)) continue;
      // The texts first, so that a value which changes meanwhile is not removed.
      const texts = new Map(group.keys.map((key) => [key, storage.get(key)]));
      try {
        const targets = group.read().map(([id, progress]) => {
          const entry = this.open(id);
          entry.merge(progress);
          entry.update();
          return entry;
        });
        this.#migrations.push({ texts, targets });
      } catch {
        // Its key names no rule set, so no release wrote it.
      }
    }
  }

  /** Writes all that storage lacks, and gives the unfinished games that were deleted to stay within the limits. */
  save(isInUse: (path: string) => boolean): SavedGame[] {
    const storage = this.#storage;
    if (!storage || this.isCleared()) return [];
    let hasGrown = false;
    const write = (key: string, text: string | null) => {
      if (isOverLimit(storage, key, text)) return false;
      const isFinished = key.startsWith('finished:');
      hasGrown ||= isFinished || key.startsWith('games:') || !storage.get(key);
      const set = () => storage.set(key, text);
      if (isFinished) return set();
      const isWritten = set() || deleteFinishedUntil(storage, set);
      this.isFailing ||= !isWritten;
      return isWritten;
    };

    this.isFailing = false;
    for (const entry of this.#entries.values()) {
      entry.needsSave = false;
      if (entry.isUnsaved) entry.pull(storage).push(write);
      // At once, since the next entry may need the room.
      this.#migrations = this.#migrations.filter((migration) => !this.#finish(migration, storage));
    }
    return hasGrown ? evict(storage, isInUse) : [];
  }

  /** Frees the entries that storage holds whole, except those in use. */
  keepOnly(...inUse: Entry[]): void {
    for (const entry of this.#entries.values())
      if (!entry.isUnsaved && !inUse.includes(entry)) this.forget(entry);
  }

  #finish({ texts, targets }: Migration, storage: SafeStorage): boolean {
    if (targets.some(({ isUnsaved }) => isUnsaved)) return false;
    for (const [key, text] of texts) if (storage.get(key) === text) storage.set(key, null);
    return true;
  }

  #create(id: string): Entry {
    return new Entry(this.pathOf(id), isSave(id) ? SAVE_PARTS : TOTALS_PARTS);
  }

  #pull(entry: Entry): Entry {
    return this.#storage ? entry.pull(this.#storage) : entry;
  }
}
