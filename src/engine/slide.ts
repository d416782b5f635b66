import type { Cells } from './board.js';
import type { TileList } from './tiles.js';
import type { Variant } from './variant.js';

/** Hears of each tile, moved or not. `merged` marks the second of two tiles that become one. */
export type TileTracker = (from: number, to: number, merged: boolean) => void;

export const BLOCKED = -1;

/** Slides the tiles in place. Gives what the merges score, or BLOCKED if nothing changed. */
export function slideCells(
  cells: Cells,
  { grid, tiles, scoresSmaller }: Variant,
  direction: number,
  track?: TileTracker,
): number {
  let moved = false;
  let gained = 0;
  const lines = grid.lines[direction];
  // Counted loops and even steps, since every search spends most of its time here.
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const { length } = line;
    const step = length > 1 ? line[1] - line[0] : 0;
    let free = line[0];
    let mergeable = 0;
    for (let at = 0, from = free; at < length; at++, from += step) {
      const value = cells[from];
      if (value === 0) continue;
      cells[from] = 0;
      const merged = tiles.canMerge(value, mergeable);
      const to = merged ? free - step : free;
      cells[to] = merged ? value + mergeable : value;
      if (merged) gained += scoresSmaller ? Math.min(value, mergeable) : value + mergeable;
      else free += step;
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
export const isDeadPosition = (cells: Cells, { spawns, tiles }: Variant): boolean =>
  !spawns.length && !hasPair(cells, tiles);

function hasPair(cells: Cells, tiles: TileList): boolean {
  const values = cells.filter((value) => value > 0);
  return values.some((value, at) => values.slice(at + 1).some((other) => tiles.canMerge(value, other)));
}
