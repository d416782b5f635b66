import { boardKind, directionIndex, MAX_SIZE, toBoard } from './board.js';
import { readCode, writeCode } from './code.js';
import { GameModel } from './model.js';
import { resolveRules } from './rules.js';
import { BLOCKED, slideCells } from './slide.js';
import type { Board, Direction, Rules, State } from './types.js';
import { parse } from './values.js';

const anyBoard = boardKind(2, MAX_SIZE, true);

/** Slides a board without spawning a tile. `gained` is the sum of the merged tiles. */
export function slide(board: Board, direction: Direction): { board: Board; moved: boolean; gained: number } {
  const rows = parse('board', anyBoard, board);
  const cells = rows.flat();
  const gained = slideCells(cells, rows.length, directionIndex(direction));
  return { board: toBoard(cells, rows.length), moved: gained !== BLOCKED, gained: Math.max(gained, 0) };
}

/** A game of 2048. A bad argument throws an error that names the cause, and changes nothing. */
export class Game {
  #match: GameModel;

  constructor(rules?: Rules) {
    this.#match = new GameModel(resolveRules(rules));
  }

  /**
   * Replays every move of a game code. That proves that the moves are legal and give this score under
   * `state.rules`; it doesn't prove that a person made them, or unaided.
   */
  static import(code: string): Game {
    const game = new Game();
    for (const reading = readCode(code); ;) {
      const step = reading.next();
      if (step.done) {
        game.#match = step.value;
        return game;
      }
    }
  }

  get state(): State {
    return this.#match.state;
  }

  /** Did the board change? */
  move(direction: Direction): boolean {
    return this.#match.move(directionIndex(direction)) !== BLOCKED;
  }

  /** Goes on after a win, while `status` is `won`. */
  keepPlaying(): void {
    this.#match.keepPlaying();
  }

  /** Takes back one move. False at the start of the game and at the last edit. */
  undo(): boolean {
    return this.#match.undo();
  }

  /** An edit: a board of the same size, with at least one tile. */
  setBoard(board: Board): void {
    this.#match.edit(board);
  }

  /** A URL-safe code of the rules, seed, moves, edits and assists. */
  export(): string {
    return writeCode(this.#match);
  }
}
