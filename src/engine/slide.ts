import type { Cells } from './board.js';
import type { Variant } from './variant.js';

/** Hears of each tile, moved or not. `merged` marks the second of two tiles that become one. */
export type TileTracker = (from: number, to: number, merged: boolean) => void;

export const BLOCKED = -1;

/**
 * Slides the tiles in place, or else `into` a board with the same walls.
 * Gives what the merges score, or BLOCKED if nothing changed.
 */
export function slideCells(
  cells: Cells,
  { grid, tiles, scoresSmaller }: Variant,
  direction: number,
  track?: TileTracker,
  into = cells,
): number {
  let moved = false;
  let gained = 0;
  for (const line of grid.lines[direction]) {
    let free = 0;
    let mergeable = 0;
    for (const from of line) {
      const value = cells[from];
      into[from] = 0;
      if (value === 0) continue;
      const merged = mergeable > 0 && tiles.canMerge(value, mergeable);
      const to = line[merged ? free - 1 : free++];
      into[to] = merged ? value + mergeable : value;
      if (merged) gained += scoresSmaller ? Math.min(value, mergeable) : value + mergeable;
      mergeable = merged ? 0 : value;
      moved ||= to !== from;
      track?.(from, to, merged);
    }
  }
  return moved ? gained : BLOCKED;
}

/** No move changes the board. */
export function isStuck(cells: Cells, { grid, tiles }: Variant): boolean {
  const gives = (value: number, next: number) =>
    value && next ? tiles.canMerge(value, next) : value !== next;
  const isStiff = (line: readonly number[]) =>
    !line.some((cell, at) => at > 0 && gives(cells[line[at - 1]], cells[cell]));
  const [columns, rows] = grid.lines;
  return rows.every(isStiff) && columns.every(isStiff);
}

/** No tile will come, and no two of those that are there would merge if they met. */
export function isSpent(cells: Cells, { spawns, tiles }: Variant): boolean {
  if (spawns.length) return false;
  const values = cells.filter((value) => value > 0);
  return !values.some((value, at) => values.slice(at + 1).some((other) => tiles.canMerge(value, other)));
}
