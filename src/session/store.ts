import { getOrAdd } from '../platform/maps.js';
import type { SavedGame } from '../progress/saved-game.js';
import { writeExport } from '../storage/format.js';
import type { Page } from '../storage/instance.js';
import { Repository } from '../storage/repository.js';
import type { SafeStorage } from '../storage/safe-storage.js';
import { EventQueue } from './events.js';
import type { Mode } from './mode.js';
import { Session, type WidgetState } from './session.js';
import type { Replay, Turn } from './snapshot.js';

/** Which game a widget plays, and where it keeps it. */
export interface Setup {
  storageKey: string;
  mode: Mode;
  /** None under `no-save`. */
  storage?: SafeStorage;
  /** None while the widget is in no document, or doesn't save. */
  page?: Page;
  welcomesVariants?: boolean;
  /** The page has asked for autoplay, which therefore outlasts a session. */
  autoplay?: boolean;
}

const identityOf = ({ saveName, ruleSet }: Mode): string => JSON.stringify([saveName, ruleSet]);

/** Holds a widget's session, and replaces it when the storage key or the rules change. */
export class Store implements WidgetState {
  /** There from the first `use()` on. */
  session!: Session;
  readonly now: () => number;
  readonly events = new EventQueue();
  turn: Turn = { number: 0 };
  replay?: Replay;
  choices = 0;
  /** By storage key. Those of earlier keys may hold what could not be written. */
  readonly #repositories = new Map<string, Repository>();
  #keyLifetime = new AbortController();

  constructor(now: () => number) {
    this.now = now;
  }

  /** Ends the work in flight for this storage key. */
  get keySignal(): AbortSignal {
    return this.#keyLifetime.signal;
  }

  get needsSave(): boolean {
    return (
      !!this.session.instance.page && [...this.#repositories.values()].some(({ needsSave }) => needsSave)
    );
  }

  use({ storageKey, mode, storage, page, welcomesVariants = false, autoplay = false }: Setup): void {
    const old: Session | undefined = this.session;
    const isCleared = this.#repositories.get(storageKey)?.isCleared(storage);
    if (isCleared) {
      this.#repositories.delete(storageKey);
      this.replay = undefined;
      this.choices++;
    }
    const repository = getOrAdd(this.#repositories, storageKey, () => new Repository(storageKey));
    // From here on, it notices a clearing.
    repository.isCleared(storage);
    const hasOtherKey = repository !== old?.instance.repository;
    const isNew = hasOtherKey || identityOf(mode) !== identityOf(old.mode);
    const hasOtherStorage = isNew || storage !== repository.storage;
    const rejoins = hasOtherStorage || page !== old.instance.page;

    if (isNew) old?.dispose();
    if (old && rejoins) this.detach();
    if (old && hasOtherKey) {
      this.#keyLifetime.abort(
        new Error(
          `The ${isCleared ? 'progress was cleared' : 'storage key has changed'}, so nothing was imported`,
        ),
      );
      this.#keyLifetime = new AbortController();
    }
    if (isNew) old?.instance.repository.keepOnly();
    for (const each of this.#repositories.values()) each.storage = storage;

    const session = (this.session = isNew ? new Session(this, repository, mode) : old);
    const hasOtherDate = !isNew && mode.dateOf && mode.today !== session.mode.today;
    Object.assign(session, { mode, welcomesVariants });
    if (isNew) session.autoplaying = autoplay && !!old?.autoplaying;
    const reason = rejoins && this.#join(page, hasOtherStorage);
    if (isNew && reason) session.nextTurn(reason);
    else session.reportOutsideChanges(hasOtherStorage ? 'load' : undefined);
    if (hasOtherDate) session.followDate();
    session.instance.shareTotals();
  }

  /** Takes an instance index in a document. The listeners hear of any change at the next `use()`. */
  attach(page: Page): void {
    if (this.session.instance.repository.storage) this.#join(page, false);
  }

  /** Saves, and frees the widget's instance index. */
  detach(): void {
    this.write();
    this.session.instance.leave();
  }

  /** Takes in what other tabs have done, those of earlier releases too. */
  sync(): void {
    const { instance } = this.session;
    if (instance.page) instance.repository.migrate();
    this.session.sync();
  }

  save(): void {
    this.write();
    this.session.sync();
  }

  /** Writes all that storage lacks, and tells no listener. Gives the unfinished games that there was no room for. */
  write(): SavedGame[] {
    const { page, isShown, save, totals } = this.session.instance;
    if (!page) return [];
    return [...this.#repositories.values()].flatMap((repository) => {
      const evicted = repository.save(isShown);
      repository.keepOnly(save, totals);
      return evicted;
    });
  }

  /** The next `use()` of this storage key starts afresh. */
  markCleared(storageKey: string): void {
    this.#repositories.get(storageKey)?.markCleared();
  }

  exportProgress(): string {
    return writeExport(this.session.instance.readAll());
  }

  /** Gives a way to ask, after a wait, whether another game was chosen meanwhile. */
  watchChoices(): () => boolean {
    const before = this.choices;
    return () => this.choices !== before;
  }

  #join(page: Page | undefined, hasOtherStorage: boolean): 'new' | 'load' | undefined {
    const { session } = this;
    const shown: SavedGame | undefined = session.current;
    session.instance.join(page, { hasOtherStorage });
    return session.followMerge(shown);
  }
}
