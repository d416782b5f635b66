import { mergeProgress, NO_PROGRESS, type Progress } from '../progress/progress.js';
import { offerAfter } from '../progress/resume-target.js';
import type { SavedGame } from '../progress/saved-game.js';
import { readProgress, writeProgress } from './format.js';
import type { SafeStorage } from './safe-storage.js';

/** Each part has a stored key of its own, so that a move writes only what is short. They are written in this order. */
export type Parts = Record<string, (progress: Progress) => Partial<Progress>>;

export const SAVE_PARTS: Parts = {
  // It holds the current game too, so that no game is lost on its way from one key to the other.
  games: ({ games, tombstones }) => (games.length > 1 || tombstones.length ? { games, tombstones } : {}),
  current: ({ games }) => ({ games: games.slice(0, 1) }),
};

export const TOTALS_PARTS: Parts = {
  records: ({ records }) => ({ records }),
  results: ({ results, puzzles }) => ({ results, puzzles }),
  finished: ({ finished }) => ({ finished }),
};

/** What a part is made of, to be compared by identity. Every change to a list of games renews its tombstones. */
function sourcesOf(part: string, progress: Partial<Progress>): unknown[] {
  const { games = [], tombstones } = progress;
  return part === 'games' ? [tombstones, ...games.slice(1)] : Object.values(progress);
}

/** One save, or the totals of one rule set: in memory, and as last seen in storage. */
export class Entry {
  progress = NO_PROGRESS;
  /** Storage may lack some of it. */
  isUnsaved = false;
  /** It has been changed since the last attempt to write it. */
  needsSave = false;
  /** Its stored keys, without their parts. */
  readonly path: string;
  readonly #parts: Parts;
  /** Any other text in storage is someone else's work. */
  readonly #texts: Record<string, string | null> = {};
  readonly #sources: Record<string, unknown[]> = {};

  constructor(path: string, parts: Parts) {
    this.path = path;
    this.#parts = parts;
  }

  update(changes?: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    this.isUnsaved = this.needsSave = true;
  }

  /** A game that the merge takes off the board is offered back, like any that is displaced. */
  merge(theirs: Progress, onEvict?: (games: SavedGame[]) => void): void {
    const before = this.progress.games;
    this.progress = mergeProgress(this.progress, theirs, onEvict);
    const [current, ...kept] = this.progress.games;
    if (kept.some(({ model }) => model === before[0]?.model)) current.offer = offerAfter(before, current);
  }

  /** Merges in what others have written. */
  pull(storage: SafeStorage): this {
    const found: Progress[] = [];
    for (const part in this.#parts) {
      const key = `${part}:${this.path}`;
      const text = storage.get(key);
      if (text === this.#texts[part]) continue;
      const stored = storage.read(key, readProgress);
      // They may have written over something of ours. But what is gone was deleted on purpose.
      if (stored && part in this.#texts) this.isUnsaved = true;
      if (stored) found.unshift(stored);
      this.#texts[part] = text;
      delete this.#sources[part];
    }
    // As one, or a game that is in both would take the board and leave it again.
    if (found.length) this.merge(found.reduce((a, b) => mergeProgress(a, b)));
    return this;
  }

  /** Writes the parts that differ from what was last seen, up to the first that fails. */
  push(write: (key: string, text: string | null) => boolean): void {
    this.isUnsaved = !Object.entries(this.#parts).every(([part, pick]) => {
      const picked = pick(this.progress);
      const sources = sourcesOf(part, picked);
      if (sources.every((source, index) => source === this.#sources[part]?.[index]) && part in this.#sources)
        return true;
      const text = writeProgress(picked);
      if (text !== this.#texts[part] && !write(`${part}:${this.path}`, text)) return false;
      this.#texts[part] = text;
      this.#sources[part] = sources;
      return true;
    });
  }
}
