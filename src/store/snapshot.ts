import type { Direction } from '../engine/types.js';
import type { SavedGame } from '../persistence/formats.js';
import type { ElementState } from './events.js';

/** Where each tile went in one move. */
export type Trace = [from: number, to: number, merged: boolean][];

/** What is on the board since one change. A new object means a new board. */
export interface Turn {
  number: number;
  trace?: Trace;
  gained?: number;
}

/** An unfinished game that the player may take back. */
export interface Offer {
  game: SavedGame;
  moves: number;
}

/** All that there is to show of a widget's game. Later changes leave it as it is. */
export interface Snapshot extends ElementState {
  turn: Turn;
  canMove: boolean;
  canUndo: boolean;
  /** An edit or autoplay has had a hand in the game. */
  assisted: boolean;
  replaying: boolean;
  newBest: boolean;
  /** The AI's advice for this turn, if the player asked for it. */
  hint?: Direction;
  offers: Offer[];
  saveFailing: boolean;
}
