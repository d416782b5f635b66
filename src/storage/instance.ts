import { bringToFront } from '../progress/game-list.js';
import { mergeProgress, NO_PROGRESS, type Progress } from '../progress/progress.js';
import { isBegun } from '../progress/saved-game.js';
import { Entry } from './entry.js';
import { saveId } from './keys.js';
import type { Repository } from './repository.js';

/** The widgets of one document that save. */
export type Page = Set<Instance>;

interface Names {
  /** None while there is no game to save. */
  saveName?: string;
  totalsName: string;
}

/** One widget among those of a page with the same key and rules. Each has its own save, and they share their totals. */
export class Instance {
  save = new Entry('', {});
  totals = new Entry('', {});
  /** None while the widget is in no document, or doesn't save. */
  page?: Page;
  /** The player has done something here, so it keeps its save when an earlier one comes free. */
  isInUse = false;
  readonly repository: Repository;
  readonly #names: Names;
  readonly #onOutsideChange: () => void;
  #index = 0;

  constructor(repository: Repository, names: Names, onOutsideChange: () => void) {
    this.repository = repository;
    this.#names = names;
    this.#onOutsideChange = onOutsideChange;
  }

  /** Takes its own index if that is free, and else the lowest. A game that is begun comes along, and stays on the board. */
  join(page: Page | undefined, { hasOtherStorage }: { hasOtherStorage: boolean }): void {
    const { repository, save } = this;
    this.page = page?.add(this);
    const index = this.#isTaken(this.#index) ? this.#lowestFreeIndex : this.#index;
    const moves = hasOtherStorage || index !== this.#index;
    if (moves) repository.forget(save);
    repository.migrate();
    this.#open(index);
    const [mine, theirs] = [save.progress, this.save.progress];
    if (!moves || !mine.games.length || save === this.save) return;
    if (isBegun(mine.games[0])) bringToFront(mine, theirs);
    else bringToFront(theirs, mine);
    this.save.update(mergeProgress(mine, theirs));
  }

  leave(): void {
    const { page } = this;
    page?.delete(this);
    this.page = undefined;
    // Not at once: an element that is only being moved comes straight back.
    void Promise.resolve().then(() => page?.forEach((other) => other.#takeLowerIndex()));
  }

  /** Merges in what other tabs have written. */
  pull(): void {
    const { storage } = this.repository;
    if (this.page && storage) for (const entry of [this.save, this.totals]) entry.pull(storage);
  }

  /** Is this save on the screen of any widget of the page? */
  readonly isShown = (path: string): boolean => [...(this.page ?? [])].some(({ save }) => save.path === path);

  /** Through memory, so that it works at once, and with full storage too. */
  shareTotals(): void {
    for (const other of this.#neighbours) {
      this.totals.merge(other.totals.progress);
      other.totals.progress = this.totals.progress;
      other.#onOutsideChange();
    }
  }

  /** All progress under the storage key by id, with what other widgets of the page have yet to write. */
  readAll(isWanted: (id: string) => boolean = () => true): Map<string, Progress> {
    const all = new Map<string, Progress>();
    const repositories = [this, ...this.#others].map(({ repository }) => repository);
    for (const repository of repositories.filter(
      (other) => other.pathOf('') === this.repository.pathOf(''),
    )) {
      for (const id of repository.ids().filter(isWanted))
        all.set(id, mergeProgress(all.get(id) ?? NO_PROGRESS, repository.read(id)));
    }
    return all;
  }

  get #others(): Instance[] {
    return [...(this.page ?? [])].filter((other) => other !== this && !other.repository.isCleared());
  }

  /** Those with the same key and rules. */
  get #neighbours(): Instance[] {
    return this.#others.filter(({ totals }) => totals.path === this.totals.path);
  }

  #isTaken(index: number): boolean {
    const path = this.repository.pathOf(saveId(index, this.#names.saveName ?? ''));
    return this.#others.some(({ save }) => save.path === path);
  }

  get #lowestFreeIndex(): number {
    let index = 0;
    while (this.#isTaken(index)) index++;
    return index;
  }

  #open(index: number): void {
    const { saveName, totalsName } = this.#names;
    this.#index = index;
    if (saveName) this.save = this.repository.open(saveId(index, saveName));
    this.totals = this.repository.open(totalsName);
    for (const other of this.#neighbours) this.totals.merge(other.totals.progress);
  }

  #takeLowerIndex(): void {
    const index = this.#lowestFreeIndex;
    if (this.isInUse || index >= this.#index) return;
    this.#open(index);
    this.#onOutsideChange();
  }
}
