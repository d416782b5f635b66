import { dateAt, nextDateAt } from '../../engine/dates.js';
import type { Services } from '../../loading/services.js';
import { type PuzzleResult, puzzleStatsOf } from '../../progress/puzzle-results.js';
import type { PuzzleBook } from '../../storage/puzzle-book.js';
import type { Stats } from '../../store/snapshot.js';
import { type Collection, latestDate } from './collections.js';

export const todayIn = ({ config }: Services): string => dateAt(Date.now(), config().timeZone);

/** A collection of puzzles, and how far the player has got in it. */
export class Series {
  readonly collection: Collection;
  readonly book: PuzzleBook;
  readonly isDaily: boolean;
  readonly #services: Services;

  constructor(collection: Collection, book: PuzzleBook, services: Services) {
    this.collection = collection;
    this.book = book;
    this.isDaily = collection.kind === 'daily';
    this.#services = services;
  }

  get today(): string {
    return latestDate(todayIn(this.#services));
  }

  get msToNextDate(): number {
    const now = Date.now();
    return nextDateAt(now, this.#services.config().timeZone) - now;
  }

  /** By id. A date that lies ahead counts too, since a device further east may have solved it. */
  get results(): Map<string, PuzzleResult> {
    const { collection } = this;
    const { results } = this.book;
    if (this.isDaily) return new Map([...results].filter(([key]) => key.includes('-')));
    const ids = collection.ids().filter((id) => results.has(collection.keyOf(id)));
    return new Map(ids.map((id) => [id, results.get(collection.keyOf(id))!]));
  }

  get stats(): Stats {
    return puzzleStatsOf(this.results, this.today);
  }

  get firstUnsolved(): string | undefined {
    const { results } = this;
    const ids = this.isDaily ? [this.today] : this.collection.ids();
    return ids.find((id) => !results.get(id)?.stars);
  }

  /** What opens where nothing else is asked for. */
  get usual(): string | undefined {
    return this.isDaily ? this.today : (this.firstUnsolved ?? this.collection.ids()[0]);
  }

  /** Where Next leads. After the last, that is one which was passed over. */
  after(id: string): string | undefined {
    const following = !this.isDaily && this.collection.ids().find((other) => Number(other) > Number(id));
    const next = following || this.firstUnsolved;
    return next === id ? undefined : next;
  }
}
