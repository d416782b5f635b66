import { bringToFront } from '../progress/game-list.js';
import { mergeProgress, NO_PROGRESS, type Progress, readyToMeet } from '../progress/progress.js';
import { mergeResults, NO_RESULTS, type Results } from '../progress/results.js';
import { isBegun, type SavedGame } from '../progress/saved-game.js';
import { offerAfter } from '../progress/way-back.js';
import { type Address, nameAt } from './address.js';
import type { ProgressStorage, StoredSave, WriteOutcome } from './progress-storage.js';
import type { SeatHolder, Seats } from './seats.js';

/** Where a widget keeps its progress. */
export interface Place {
  /** Of the storage key and the rule set. */
  name: string;
  /** None under `no-save`. */
  storage?: ProgressStorage;
  /** Those of the widget's document. None while it is in no document, or doesn't save. */
  seats?: Seats;
  /** Its own progress is neither stored nor kept, as for a puzzle. That of other rule sets still is. */
  isFleeting?: boolean;
}

const withoutGames = (progress: Progress): Progress => ({ ...progress, games: [], retired: [] });

/** Tells whether two accounts hold the same, without writing them out. */
const outline = ({ games, records }: Progress): string =>
  JSON.stringify([games.map(({ id, stints }) => [id, stints.at(-1)]), records.score, records.tile]);

/**
 * Keeps one widget's progress in step with storage, other tabs and its neighbours, always by the one merge.
 * What can't be written, or may not be, waits in memory and is merged in when it can.
 */
export class ProgressTracker implements SeatHolder {
  /** Of the results, it holds only those that storage may lack. */
  progress = NO_PROGRESS;
  /** There is something new to write. */
  needsSave = false;
  /** The last write didn't reach storage. */
  failing = false;
  #place: Place = { name: '' };
  #seat = 0;
  #stored?: StoredSave;
  /** Storage lacks some of `progress`. */
  #isUnsaved = false;
  /** The player has done something here since this seat was opened. */
  #isInUse = false;
  /** Progress of other rule sets and seats that storage lacks. */
  readonly #unsaved = new Map<Address, Progress>();
  readonly #onOutsideChange: () => void;
  /** Set while progress from outside is merged in. */
  #onGivingWay?: (games: SavedGame[]) => void;

  /** `onOutsideChange` hears of changes that come from a neighbour, not from a call of the owner's. */
  constructor(onOutsideChange: () => void) {
    this.#onOutsideChange = onOutsideChange;
  }

  get place(): Place {
    return this.#place;
  }

  get address(): Address {
    return `${this.#seat}:${this.#place.name}`;
  }

  get results(): Results {
    return mergeResults(this.#stored?.readResults() ?? NO_RESULTS, this.progress.results);
  }

  get isAllSaved(): boolean {
    return !(this.#isUnsaved && !this.#place.isFleeting) && !this.#unsaved.size;
  }

  /** Notes a change of the player's. */
  update(changes: Partial<Progress> = {}): void {
    this.progress = { ...this.progress, ...changes };
    this.needsSave = this.#isUnsaved = this.#isInUse = true;
  }

  /** Switches to the progress of another rule set, or of a lower seat. */
  open(place: Place): void {
    const switchesStorage = place.storage !== this.#place.storage;
    this.leave();
    const isWorthKeeping = this.#isUnsaved || (!place.storage && this.#isInUse);
    if (isWorthKeeping && !this.#place.isFleeting) this.#unsaved.set(this.address, this.progress);
    this.#enter(place);
    const waiting = this.#takeUnsaved();
    this.progress = mergeProgress(waiting ?? NO_PROGRESS, this.#readAround());
    this.#isUnsaved = !!waiting;
    this.needsSave = switchesStorage && this.#unsaved.size + Number(!!waiting) > 0;
    this.#isInUse = false;
  }

  /** Takes the progress along to a document, into storage or out of it. A game that is begun stays on the board. */
  carryTo(place: Place): void {
    const before = { address: this.address, storage: this.#place.storage };
    const switchesStorage = place.storage !== before.storage;
    // First, since saving takes in what other tabs have written.
    this.leave();
    const mine = switchesStorage ? { ...this.progress, results: this.results } : this.progress;
    const known = this.#stored;
    this.#enter(place, switchesStorage ? undefined : this.#seat);
    const isWhereItWas = !switchesStorage && this.address === before.address;
    if (isWhereItWas) this.#stored = known;

    const waiting = this.#takeUnsaved();
    this.#isUnsaved ||= !!waiting;
    const theirs = mergeProgress(waiting ?? NO_PROGRESS, this.#readAround());
    const [front, back] = isBegun(mine.games[0]) || !theirs.games.length ? [mine, theirs] : [theirs, mine];
    if (!isWhereItWas) bringToFront(front, back);
    this.progress = mergeProgress(mine, theirs);
    if (switchesStorage) {
      this.needsSave = this.#isUnsaved = true;
      this.failing = false;
    }
  }

  /** Saves, and frees the seat. */
  leave(): void {
    const { name, seats } = this.#place;
    this.save();
    seats?.release(name, this.#seat);
    this.#place = { ...this.#place, seats: undefined };
  }

  /** Merges in what another tab has written. Before a move, a quick look is enough. */
  sync({ thorough }: { thorough: boolean }): void {
    const stored = this.#place.seats && this.#stored?.readIfChanged({ thorough });
    if (!stored) return;
    this.#absorb(stored);
    // The other tab may have written over something. But where all is gone, the visitor has cleared it on purpose.
    const hasAnything = stored.games.length > 0 || stored.records.tile > 0;
    if (!hasAnything || outline(stored) === outline(this.progress)) return;
    this.#isUnsaved = true;
    // Not at once for a save that gave way to others: two tabs could push each other's out for ever.
    this.needsSave ||= stored.games.length > 0;
  }

  /**
   * Merges in progress from outside, for any rule set and seat, and gives the games that gave way to it. It comes after
   * all that is here, or a full list might drop a game of its that would stay if it came again.
   */
  receive(address: Address, given: Progress): SavedGame[] {
    const gaveWay: SavedGame[] = [];
    const isShown = address === this.address;
    if (isShown) this.sync({ thorough: true });
    const [mine, theirs] = readyToMeet(isShown ? this.progress : this.#allAt(address), given);
    this.#onGivingWay = (games) => gaveWay.push(...games);
    if (isShown) {
      this.progress = mine;
      this.#absorb(theirs);
      this.#isUnsaved = this.#isInUse = true;
      this.#saveHere();
    } else {
      this.#unsaved.set(address, mergeProgress(mine, theirs, this.#onGivingWay));
      if (nameAt(address) === this.#place.name) this.#absorb(withoutGames(theirs));
      this.#saveElsewhere(address);
    }
    this.#onGivingWay = undefined;
    this.needsSave = true;
    return gaveWay;
  }

  /** Writes all that storage lacks, also what failed before. */
  save(): void {
    this.needsSave = false;
    for (const address of [...this.#unsaved.keys()]) this.#saveElsewhere(address);
    this.#saveHere();
  }

  #saveHere(): void {
    const stored = this.#place.seats && this.#stored;
    if (!stored || !this.#isUnsaved) return;
    this.sync({ thorough: true });
    const outcome = this.#write(stored, this.address, this.progress);
    this.needsSave = false;
    this.failing = outcome === 'failed';
    this.#isUnsaved = outcome !== 'written';
    if (!this.#isUnsaved && this.progress.results.size)
      this.progress = { ...this.progress, results: NO_RESULTS };
  }

  /** All progress whose address `isWanted`, stored or not, in the order of the addresses. */
  collect(isWanted: (address: Address) => boolean): [Address, Progress][] {
    const { storage } = this.#place;
    const addresses = new Set([this.address, ...this.#unsaved.keys(), ...(storage?.addresses() ?? [])]);
    return [...addresses]
      .filter(isWanted)
      .sort()
      .map((address) => [address, this.#allAt(address)]);
  }

  shareWithNeighbours(): void {
    const { name, seats } = this.#place;
    for (const neighbour of seats?.neighboursOf(name, this) ?? []) neighbour.hear(this.progress);
  }

  hear(progress: Progress): void {
    this.#absorb(withoutGames(progress));
    this.#onOutsideChange();
  }

  seatFreed(): void {
    const { name, seats } = this.#place;
    if (this.#isInUse || !seats || seats.lowestFree(name) > this.#seat) return;
    this.open(this.#place);
    this.#onOutsideChange();
  }

  #enter(place: Place, wantedSeat?: number): void {
    this.#place = place;
    this.#seat = place.seats?.claim(place.name, this, wantedSeat) ?? wantedSeat ?? 0;
    this.#stored = place.isFleeting ? undefined : place.storage?.saveAt(this.address);
  }

  /** What memory and storage hold of one seat. */
  #allAt(address: Address): Progress {
    const seat = this.#place.storage?.saveAt(address);
    const stored = seat
      ? { ...seat.readIfChanged({ thorough: true })!, results: seat.readResults() }
      : NO_PROGRESS;
    const inMemory = address === this.address ? this.progress : this.#unsaved.get(address);
    return mergeProgress(inMemory ?? NO_PROGRESS, stored);
  }

  #takeUnsaved(): Progress | undefined {
    const waiting = this.#unsaved.get(this.address);
    this.#unsaved.delete(this.address);
    return waiting;
  }

  /** What storage and the neighbours know of this seat. */
  #readAround(): Progress {
    const { name, seats } = this.#place;
    const shared = (seats?.neighboursOf(name, this) ?? [])
      .slice(0, 1)
      .map(({ progress }) => withoutGames(progress));
    return shared.reduce(
      (a, b) => mergeProgress(a, b),
      this.#stored?.readIfChanged({ thorough: true }) ?? NO_PROGRESS,
    );
  }

  /** A game that the merge takes off the board is offered back, like any that is displaced. */
  #absorb(theirs: Progress): void {
    const before = this.progress.games;
    const [shown] = before;
    this.progress = mergeProgress(this.progress, theirs, this.#onGivingWay);
    const [current, ...kept] = this.progress.games;
    const isDisplaced = current?.model !== shown?.model && kept.some(({ model }) => model === shown.model);
    if (isDisplaced) current.offer = offerAfter(before, current);
  }

  #saveElsewhere(address: Address): void {
    const { storage, seats } = this.#place;
    if (!storage || !seats) return;
    const stored = storage.saveAt(address);
    const merged = mergeProgress(this.#unsaved.get(address)!, stored.readIfChanged({ thorough: true })!);
    if (this.#write(stored, address, merged) === 'written') this.#unsaved.delete(address);
  }

  #write(stored: StoredSave, address: Address, progress: Progress): WriteOutcome {
    const { storage, seats } = this.#place;
    const before = stored.growth();
    const outcome = stored.write(progress);
    if (stored.growth() === before) return outcome;
    const gaveWay = storage!.limits.dropSurplusSaves((other) => other === address || seats!.isTaken(other));
    this.#onGivingWay?.(gaveWay);
    return outcome;
  }
}
