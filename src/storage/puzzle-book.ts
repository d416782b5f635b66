import {
  mergePuzzleResults,
  type PuzzleResult,
  type PuzzleResults,
  UNSOLVED,
} from '../progress/puzzle-results.js';
import { type Attempt, ATTEMPTS_FORMAT, PUZZLE_RESULTS_FORMAT } from './formats/puzzles.js';
import { puzzleResultsKey } from './puzzle-key.js';
import type { SafeStorage } from './safe-storage.js';

const MOST_ATTEMPTS = 20;
const LONGEST_ATTEMPT = 1000;

/** What a player has done in the puzzles of one storage key. What can't be written, or may not be, waits in memory. */
export class PuzzleBook {
  /** The last write didn't reach storage. */
  isFailing = false;
  readonly #storage: () => SafeStorage | undefined;
  readonly #resultsKey: string;
  readonly #attemptsKey: string;
  #results: PuzzleResults = new Map();
  /** Any other text in storage is someone else's work. */
  #seenText: string | null = null;
  #hasUnsavedResults = false;
  /** The latest last. */
  #unsavedAttempts: Attempt[] = [];

  constructor(storageKey: string, storage: () => SafeStorage | undefined) {
    this.#storage = storage;
    this.#resultsKey = puzzleResultsKey(storageKey);
    this.#attemptsKey = `attempts:${storageKey}`;
  }

  get results(): PuzzleResults {
    this.#readResults();
    return this.#results;
  }

  resultOf(key: string): PuzzleResult {
    return this.results.get(key) ?? UNSOLVED;
  }

  export(): string | undefined {
    return this.results.size ? PUZZLE_RESULTS_FORMAT.write(this.results) : undefined;
  }

  /** Damaged text throws, and adds nothing. */
  import(text: string): void {
    this.#add(PUZZLE_RESULTS_FORMAT.read(text));
  }

  record(key: string, news: Partial<PuzzleResult>): void {
    this.#add(new Map([[key, { ...UNSOLVED, ...news }]]));
  }

  attemptAt(key: string): Attempt | undefined {
    return this.#attempts.find(([other]) => other === key);
  }

  /** One with no moves takes the place of an earlier one, and is then forgotten. */
  keep(attempt: Attempt): void {
    this.#unsavedAttempts = [...this.#unsavedAttempts.filter(([key]) => key !== attempt[0]), attempt];
    this.save();
  }

  /** Writes all that storage lacks. */
  save(): void {
    const storage = this.#storage();
    this.#readResults();
    if (storage && this.#hasUnsavedResults) {
      const text = this.export()!;
      this.#hasUnsavedResults = !storage.set(this.#resultsKey, text);
      if (!this.#hasUnsavedResults) this.#seenText = text;
    }
    if (storage && this.#unsavedAttempts.length) {
      if (storage.set(this.#attemptsKey, ATTEMPTS_FORMAT.write(this.#attempts))) this.#unsavedAttempts = [];
    }
    this.isFailing = !!storage && (this.#hasUnsavedResults || this.#unsavedAttempts.length > 0);
  }

  get #attempts(): Attempt[] {
    const mine = this.#unsavedAttempts;
    const stored = this.#storage()?.read(this.#attemptsKey, ATTEMPTS_FORMAT) ?? [];
    return [...stored.filter(([key]) => !mine.some(([other]) => other === key)), ...mine]
      .filter(([, moves]) => moves && moves.length <= LONGEST_ATTEMPT)
      .slice(-MOST_ATTEMPTS);
  }

  #add(results: PuzzleResults): void {
    this.#results = mergePuzzleResults(this.results, results);
    this.#hasUnsavedResults ||= results.size > 0;
    this.save();
  }

  #readResults(): void {
    const storage = this.#storage();
    if (!storage || storage.get(this.#resultsKey) === this.#seenText) return;
    const stored = storage.read(this.#resultsKey, PUZZLE_RESULTS_FORMAT);
    this.#seenText = storage.get(this.#resultsKey);
    // Where all is gone, the visitor has cleared it on purpose. Else another tab may have written over something.
    if (!stored) return;
    this.#results = mergePuzzleResults(this.#results, stored);
    this.#hasUnsavedResults =
      this.#results.size > 0 && PUZZLE_RESULTS_FORMAT.write(this.#results) !== this.#seenText;
  }
}
