// A packed board is two 32-bit halves, `top` and `bottom`, of two 16-bit rows each. A cell is a
// nibble that holds its tile's exponent, with the top left cell lowest. Smaller boards use the top
// left corner of the same layout.

export const ROW_COUNT = 1 << 16;

/** Work that can be paused: each step takes well under a millisecond once compiled. */
export type Steps<Result> = Generator<void, Result, void>;

export interface RowTables {
  /** The row slid towards its first cell in the low half, and towards its last in the high half. */
  slid: Int32Array;
  /** What the row's merges are worth, which is the same in both directions. */
  gain: Int32Array;
}

/** Tabulates every row of a board of `size`. `reward` prices a merge by the new tile's exponent. */
export function* buildRows(size: number, reward: (exponent: number) => number): Steps<RowTables> {
  const slid = new Int32Array(ROW_COUNT);
  const gain = new Int32Array(ROW_COUNT);
  const reverse = (row: number) => mirror(row) >> (16 - 4 * size);

  function tabulate(row: number): void {
    let result = 0;
    let shift = 0;
    let mergeable = 0;
    for (let rest = row; rest; rest >>= 4) {
      const exponent = rest & 15;
      if (exponent === 0) continue;
      if (exponent === mergeable && exponent < 15) {
        result += 1 << (shift - 4);
        gain[row] += reward(exponent + 1);
        mergeable = 0;
      } else {
        result |= exponent << shift;
        shift += 4;
        mergeable = exponent;
      }
    }
    slid[row] |= result;
    slid[reverse(row)] |= reverse(result) << 16;
  }

  yield* forEachRow(size, tabulate);
  return { slid, gain };
}

export function* forEachRow(size: number, visit: (row: number) => void): Steps<void> {
  for (let row = 0; row < 16 ** size; row++) {
    visit(row);
    if ((row & 511) === 511) yield;
  }
}

/** Reverses both rows of a half. */
export function mirror(half: number): number {
  const pairs = ((half & 0x0f0f0f0f) << 4) | ((half >>> 4) & 0x0f0f0f0f);
  return ((pairs & 0x00ff00ff) << 8) | ((pairs >>> 8) & 0x00ff00ff);
}

/** The first step of a transposition: transposes both 2×2 blocks of a half. */
export function transposeBlocks(half: number): number {
  const swapped = (half ^ (half >>> 12)) & 0xf0f0;
  return half ^ swapped ^ (swapped << 12);
}

/** The two left columns as rows, given both halves after `transposeBlocks`. */
export function leftColumns(top: number, bottom: number): number {
  return (top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8);
}

/** The two right columns as rows, given both halves after `transposeBlocks`. */
export function rightColumns(top: number, bottom: number): number {
  return ((top >>> 8) & 0x00ff00ff) | (bottom & ~0x00ff00ff);
}

/** Sets the lowest bit of each empty nibble; the other bits mean nothing. */
export function emptyCells(half: number): number {
  const folded = half | (half >> 2);
  return ~(folded | (folded >> 1));
}

/** How many tiles of a 4×4 board have this exponent, up to fifteen. */
export function countTiles(top: number, bottom: number, exponent: number): number {
  const everywhere = Math.imul(exponent, 0x11111111);
  const matches =
    (emptyCells(top ^ everywhere) & 0x11111111) + (emptyCells(bottom ^ everywhere) & 0x11111111);
  return Math.imul(matches, 0x11111111) >>> 28;
}
