import { DIRECTIONS, tileAt } from '../engine/board.js';
import type { GameModel } from '../engine/model.js';
import { BLOCKED } from '../engine/slide.js';
import type { Board } from '../engine/types.js';
import {
  type ChangeReason,
  type ElementState,
  createQueue,
  type GameEvent,
  type MoveSource,
} from './events.js';
import type { Play } from './formats.js';
import { createKeeper, type Keeper } from './keeper.js';
import { afterMove, offeredBack, withImport, withResumed } from './plays.js';

/** Where each tile went in one move. */
export type Trace = [from: number, to: number, merged: boolean][];

/** What is on the board since one change. A new object means a new board. */
export interface Turn {
  number: number;
  trace?: Trace;
  gained?: number;
}

/** One widget's game: every action on it, and the events that tell of them. */
export class Session {
  readonly events = createQueue();
  readonly keeper: Keeper;
  turn: Turn = { number: 0 };
  autoplaying = false;
  /** The position of a replay, shown in place of the game. */
  replayed?: GameModel;

  constructor(now: () => number) {
    this.keeper = createKeeper(now, (reason) =>
      reason === 'best' ? this.#tell(reason) : this.#turn(reason),
    );
  }

  get play(): Play {
    return this.keeper.plays[0];
  }

  get match(): GameModel {
    return this.replayed ?? this.play.match;
  }

  get canMove(): boolean {
    return !this.replayed && this.match.status === 'playing';
  }

  /** Unfinished games that the player may take back. */
  get offers(): Play[] {
    return this.replayed ? [] : offeredBack(this.keeper.plays);
  }

  get state(): ElementState {
    const [best, bestTile] = this.keeper.records;
    return { ...this.match.state, best, bestTile, autoplaying: this.autoplaying };
  }

  move(direction: number, source: MoveSource): boolean {
    const match = this.#ownMatch();
    if (!match) return false;
    const { keeper, play } = this;
    const { score, won } = match;
    const trace: Trace = [];
    const spawned = match.move(direction, (...step) => trace.push(step));
    if (spawned === BLOCKED) return false;

    if (source === 'autoplay') match.assist(source);
    keeper.update(afterMove(keeper.plays));
    const gained = match.score - score;
    const [best, , clearings] = keeper.records;
    const counts = play.imported || match.assisted ? 0 : 1;
    play.newBest ||= counts * match.score > best;

    keeper.setRecords([counts * match.score, counts * match.topTile, clearings], () => {
      const event = (type: GameEvent['type'], detail?: object) =>
        ({ type, detail: { ...detail, state: this.state } }) as GameEvent;
      const tile = (cell: number) => tileAt(match.cells, match.rules.size, cell);
      const events = [
        event('move', { direction: DIRECTIONS[direction], source, gained, spawned: tile(spawned) }),
        ...trace.flatMap(([, to, merged]) => (merged ? event('merge', tile(to)) : [])),
      ];
      if (match.won && !won) events.push(event('win'));
      if (match.status === 'over') events.push(event('gameover', { newBest: play.newBest }));
      this.#turn('move', { trace, gained }, events);
    });
    return true;
  }

  newGame(): void {
    this.keeper.sync();
    this.replayed = undefined;
    this.keeper.startGame();
    this.#turn('new');
  }

  resume(play: Play): void {
    this.keeper.update(withResumed(this.keeper.plays, play));
    this.#turn('load');
  }

  keepPlaying(): void {
    if (!this.#ownMatch()?.keepPlaying()) return;
    this.keeper.update();
    this.#tell('continue');
  }

  undo(): boolean {
    if (!this.#ownMatch()?.undo()) return false;
    this.keeper.update();
    this.#turn('undo');
    return true;
  }

  edit(board: Board): void {
    const match = this.#ownMatch();
    if (!match) throw new Error('The board cannot be edited during a replay');
    match.edit(board);
    this.keeper.update();
    this.#turn('edit');
  }

  import(match: GameModel): void {
    this.keeper.sync();
    this.replayed = undefined;
    this.keeper.update(withImport(this.keeper.plays, match));
    this.#turn('load');
  }

  /** Shows a position of a replay, or the game again. */
  show(match?: GameModel, trace?: Trace): void {
    this.replayed = match;
    this.#turn('load', { trace });
  }

  noteHint(): void {
    this.match.assist('hint');
    this.keeper.update();
    this.#tell('assist');
  }

  setAutoplaying(on: boolean): void {
    if (on === this.autoplaying) return;
    this.autoplaying = on;
    this.#tell('assist');
  }

  clearBest(): void {
    const { keeper } = this;
    keeper.sync();
    keeper.setRecords([0, 0, keeper.records[2] + 1], () => this.#tell('best'));
  }

  /** The game to act on, as far as any tab has played it. There is none during a replay. */
  #ownMatch(): GameModel | undefined {
    if (this.replayed) return;
    this.keeper.sync();
    return this.replayed ? undefined : this.match;
  }

  #turn(reason: ChangeReason, turn?: Omit<Turn, 'number'>, before?: GameEvent[]): void {
    this.turn = { ...turn, number: this.turn.number + 1 };
    this.#tell(reason, before);
  }

  #tell(reason: ChangeReason, before: GameEvent[] = []): void {
    this.events.send([...before, { type: 'gamechange', detail: { reason, state: this.state } }]);
  }
}
