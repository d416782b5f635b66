import { type Cells, editParser, sumOfTiles, toBoard } from './board.js';
import { BLOCKED, isDeadPosition, isStuck, slideCells, type TileTracker } from './slide.js';
import { createSpawner, type Spawner } from './spawn.js';
import type { Assist, Board, Ending, GameRules, State, Status } from './types.js';
import { parse } from './values.js';
import { type Variant, variantOf } from './variant.js';

/** A position to replay from: the start, an edit, or a periodic snapshot that keeps undo quick. */
export interface Checkpoint {
  moves: number;
  score: number;
  won: boolean;
  edited: boolean;
  cells: Cells;
}

/** All there is to know about a game, beside its rules. */
export interface History {
  /** The direction of each move since the first checkpoint. */
  log: number[];
  checkpoints: Checkpoint[];
  assists: Assist[];
  /** A win has stopped the game, for now or for good. */
  halted: boolean;
  /** How many moves have been taken back. */
  undos?: number;
  /** The page has ended the game, for good. */
  ended?: boolean;
}

export const ASSISTS: Assist[] = ['undo', 'hint', 'autoplay', 'edit', 'takeover'];

const CHECKPOINT_INTERVAL = 1024;

export const NO_CELL = -2;

/** A game that is only to be looked at. */
export type ReadonlyGame = Readonly<
  Omit<GameModel, 'move' | 'keepPlaying' | 'undo' | 'end' | 'edit' | 'assist'>
>;

/** One game and its history. It trusts its arguments; `Game` and the store check them. */
export class GameModel implements History {
  readonly rules: GameRules;
  readonly variant: Variant;
  log: number[] = [];
  checkpoints: Checkpoint[] = [];
  assists: Assist[] = [];
  halted = false;
  undos = 0;
  ended = false;
  cells: Cells = [];
  score = 0;
  moves = 0;
  won = false;
  /** The latest move was the one that won. */
  hasJustWon = false;
  readonly #spawn: Spawner;

  constructor(rules: GameRules, history?: History) {
    this.rules = rules;
    this.variant = variantOf(rules);
    this.#spawn = createSpawner(rules, this.variant.tiles);
    if (history) {
      this.log = history.log;
      this.checkpoints = history.checkpoints;
      this.assists = history.assists;
      this.undos = history.undos ?? 0;
      this.ended = history.ended ?? false;
      this.#replay(history.halted);
    } else {
      this.#place(this.#startingCells(), false);
    }
  }

  get ending(): Ending | null {
    const { afterWin, maxMoves } = this.rules;
    // A board is empty only while it waits for a puzzle.
    if (isStuck(this.cells, this.variant) && this.topTile) return 'stuck';
    if (this.halted && afterWin === 'stop') return 'win';
    // After a win, since joining the last two tiles is how such a game is won.
    if (isDeadPosition(this.cells, this.variant)) return 'stuck';
    if (this.moves === maxMoves) return 'moves';
    return this.ended ? 'host' : null;
  }

  get status(): Status {
    if (this.ending) return 'over';
    return this.halted ? 'won' : 'playing';
  }

  get undosLeft(): number | null {
    const { maxUndos } = this.rules;
    return maxUndos === 'none' ? null : maxUndos - this.undos;
  }

  get topTile(): number {
    return Math.max(...this.cells);
  }

  /** An edit or autoplay has had a hand in it, so it sets no records. Undo and hints only show in `assists`. */
  get assisted(): boolean {
    return this.assists.includes('edit') || this.assists.includes('autoplay');
  }

  get canUndo(): boolean {
    if (this.ended || this.undosLeft === 0) return false;
    const last = this.#lastCheckpoint;
    return last.moves < this.moves || (!last.edited && this.checkpoints.length > 1);
  }

  get state(): State {
    const { rules, score, topTile, moves, status, won, ending, undosLeft, assists } = this;
    const position = rules.position?.map((row) => [...row]) ?? null;
    const board = toBoard(this.cells, this.variant.grid);
    return {
      board,
      score,
      topTile,
      moves,
      status,
      won,
      ending,
      undosLeft,
      assists: [...assists],
      rules: { ...rules, position },
    };
  }

  /** Gives the cell of the new tile, NO_CELL in a game with no spawn, or BLOCKED. */
  move(direction: number, track?: TileTracker): number {
    const isStopped = this.halted || this.ended || this.moves === this.rules.maxMoves;
    const spawned =
      isStopped || isDeadPosition(this.cells, this.variant) ? BLOCKED : this.#step(direction, track);
    if (spawned !== BLOCKED) {
      this.log.push(direction);
      if (this.moves - this.#lastCheckpoint.moves >= CHECKPOINT_INTERVAL) {
        this.checkpoints.push(this.checkpoint(false));
      }
    }
    return spawned;
  }

  keepPlaying(): boolean {
    const waiting = this.halted && this.status === 'won';
    if (waiting) this.halted = false;
    return waiting;
  }

  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.#lastCheckpoint.moves === this.moves) this.checkpoints.pop();
    this.log.pop();
    this.undos++;
    this.#replay(false);
    this.assist('undo');
    return true;
  }

  /** False if it was over already. */
  end(): boolean {
    if (this.status === 'over') return false;
    this.ended = true;
    return true;
  }

  edit(board: Board): void {
    const cells = parse('board', editParser(this.variant.grid), board).flat();
    // Undo can't reach the earlier of two edits in a row, so it isn't worth keeping.
    if (this.#lastCheckpoint.edited && this.#lastCheckpoint.moves === this.moves) this.checkpoints.pop();
    this.#place(cells, true);
    this.halted = this.hasJustWon = false;
    this.assist('edit');
  }

  assist(kind: Assist): void {
    this.assists = ASSISTS.filter((assist) => assist === kind || this.assists.includes(assist));
  }

  clone(): GameModel {
    const { rules, log, checkpoints, assists, halted, undos, ended } = this;
    return new GameModel(rules, {
      log: [...log],
      checkpoints: [...checkpoints],
      assists,
      halted,
      undos,
      ended,
    });
  }

  /** Did this game go through all the moves and edits of `earlier`, as far as both remember them? */
  continues(earlier: ReadonlyGame): boolean {
    if (earlier.moves > this.moves) return false;
    const from = Math.max(this.checkpoints[0].moves, earlier.checkpoints[0].moves);
    const movesOf = ({ log, checkpoints: [first] }: ReadonlyGame) =>
      log.slice(from - first.moves, earlier.moves - first.moves).join('');
    // An edit right after the last move of `earlier` may still be to come there.
    const editsOf = ({ checkpoints }: ReadonlyGame, until: number) =>
      JSON.stringify(checkpoints.filter(({ edited, moves }) => edited && moves >= from && moves < until));
    const last = earlier.checkpoints.at(-1)!;
    const until = earlier.moves + Number(last.edited && last.moves === earlier.moves);
    return movesOf(this) === movesOf(earlier) && editsOf(this, until) === editsOf(earlier, until);
  }

  /** The current position, as a checkpoint. */
  checkpoint(edited: boolean): Checkpoint {
    return { moves: this.moves, score: this.score, won: this.won, edited, cells: [...this.cells] };
  }

  get #lastCheckpoint(): Checkpoint {
    return this.checkpoints.at(-1)!;
  }

  #startingCells(): Cells {
    const { position, startTiles } = this.rules;
    const cells = position?.flat() ?? [...this.variant.grid.blank];
    if (position && sumOfTiles(cells)) return cells;
    for (let tile = 0; tile < startTiles; tile++) this.#spawn(cells, -tile);
    return cells;
  }

  #place(cells: Cells, edited: boolean): void {
    this.cells = cells;
    if (this.rules.scoring === 'sum') this.score = sumOfTiles(cells);
    this.checkpoints.push(this.checkpoint(edited));
  }

  #step(direction: number, track?: TileTracker): number {
    const { cells, rules, variant } = this;
    const gained = slideCells(cells, variant, direction, track);
    if (gained === BLOCKED) return BLOCKED;
    this.moves++;
    const spawned = variant.spawns.length ? this.#spawn(cells, this.moves) : NO_CELL;
    // Merges leave the sum of the board as it was.
    const points = rules.scoring === 'sum' ? (cells[spawned] ?? 0) : gained;
    // Past this, a score could no longer be stored exactly.
    this.score = Math.min(this.score + points, Number.MAX_SAFE_INTEGER);
    const { target } = rules;
    this.hasJustWon = !this.won && target !== 'none' && cells.some((value) => value >= target);
    if (this.hasJustWon) {
      this.won = true;
      this.halted = rules.afterWin !== 'continue';
    }
    return spawned;
  }

  /** Finds the position at the end of the log, from the last checkpoint. */
  #replay(halted: boolean): void {
    const { moves, score, won, cells } = this.#lastCheckpoint;
    this.moves = moves;
    this.score = score;
    this.won = won;
    this.hasJustWon = false;
    this.cells = [...cells];
    const movesBeforeLog = this.checkpoints[0].moves;
    for (const direction of this.log.slice(moves - movesBeforeLog)) this.#step(direction);
    this.halted = halted;
  }
}
