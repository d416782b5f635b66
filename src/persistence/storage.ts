import type { FormatError } from '../engine/envelope.js';

/** The part of `localStorage` that is used, beside its own keys. Any of it may throw. */
export interface Backend {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

const PREFIX = 'game-2048:';
const MAX_ASIDE = 20;

/** Storage that never throws. What it can't write, or may not, it remembers. */
export interface SafeStorage {
  /** The last write didn't reach the backend. */
  failing: boolean;
  get(key: string): string | null;
  set(key: string, text: string | null): void;
  /** Gives undefined if there is nothing, or nothing readable: that is moved aside, untouched. */
  read<T>(key: string, decode: (text: string) => T): T | undefined;
  /** Of the keys that start with `kind`, keeps the `count` whose `age` sorts last. */
  prune(kind: string, count: number, age: (key: string) => string): void;
}

/** Without a backend, everything lives in memory. */
export function createStorage(backend?: () => Backend, onDamage?: (error: FormatError) => void): SafeStorage {
  /** Each text stands in for `over`, so that it gives way when another tab does manage to write. */
  const memory = new Map<string, [text: string | null, over: string | null | undefined]>();
  /** Keys whose unreadable value could not be copied aside, and so must stay as they are. */
  const locked = new Set<string>();

  function attempt<T>(action: (store: Backend) => T): T | undefined {
    try {
      return backend && action(backend());
    } catch {
      return undefined;
    }
  }

  const stored = (key: string) => attempt((store) => store.getItem(PREFIX + key));

  /** Did it reach the backend? */
  function write(key: string, text: string | null): boolean {
    const written =
      !locked.has(key) &&
      attempt((store) => {
        if (text === null) store.removeItem(PREFIX + key);
        else store.setItem(PREFIX + key, text);
        return true;
      });
    if (written || (text === null && !backend)) memory.delete(key);
    else memory.set(key, [text, stored(key)]);
    return !!written;
  }

  const storage: SafeStorage = {
    failing: false,

    get(key) {
      const text = stored(key);
      const remembered = memory.get(key);
      return remembered && remembered[1] === text ? remembered[0] : (text ?? null);
    },

    set(key, text) {
      storage.failing = !write(key, text) && !!backend;
    },

    read(key, decode) {
      const text = storage.get(key);
      if (text === null) return;
      try {
        return decode(text);
      } catch (error) {
        storage.set(`aside:${Date.now()}:${key}`, text);
        if (storage.failing) locked.add(key);
        storage.set(key, null);
        storage.prune('aside:', MAX_ASIDE, (aside) => aside);
        onDamage?.(error as FormatError);
      }
    },

    prune(kind, count, age) {
      const written = (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
      const byAge = [...new Set([...memory.keys(), ...written])]
        .filter((key) => key.startsWith(kind))
        .map((key) => [age(key), key]);
      for (const [, key] of byAge.sort().slice(0, -count)) write(key, null);
    },
  };
  return storage;
}
