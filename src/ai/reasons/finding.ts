// Why one move is worse than another, in facts that can be checked on the boards. docs/review.md defines each.
import type { Tile } from '../../engine/types.js';

export type Reason = 'risk' | 'corner' | 'merge' | 'order' | 'room' | 'line';

/** A new tile that ends the game after the worse move, and the tiles that it can join after the better one. */
export interface Match {
  value: number;
  tiles: Tile[];
}

/** What a sentence needs to know. Its `tiles` are on the board before the move. */
export type Finding = { tiles: Tile[] } & (
  | {
      reason: 'risk';
      how?: undefined;
      risk: number;
      riskAtOnce: number;
      lesserRisk: number;
      /** The new tiles that end the game at once after the worse move. */
      fatalValues: number[];
      match?: Match;
    }
  | { reason: 'corner'; how: 'keeps' | 'takes' }
  | { reason: 'merge'; how: 'joins' | 'lines up' | 'keeps'; isLarge: boolean }
  /** The worse move leaves no pair at all. `values` are those of the better move's pair, after the move. */
  | { reason: 'merge'; how: 'only pair'; isLarge: false; values: number[]; wasLinedUp: boolean }
  | { reason: 'order'; how: 'run'; isLarge: boolean }
  | { reason: 'order'; how: 'shuts in' }
  /** `values` are those of the two tiles after the move. A merge may give the worse move two others, `apart`. */
  | { reason: 'order'; how: 'beside'; values: number[]; apart: Tile[] }
  | { reason: 'room'; how?: undefined; moreCells: number }
  | { reason: 'line'; how: 'makes'; moves: number; value: number }
  | { reason: 'line'; how: 'clears'; moves: number; room: number; lesserRoom: number }
);
