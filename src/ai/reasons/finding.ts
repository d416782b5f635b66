// Why one move is worse than another, in facts that can be checked on the boards. docs/review.md defines each.
import type { Tile } from '../../engine/types.js';

export type Reason = 'risk' | 'corner' | 'merge' | 'order' | 'room';

/** What a sentence needs to know. Its `tiles` are on the board before the move. */
export type Finding = { tiles: Tile[] } & (
  | { reason: 'risk'; risk: number; riskAtOnce: number; lesserRisk: number }
  | { reason: 'corner' }
  | { reason: 'merge'; how: 'joins' | 'lines up' | 'keeps' }
  | { reason: 'order'; shutsIn: boolean }
  | { reason: 'room'; moreCells: number }
);
