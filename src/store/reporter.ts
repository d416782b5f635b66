import type { GameModel } from '../engine/model.js';
import { looksTheSame, NO_RECORDS, type Records } from '../progress/records.js';
import type { SavedGame } from '../progress/saved-game.js';
import { type Scene, stateOf } from './describe.js';
import { type ChangeReason, EventQueue, type GameEvent } from './events.js';
import type { GameLibrary } from './game-library.js';
import type { Turn } from './snapshot.js';

/** Brings the scene up to date with each change, and tells the listeners of it. */
export class Reporter {
  readonly events = new EventQueue();
  readonly #library: GameLibrary;
  readonly #scene: Scene;
  #last: { game?: SavedGame; model?: GameModel; records: Records } = { records: NO_RECORDS };

  constructor(library: GameLibrary, scene: Scene) {
    this.#library = library;
    this.#scene = scene;
  }

  /** For a change of the board. `before` are the events that come ahead of `gamechange`. */
  nextTurn(reason: ChangeReason, turn?: Omit<Turn, 'number'>, before?: GameEvent[]): void {
    this.#scene.turn = { ...turn, number: this.#scene.turn.number + 1 };
    this.#scene.hint = undefined;
    this.change(reason, before);
  }

  change(reason: ChangeReason, before: GameEvent[] = []): void {
    const { current, records, setup } = this.#library;
    const { game, model } = this.#last;
    if (model !== current.model && model?.status === 'over' && model.moves) this.#scene.finished = game;
    this.#last = { game: current, model: current.model, records };
    const state = stateOf(this.#library, this.#scene);
    setup.puzzle?.follow(current.model, state);
    // Until the first puzzle has come, there is no game to tell of.
    if (setup.isFleeting && !setup.puzzle) return;
    this.events.send([...before, { type: 'gamechange', detail: { reason, state } }]);
  }

  /** Tells of what has changed without an action of this widget's. */
  outsideChanges(): void {
    const library = this.#library;
    if (!library.current) return this.nextTurn(library.ensureGame());
    if (library.showsBarredGame) library.ensureGame();
    if (library.current.model !== this.#last.model) this.nextTurn('load');
    else if (!looksTheSame(library.records, this.#last.records)) this.change('best');
  }
}
