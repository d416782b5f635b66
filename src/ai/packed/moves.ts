import { ILLEGAL } from '../search.js';
import { leftColumns, rightColumns, transposeBlocks, type RowTables } from './rows.js';

// Boards travel in a typed array, because a 32-bit argument may be boxed on the heap. A slot holds
// a board's halves and the gain of the move that led to it.
export const BOTTOM = 1;
export const GAIN = 2;
export const VALUE = 3;
export const SLOT = 4;

/** Spreads boards over a table of 2^`bits` places. */
export function hashOf(top: number, bottom: number, bits: number): number {
  const hash = Math.imul(top ^ (top >>> 15), 0x2c1b3c6d) + Math.imul(bottom, 0x297a2d39);
  return Math.imul(hash ^ (hash >>> 15), 0x1b873593) >>> (32 - bits);
}

/**
 * Writes the outcome of each move on the board at `at` into the four slots after it, with a gain of
 * `ILLEGAL` where nothing moves. Up and down come out transposed: every evaluation is symmetric,
 * so turning them back would be wasted work.
 */
export function expand({ slid, gain }: RowTables, slots: Int32Array, at: number): void {
  let top = slots[at];
  let bottom = slots[at + BOTTOM];
  let toFirst = at + 4 * SLOT;
  let toLast = at + 2 * SLOT;

  for (let axis = 0; axis < 2; axis++) {
    const gained = gain[top & 0xffff] + gain[top >>> 16] + gain[bottom & 0xffff] + gain[bottom >>> 16];
    const row0 = slid[top & 0xffff];
    const row1 = slid[top >>> 16];
    const row2 = slid[bottom & 0xffff];
    const row3 = slid[bottom >>> 16];

    const firstTop = (row0 & 0xffff) | (row1 << 16);
    const firstBottom = (row2 & 0xffff) | (row3 << 16);
    slots[toFirst] = firstTop;
    slots[toFirst + BOTTOM] = firstBottom;
    slots[toFirst + GAIN] = (firstTop ^ top) | (firstBottom ^ bottom) ? gained : ILLEGAL;

    const lastTop = (row0 >>> 16) | (row1 & ~0xffff);
    const lastBottom = (row2 >>> 16) | (row3 & ~0xffff);
    slots[toLast] = lastTop;
    slots[toLast + BOTTOM] = lastBottom;
    slots[toLast + GAIN] = (lastTop ^ top) | (lastBottom ^ bottom) ? gained : ILLEGAL;

    const topBlocks = transposeBlocks(top);
    const bottomBlocks = transposeBlocks(bottom);
    top = leftColumns(topBlocks, bottomBlocks);
    bottom = rightColumns(topBlocks, bottomBlocks);
    toFirst = at + SLOT;
    toLast = at + 3 * SLOT;
  }
}
