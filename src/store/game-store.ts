import { DIRECTIONS } from '../engine/board.js';
import type { GameModel, ReadonlyGame } from '../engine/model.js';
import type { Board, Direction } from '../engine/types.js';
import type { Seats } from '../storage/seats.js';
import { finishedGameOf, keptGamesOf, type Scene, snapshotOf, stateOf } from './describe.js';
import type { ElementState, GameEvent, GameListener, MoveSource } from './events.js';
import { type CopyKind, GameLibrary, type Receipt, type Save, type Setup } from './game-library.js';
import { endGame, makeEdit, makeMove, markFinishedReviewed, markReviewed, takeHint } from './play.js';
import { Reporter } from './reporter.js';
import type { FinishedGame, KeptGame, Replay, Snapshot, Stats, Trace, Turn } from './snapshot.js';

export type { CopyKind, Receipt, Save };

/** One widget's game: actions go in, events and snapshots come out. Nothing else gets at what it holds. */
export class GameStore {
  readonly #report: Reporter;
  readonly #library: GameLibrary;
  readonly #scene: Scene = { turn: { number: 0 }, autoplaying: false };
  #choices = 0;

  constructor(now: () => number) {
    this.#library = new GameLibrary(now, () => this.#report.outsideChanges());
    this.#report = new Reporter(this.#library, this.#scene);
  }

  /** Gives a function that ends the subscription. */
  subscribe(listener: GameListener): () => void {
    return this.#report.events.subscribe(listener);
  }

  get state(): ElementState {
    return stateOf(this.#library, this.#scene);
  }

  get snapshot(): Snapshot {
    return snapshotOf(this.#library, this.#scene);
  }

  /** The game on the board. */
  get game(): ReadonlyGame {
    return this.replay?.shown ?? this.#library.current.model;
  }

  get turn(): Turn {
    return this.#scene.turn;
  }

  get replay(): Replay | undefined {
    return this.#scene.replay;
  }

  get autoplaying(): boolean {
    return this.#scene.autoplaying;
  }

  get canMove(): boolean {
    return !this.replay && this.game.status === 'playing';
  }

  get canReview(): boolean {
    return !!this.replay || this.game.status === 'over';
  }

  /** The latest first. */
  get keptGames(): KeptGame[] {
    return keptGamesOf(this.#library);
  }

  /** The last one that has left the board. */
  get finishedGame(): FinishedGame | undefined {
    return finishedGameOf(this.#scene);
  }

  /** The progress of every rule set under the storage key. */
  get saves(): Save[] {
    return this.#library.saves;
  }

  get stats(): Stats {
    return this.#library.stats;
  }

  get today(): string {
    return this.#library.today;
  }

  /** For a daily game that is finished or untouched: how long until another takes its place. */
  get msToNextDate(): number | undefined {
    return this.#library.msToNextDate;
  }

  /** False also before there is a game. */
  get hasBegun(): boolean {
    return this.#library.hasBegun;
  }

  get needsSave(): boolean {
    return this.#library.needsSave;
  }

  get saveFailing(): boolean {
    return this.#library.saveFailing;
  }

  /** Gives a way to ask, after a wait, whether another game was chosen meanwhile. */
  watchChoices(): () => boolean {
    const before = this.#choices;
    return () => this.#choices !== before;
  }

  /** Switches to the game of this setup, if it is another. */
  use(setup: Setup): void {
    const { reason, hasOtherZone } = this.#library.use(setup);
    if (reason) this.#report.nextTurn(reason);
    else this.#report.outsideChanges();
    if (hasOtherZone) this.followDate();
    this.#library.shareWithNeighbours();
  }

  /** Takes a seat in a document. The page hears of any change at the next `use()`. */
  attach(seats: Seats | undefined): void {
    this.#library.attach(seats);
  }

  /** Saves, and gives up its seat. */
  detach(): void {
    this.#library.detach();
  }

  /** Takes in what other tabs have done. */
  sync(thorough = true): void {
    this.#library.sync(thorough);
    this.#report.outsideChanges();
  }

  save(): void {
    this.#library.save();
    this.#report.outsideChanges();
  }

  move(direction: Direction, source: MoveSource): boolean {
    const report = this.#catchUp() && makeMove(this.#library, direction, source);
    if (!report) return false;
    const { trace, gained, spawned, merges } = report;
    const events: GameEvent[] = [
      { type: 'move', detail: { direction, source, gained, spawned, state: this.state } },
    ];
    for (const tile of merges) events.push({ type: 'merge', detail: { ...tile, state: this.state } });
    if (this.game.hasJustWon) events.push({ type: 'win', detail: { state: this.state } });
    if (this.game.status === 'over') events.push(this.#gameOver());
    const { undone } = this.turn;
    this.#report.nextTurn(
      'move',
      { trace, gained, undone: undone?.direction === direction ? undone.next : undefined },
      events,
    );
    if (report.hasScored) this.#library.shareWithNeighbours();
    return true;
  }

  end(): boolean {
    if (!this.#catchUp() || !endGame(this.#library)) return false;
    this.#report.nextTurn('end', undefined, [this.#gameOver()]);
    this.#library.shareWithNeighbours();
    return true;
  }

  keepPlaying(): void {
    if (!this.#catchUp() || !this.#library.current.model.keepPlaying()) return;
    this.#library.touch();
    this.#report.change('continue');
  }

  undo(): boolean {
    if (!this.#catchUp()) return false;
    const { model } = this.#library.current;
    const direction = DIRECTIONS[model.log.at(-1)!];
    if (!model.undo()) return false;
    this.#library.touch();
    this.#report.nextTurn('undo', { undone: { direction, next: this.turn.undone } });
    return true;
  }

  /** Makes the move that was last undone again, as an ordinary move. */
  redo(source: MoveSource): void {
    const undone = this.#catchUp() && this.turn.undone;
    if (undone) this.move(undone.direction, source);
  }

  edit(board: Board): void {
    if (!this.#catchUp()) throw new Error('The board cannot be edited during a replay');
    makeEdit(this.#library, board);
    this.#report.nextTurn('edit');
  }

  showHint(direction: Direction): void {
    this.#scene.hint = direction;
    takeHint(this.#library);
    this.#report.change('assist');
  }

  setAutoplaying(on: boolean): void {
    if (on === this.autoplaying) return;
    this.#scene.autoplaying = on;
    this.#report.change('assist');
  }

  /** Notes that the player sees the review of what is on the board, or of a game that has left it. */
  markReviewed(finished?: ReadonlyGame): void {
    if (finished && finished !== this.#library.current.model) {
      if (markFinishedReviewed(this.#library, finished)) this.#report.change('assist');
      return;
    }
    const { replay } = this;
    if (replay) this.#scene.replay = { ...replay, reviewed: true };
    if (markReviewed(this.#library, replay?.whole)) this.save();
  }

  newGame(): void {
    this.#choose('new', () => this.#library.startNew());
  }

  /** Goes on with a kept game, in whatever version is kept by now. */
  resume(kept: KeptGame): void {
    this.sync();
    const game = this.#library.find(kept);
    if (game) this.#choose('load', () => this.#library.show(game));
  }

  /** Follows the snapshot's `wayBack`. */
  goBack(): void {
    this.sync();
    if (this.#library.wayBack) this.#choose('load', () => this.#library.goBack());
  }

  /** Plays on in a copy: from `importGame()`, or as a retry or a take-over. */
  import(game: GameModel, kind?: CopyKind): void {
    this.#choose('load', () => this.#library.import(game, kind));
  }

  /** For an imported game that came too late to be shown. */
  keepImport(game: GameModel): void {
    this.#library.keepImport(game);
  }

  /** Lets a finished or untouched daily game give way, if its date has passed. */
  followDate(): void {
    this.sync();
    if (!this.replay && this.msToNextDate === 0) this.#report.nextTurn(this.#library.ensureGame());
  }

  showReplay(replay: Replay, trace?: Trace): void {
    this.#scene.replay = replay;
    this.#report.nextTurn('load', { trace });
  }

  leaveReplay(): void {
    if (!this.replay) return;
    this.#scene.replay = undefined;
    this.#report.nextTurn('load');
  }

  clearBest(): void {
    this.sync();
    this.#library.clearRecords();
    this.#report.change('best');
    this.#library.shareWithNeighbours();
  }

  exportProgress(): string {
    return this.#library.export();
  }

  /** Merges in progress from outside. It yields wherever it may be interrupted. */
  *receive(saves: Save[]): Generator<void, Receipt> {
    const receipt = yield* this.#library.receive(saves);
    this.#report.nextTurn('load');
    this.#library.shareWithNeighbours();
    return receipt;
  }

  /** Brings the game as far as any tab has played it. False during a replay, when there is none to act on. */
  #catchUp(): boolean {
    if (!this.replay) this.sync(false);
    // Asked again, since a listener that hears of the other tab's game may start a replay.
    return !this.replay;
  }

  #choose(reason: 'new' | 'load', putOnBoard: () => void): void {
    this.sync();
    this.#choices++;
    this.#scene.replay = undefined;
    putOnBoard();
    this.#report.nextTurn(reason);
  }

  #gameOver(): GameEvent {
    return { type: 'gameover', detail: { newBest: this.snapshot.verdict === 'set', state: this.state } };
  }
}
