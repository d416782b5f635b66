import type { Cells } from '../engine/board.js';
import { sumOf } from '../engine/range.js';
import type { Variant } from '../engine/variant.js';
import { emptyCellsOf, slid } from './reasons/slid.js';

/** With this much room a board is as safe as it gets. */
const AMPLE_ROOM = 8;
/** Room comes and goes with every merge, so a move shows the mean of this many, up to itself. */
const SMOOTHED_OVER = 5;

/** From 0 for a board that is stuck to 1, by the cells that are empty or that the next move could empty. */
export function safetyOf(cells: Cells, variant: Variant): number {
  const roomAfter = (move: number) => emptyCellsOf(slid(cells, variant, move)?.cells ?? cells).length;
  const open = emptyCellsOf([...variant.grid.blank]).length;
  return Math.min(Math.max(roomAfter(0), roomAfter(1)) / Math.min(AMPLE_ROOM, open - 1), 1);
}

export const smoothed = (moves: { safety: number }[]): number[] =>
  moves.map((_, index) => {
    const latest = moves.slice(Math.max(index + 1 - SMOOTHED_OVER, 0), index + 1);
    return sumOf(latest.map(({ safety }) => safety)) / latest.length;
  });
