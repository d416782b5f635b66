// What the store hands out: plain values, through which nothing in it can be changed.
import type { GameModel, ReadonlyGame } from '../engine/model.js';
import type { Board, Direction, GameRules } from '../engine/types.js';
import type { Variant } from '../engine/variant.js';
import type { Stats } from '../progress/results.js';
import type { RecordVerdict } from '../progress/scoring.js';
import type { ElementState } from './events.js';

export type { Stats };

/** Where each tile went in one move. */
export type Trace = [from: number, to: number, merged: boolean][];

/** What is on the board since one change. A new object means a new board. */
export interface Turn {
  readonly number: number;
  readonly trace?: Trace;
  readonly gained?: number;
  readonly undone?: UndoneMove;
}

/** The move that was last undone, and those that had followed it. */
export interface UndoneMove {
  readonly direction: Direction;
  readonly next?: UndoneMove;
}

/** What a game that is not the player's own is called. These are message keys too. */
export type CopyName = 'imported' | 'takenOver' | 'retried';

/** A game that has left the board, and can still be reviewed and shared. */
export interface FinishedGame {
  model: ReadonlyGame;
  assisted: boolean;
  copy?: CopyName;
}

/** A game that is being watched, and the position in it that is shown. */
export interface Replay {
  readonly whole: ReadonlyGame;
  readonly shown: ReadonlyGame;
  /** The player has seen its review. */
  readonly reviewed?: boolean;
  /** With this, it plays at once, and at this pace. */
  readonly stepMs?: number;
}

/** An open puzzle, as the store sees it. It keeps its own results, and the game that is under way. */
export interface PuzzleInPlay {
  /** Differs for each opening. */
  readonly name: string;
  readonly firstGame: GameModel;
  readonly stats: Stats;
  /** Null for a game that is not this puzzle, such as an imported one. */
  stateOf(state: Omit<ElementState, 'puzzle'>): ElementState['puzzle'];
  /** Hears of each change before the page does. */
  follow(game: ReadonlyGame, state: ElementState): void;
}

/** An unfinished game that the player may go back to. */
export interface KeptGame {
  id: string;
  /** Tells apart two versions of one game that went different ways. */
  version: string;
  board: Board;
  rules: GameRules;
  score: number;
  moves: number;
  /** Of a daily game. */
  date?: string;
  copy?: CopyName;
  assisted: boolean;
}

/** The game that the status line leads back to. */
export interface WayBack {
  moves: number;
  isOwn: boolean;
  /** It is shown even where the page has left out the `new` control, or draws only the board. */
  isEssential: boolean;
  /** Of a daily game of another date than the one on the board. */
  date?: string;
}

/** All that there is to show of a widget's game. Later changes leave it as it is. */
export interface Snapshot extends ElementState {
  variant: Variant;
  turn: Turn;
  canMove: boolean;
  /** May the player edit it, where the page allows cheating? */
  canEdit: boolean;
  hasJustWon: boolean;
  /** An edit or autoplay has had a hand in the game. */
  assisted: boolean;
  copy?: CopyName;
  replaying: boolean;
  verdict: RecordVerdict;
  /** The AI's advice for this turn, if the player asked for it. */
  hint?: Direction;
  wayBack?: WayBack;
  /** The date of a daily game that is not today's. */
  otherDate?: string;
  /** Null with no limit. */
  movesLeft: number | null;
  /** Once a daily game is over. `msToNext` is 0 when the next puzzle is there. */
  daily?: { streak: number; msToNext: number };
  saveFailing: boolean;
}
