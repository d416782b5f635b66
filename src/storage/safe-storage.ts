import type { FormatError } from '../engine/envelope.js';

/** The part of `localStorage` that is used, beside its own keys. Any of it may throw. */
export interface Backend {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  removeItem(key: string): void;
}

export const PREFIX = 'game-2048:';
const MAX_ASIDE = 20;

/** Our share of an origin's storage. It never throws. */
export class SafeStorage {
  readonly #backend: () => Backend;
  readonly #onDamage: (error: FormatError) => void;
  /** Keys whose unreadable value could not be copied aside, and so must stay as they are. */
  readonly #locked = new Set<string>();

  constructor(backend: () => Backend, onDamage: (error: FormatError) => void) {
    this.#backend = backend;
    this.#onDamage = onDamage;
  }

  get(key: string): string | null {
    return this.getForeign(PREFIX + key);
  }

  /** Reads a key that is not one of ours. */
  getForeign(key: string): string | null {
    return this.#attempt((backend) => backend.getItem(key)) ?? null;
  }

  /** Null removes the key. Tells whether it worked. */
  set(key: string, text: string | null): boolean {
    if (this.#locked.has(key) && !this.#putAside(key)) return false;
    return this.#write(key, text);
  }

  /** Even an unreadable value, which `set` would keep. */
  remove(key: string): void {
    this.#locked.delete(key);
    this.#write(key, null);
  }

  /** Gives undefined if there is nothing, or nothing readable: that is moved aside, untouched. */
  read<Value>(key: string, reader: (text: string) => Value): Value | undefined {
    const text = this.get(key);
    try {
      return text === null ? undefined : reader(text);
    } catch (error) {
      this.#putAside(key);
      this.#onDamage(error as FormatError);
    }
  }

  /** Our keys, or only those that start with one of these kinds and a colon. */
  keys(...kinds: string[]): string[] {
    const starts = kinds.length ? kinds.map((kind) => `${PREFIX}${kind}:`) : [PREFIX];
    return (this.#attempt(Object.keys) ?? [])
      .filter((key) => starts.some((start) => key.startsWith(start)))
      .map((key) => key.slice(PREFIX.length));
  }

  #putAside(key: string): boolean {
    if (!this.#write(`aside:${Date.now()}:${key}`, this.get(key))) {
      this.#locked.add(key);
      return false;
    }
    this.#locked.delete(key);
    for (const old of this.keys('aside').sort().slice(0, -MAX_ASIDE)) this.#write(old, null);
    return this.#write(key, null);
  }

  #write(key: string, text: string | null): boolean {
    const written = this.#attempt((backend) => {
      if (text === null) backend.removeItem(PREFIX + key);
      else backend.setItem(PREFIX + key, text);
      return true;
    });
    return written ?? false;
  }

  #attempt<Result>(action: (backend: Backend) => Result): Result | undefined {
    try {
      return action(this.#backend());
    } catch {
      return undefined;
    }
  }
}
