import type { GameModel, ReadonlyGame } from '../engine/model.js';
import { isClassic } from '../engine/variant.js';
import { gamesSeenThrough } from '../progress/disclosure.js';
import { timeAfter, withCurrent } from '../progress/game-list.js';
import { isOwn, standsIn } from '../progress/ownership.js';
import { NO_PROGRESS, type Progress } from '../progress/progress.js';
import { clearRecords, type Records } from '../progress/records.js';
import { type Stats, statsOf } from '../progress/results.js';
import { isBegun, isUnfinished, type SavedGame, savedGameOf } from '../progress/saved-game.js';
import { touch, versionOf } from '../progress/versions.js';
import { gameToGoBackTo } from '../progress/way-back.js';
import { type Address, nameAt, ruleSetName } from '../storage/address.js';
import { writeExport } from '../storage/formats/progress.js';
import type { Seats } from '../storage/seats.js';
import { type Place, ProgressTracker } from '../storage/tracker.js';
import { Calendar, type DateRules } from './calendar.js';
import type { KeptGame, PuzzleInPlay, WayBack } from './snapshot.js';

/** Which games a widget plays, and where it keeps them. */
export interface Setup extends Omit<Place, 'name'>, DateRules {
  storageKey: string;
  /** May a variant that the player took over on another page come onto the board? */
  welcomesVariants?: boolean;
  puzzle?: PuzzleInPlay;
  /** As they are stored, for an export. */
  puzzleResults?: () => string | undefined;
}

/** The progress of one rule set, for the widget in one seat. */
export type Save = [Address, Progress];

/** How a player comes by a copy: from a replay, or from the review of a game of their own. */
export type CopyKind = 'takeover' | 'retry';

/** What became of progress from outside. */
export interface Receipt {
  isStored: boolean;
  /** How many unfinished games, of either side, there was no room for. */
  gaveWay: number;
}

/** One widget's games: which of them is on the board, and what becomes of the one that it displaces. */
export class GameLibrary {
  readonly now: () => number;
  readonly #tracker: ProgressTracker;
  #setup!: Setup;
  #calendar!: Calendar;
  #hasImportedVariant = false;

  constructor(now: () => number, onOutsideChange: () => void) {
    this.now = now;
    this.#tracker = new ProgressTracker(onOutsideChange);
  }

  get setup(): Setup {
    return this.#setup;
  }

  get progress(): Progress {
    return this.#tracker.progress;
  }

  get current(): SavedGame {
    return this.progress.games[0];
  }

  get records(): Records {
    return this.progress.records;
  }

  get stats(): Stats {
    return this.#setup.puzzle?.stats ?? statsOf(this.#tracker.results, this.today);
  }

  get hasBegun(): boolean {
    return !!this.current && isBegun(this.current);
  }

  get needsSave(): boolean {
    return this.#tracker.needsSave;
  }

  get saveFailing(): boolean {
    return this.#tracker.failing;
  }

  get today(): string {
    return this.#calendar.today;
  }

  /** The date that the current game counts for. */
  get dateOfGame(): string {
    return this.#calendar.dateOf(this.current);
  }

  /** Only a daily game that is finished or untouched gives way to the next date's. 0 if that has come. */
  get msToNextDate(): number | undefined {
    const { current } = this;
    if (!this.#calendar.isDaily || current.imported || isUnfinished(current)) return;
    const due = this.#dueGame;
    return due === current || due?.model.status === 'over' ? this.#calendar.msToNextDate : 0;
  }

  get resumable(): SavedGame[] {
    return this.#allowedGames.slice(1).filter(isUnfinished);
  }

  get wayBack(): WayBack | undefined {
    const { current } = this;
    const game = gameToGoBackTo(this.#allowedGames);
    if (!game) return current.imported ? { moves: 0, isOwn: true, isEssential: true } : undefined;
    // The date has changed under the player, who would else find their game gone without a word.
    const date = this.dailyDateOf(game) === this.dateOfGame ? undefined : this.dailyDateOf(game);
    return { moves: game.model.moves, isOwn: isOwn(game), isEssential: standsIn(current) || !!date, date };
  }

  dailyDateOf(game: SavedGame): string | undefined {
    return this.#calendar.isDaily && isOwn(game) ? this.#calendar.dateOf(game) : undefined;
  }

  /** Gives a reason if the listeners must hear of it, whether or not another game is on the board. */
  use(setup: Setup): { reason?: 'new' | 'load'; hasOtherZone: boolean } {
    const hasOtherZone = setup.timeZone !== this.#setup?.timeZone;
    const tracker = this.#tracker;
    const before = tracker.place;
    const { storage, seats, isFleeting, puzzle } = setup;
    const name = isFleeting ? `puzzle ${puzzle?.name}` : ruleSetName(setup.storageKey, setup.ruleSet);
    const place = { name, storage, seats, isFleeting };
    if (place.name !== before.name) {
      tracker.sync({ thorough: true });
      if (this.current?.imported) this.goBack();
      this.#adopt(setup);
      tracker.open(place);
      if (puzzle) tracker.update({ games: [savedGameOf(puzzle.firstGame)] });
      return { reason: this.ensureGame(), hasOtherZone };
    }
    this.#adopt(setup);
    const shown = this.current;
    if (storage !== before.storage || seats !== before.seats) tracker.carryTo(place);
    // The saved game that has come onto the board may be an earlier date's.
    if (this.current.id !== shown.id || this.showsBarredGame) this.ensureGame();
    return { reason: storage === before.storage ? undefined : 'load', hasOtherZone };
  }

  attach(seats: Seats | undefined): void {
    this.use({ ...this.#setup, seats: this.#setup.storage && seats });
  }

  detach(): void {
    this.#tracker.leave();
  }

  sync(thorough: boolean): void {
    this.#tracker.sync({ thorough });
  }

  save(): void {
    this.#tracker.save();
  }

  shareWithNeighbours(): void {
    this.#tracker.shareWithNeighbours();
  }

  /** A second attempt, or an unwelcome variant. A merge can bring one onto the board, or make one of the game that is there. */
  get showsBarredGame(): boolean {
    return !this.#allows(this.current) && this.#dueGame !== this.current;
  }

  /** Puts the game that is due on the board. Nothing is saved until it is played. */
  ensureGame(): 'new' | 'load' {
    const { current, progress } = this;
    const due = this.#dueGame;
    if (!due || due !== current)
      this.#tracker.progress = { ...progress, ...withCurrent(progress, due ?? this.#calendar.freshGame()) };
    return due ? 'load' : 'new';
  }

  /** Nothing if it is on the board already, or gone. */
  find({ id, version }: KeptGame): SavedGame | undefined {
    if (versionOf(this.current) === version) return;
    const { resumable } = this;
    return resumable.find((game) => versionOf(game) === version) ?? resumable.find((game) => game.id === id);
  }

  /** Makes a game the current one, by the player's choice. */
  show(game: SavedGame): void {
    this.#tracker.update(withCurrent(this.progress, game, this.now()));
    this.touch();
  }

  startNew(): void {
    this.show(this.#calendar.newGame());
  }

  goBack(): void {
    this.show(gameToGoBackTo(this.#allowedGames) ?? this.#calendar.freshGame());
  }

  import(model: GameModel, kind?: CopyKind): void {
    this.#hasImportedVariant ||= !isClassic(model.rules);
    const retried = kind === 'retry' || undefined;
    this.show({ ...savedGameOf(model), imported: true, takenAt: kind && model.moves, retried });
  }

  /** The player's games that they would look ahead in through `seen`. */
  gamesSeenThrough(seen: ReadonlyGame): SavedGame[] {
    return gamesSeenThrough(seen, this.progress.games, !this.#setup.ruleSet.seed);
  }

  markLookedAhead(marked: SavedGame[]): void {
    if (!marked.length) return;
    const games = this.progress.games.map((game) =>
      marked.includes(game) ? { ...game, lookedAhead: true } : game,
    );
    this.#tracker.update({ games });
  }

  /** It counts as the game that was displaced last. */
  keepImport(model: GameModel): void {
    const game = { ...savedGameOf(model), imported: true };
    touch(game, timeAfter(this.progress));
    this.current.touchedAt = game.touchedAt + 1;
    this.#tracker.receive(this.#tracker.address, { ...NO_PROGRESS, games: [game] });
  }

  /** Notes that the current game has changed. */
  touch(changes?: Partial<Progress>): void {
    touch(this.current, timeAfter(this.progress, this.now()));
    this.#tracker.update(changes);
  }

  clearRecords(): void {
    this.#tracker.update({ records: clearRecords(this.records, this.now()) });
  }

  get saves(): Save[] {
    const ownNames = JSON.stringify([this.#setup.storageKey]).replace(/]$/, ',');
    return this.#tracker.collect((address) => nameAt(address).startsWith(ownNames));
  }

  export(): string {
    return writeExport(this.saves, this.#setup.puzzleResults?.());
  }

  *receive(saves: Save[]): Generator<void, Receipt> {
    const tracker = this.#tracker;
    const gaveWay = new Set<string>();
    const take = ([address, progress]: Save) => {
      // One that gave way to an earlier save of this file is back.
      for (const { id } of progress.games) gaveWay.delete(id);
      for (const { id } of tracker.receive(address, progress)) gaveWay.add(id);
    };
    const waiting = new Set(saves);
    for (const save of saves) {
      if (nameAt(save[0]) === tracker.place.name) continue;
      take(save);
      waiting.delete(save);
      yield;
    }
    // What is on the board comes last and all at once, so that no move can fall between its change and its event.
    const shown = this.current.model;
    waiting.forEach(take);
    tracker.save();
    // A daily game that was being played past midnight stays on the board.
    if (this.current.model !== shown || this.showsBarredGame) this.ensureGame();
    return { isStored: tracker.isAllSaved, gaveWay: gaveWay.size };
  }

  /** The current game, and the kept ones that may take its place. */
  get #allowedGames(): SavedGame[] {
    return this.progress.games.filter((game, index) => index === 0 || this.#allows(game));
  }

  get #dueGame(): SavedGame | undefined {
    return this.#calendar.dueGame(this.progress.games.filter((game) => this.#isWelcome(game)));
  }

  #allows(game: SavedGame): boolean {
    return this.#isWelcome(game) && this.#calendar.allows(game, this.progress.games);
  }

  #isWelcome({ model: { rules, assists } }: SavedGame): boolean {
    const isAskedFor = this.#setup.welcomesVariants || this.#hasImportedVariant;
    return isAskedFor || !assists.includes('takeover') || isClassic(rules);
  }

  #adopt(setup: Setup): void {
    this.#setup = setup;
    this.#calendar = new Calendar(setup, this.now, () => this.#tracker.results);
  }
}
