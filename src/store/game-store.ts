import { DIRECTIONS, tileAt } from '../engine/board.js';
import type { GameModel } from '../engine/model.js';
import { BLOCKED } from '../engine/slide.js';
import type { Board, Direction } from '../engine/types.js';
import type { SavedGame } from '../persistence/formats.js';
import { afterMove, offeredBack, withImport, withResumed } from '../persistence/game-list.js';
import { createGameSaves, type GameSaves } from '../persistence/game-saves.js';
import {
  type ChangeReason,
  type ElementState,
  EventQueue,
  type GameEvent,
  type MoveSource,
} from './events.js';
import type { Snapshot, Trace, Turn } from './snapshot.js';

/** A game that is being watched, and the position in it that is shown. */
export interface Replay {
  whole: GameModel;
  shown: GameModel;
}

/** One widget's game: actions go in, events and snapshots come out. */
export class GameStore {
  readonly events = new EventQueue();
  readonly saves: GameSaves;
  turn: Turn = { number: 0 };
  autoplaying = false;
  replay?: Replay;
  #hint?: Direction;
  #latestChoice = 0;

  constructor(now: () => number) {
    this.saves = createGameSaves(now, (reason) =>
      reason === 'best' ? this.#tell(reason) : this.#nextTurn(reason),
    );
  }

  /** The game on the board. */
  get model(): GameModel {
    return this.replay?.shown ?? this.#current.model;
  }

  get canMove(): boolean {
    return !this.replay && this.model.status === 'playing';
  }

  get state(): ElementState {
    const { score, tile } = this.saves.records;
    return { ...this.model.state, best: score, bestTile: tile, autoplaying: this.autoplaying };
  }

  get snapshot(): Snapshot {
    const { model, replay, saves } = this;
    const offered = replay ? [] : offeredBack(saves.games);
    return {
      ...this.state,
      turn: this.turn,
      canMove: this.canMove,
      canUndo: !replay && model.canUndo,
      assisted: model.assisted,
      replaying: !!replay,
      newBest: !!this.#current.newBest,
      hint: this.#hint,
      offers: offered.map((game) => ({ game, moves: game.model.moves })),
      saveFailing: saves.failing,
    };
  }

  move(direction: Direction, source: MoveSource): boolean {
    const model = this.#modelToActOn();
    if (!model) return false;
    const { saves } = this;
    const game = this.#current;
    const before = { score: model.score, won: model.won };
    const trace: Trace = [];
    const spawned = model.move(DIRECTIONS.indexOf(direction), (...step) => trace.push(step));
    if (spawned === BLOCKED) return false;

    if (source === 'autoplay') model.assist('autoplay');
    saves.update(afterMove(saves.games));
    const gained = model.score - before.score;
    const setsRecords = !game.imported && !model.assisted;
    game.newBest ||= setsRecords && model.score > saves.records.score;
    const records = setsRecords
      ? { ...saves.records, score: model.score, tile: model.topTile }
      : saves.records;

    saves.setRecords(records, () => {
      const tile = (cell: number) => tileAt(model.cells, model.rules.size, cell);
      const events: GameEvent[] = [
        { type: 'move', detail: { direction, source, gained, spawned: tile(spawned), state: this.state } },
      ];
      for (const [, to, merged] of trace) {
        if (merged) events.push({ type: 'merge', detail: { ...tile(to), state: this.state } });
      }
      if (model.won && !before.won) events.push({ type: 'win', detail: { state: this.state } });
      if (model.status === 'over') {
        events.push({ type: 'gameover', detail: { newBest: !!game.newBest, state: this.state } });
      }
      this.#nextTurn('move', { trace, gained }, events);
    });
    return true;
  }

  newGame(): void {
    this.beginChoice();
    this.saves.sync();
    this.replay = undefined;
    this.saves.startGame();
    this.#nextTurn('new');
  }

  resume(game: SavedGame): void {
    this.saves.update(withResumed(this.saves.games, game));
    this.#nextTurn('load');
  }

  keepPlaying(): void {
    if (!this.#modelToActOn()?.keepPlaying()) return;
    this.saves.update();
    this.#tell('continue');
  }

  undo(): boolean {
    if (!this.#modelToActOn()?.undo()) return false;
    this.saves.update();
    this.#nextTurn('undo');
    return true;
  }

  edit(board: Board): void {
    const model = this.#modelToActOn();
    if (!model) throw new Error('The board cannot be edited during a replay');
    model.edit(board);
    this.saves.update();
    this.#nextTurn('edit');
  }

  import(model: GameModel): void {
    this.beginChoice();
    this.saves.sync();
    this.replay = undefined;
    this.saves.update(withImport(this.saves.games, model));
    this.#nextTurn('load');
  }

  /** Notes that a game has been asked for. Gives a way to tell, once it has loaded, whether it is still the latest. */
  beginChoice(): () => boolean {
    const choice = ++this.#latestChoice;
    return () => choice === this.#latestChoice;
  }

  showReplay(replay: Replay, trace?: Trace): void {
    this.replay = replay;
    this.#nextTurn('load', { trace });
  }

  leaveReplay(): void {
    if (!this.replay) return;
    this.replay = undefined;
    this.#nextTurn('load');
  }

  showHint(direction: Direction): void {
    this.#hint = direction;
    this.model.assist('hint');
    this.saves.update();
    this.#tell('assist');
  }

  setAutoplaying(on: boolean): void {
    if (on === this.autoplaying) return;
    this.autoplaying = on;
    this.#tell('assist');
  }

  clearBest(): void {
    const { saves } = this;
    saves.sync();
    saves.setRecords({ score: 0, tile: 0, clearings: saves.records.clearings + 1 }, () => this.#tell('best'));
  }

  get #current(): SavedGame {
    return this.saves.games[0];
  }

  /** The game as far as any tab has played it. There is none to act on during a replay. */
  #modelToActOn(): GameModel | undefined {
    if (!this.replay) this.saves.sync();
    // Asked again, since a listener that hears of the other tab's game may start a replay.
    return this.replay ? undefined : this.model;
  }

  #nextTurn(reason: ChangeReason, turn?: Omit<Turn, 'number'>, before?: GameEvent[]): void {
    this.turn = { ...turn, number: this.turn.number + 1 };
    this.#hint = undefined;
    this.#tell(reason, before);
  }

  #tell(reason: ChangeReason, before: GameEvent[] = []): void {
    this.events.send([...before, { type: 'gamechange', detail: { reason, state: this.state } }]);
  }
}
