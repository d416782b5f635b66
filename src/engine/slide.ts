import { type Cells, MAX_TILE } from './board.js';

/** Hears of each tile, moved or not. `merged` marks the second of two tiles that become one. */
export type TileTracker = (from: number, to: number, merged: boolean) => void;

export const BLOCKED = -1;

// Places in DIRECTIONS.
const RIGHT = 1;
const DOWN = 2;
const LEFT = 3;

const canMerge = (value: number, other: number): boolean => value === other && value * 2 <= MAX_TILE;

/** Slides the tiles in place. Gives the sum of the tiles that merges made, or BLOCKED if nothing changed. */
export function slideCells(cells: Cells, size: number, direction: number, track?: TileTracker): number {
  const horizontal = direction === RIGHT || direction === LEFT;
  const along = horizontal ? 1 : size;
  const across = horizontal ? size : 1;
  const towardsEnd = direction === RIGHT || direction === DOWN;
  const step = towardsEnd ? -along : along;
  let moved = false;
  let gained = 0;

  for (let line = 0; line < size; line++) {
    const wall = line * across + (towardsEnd ? (size - 1) * along : 0);
    let free = wall;
    let mergeable = 0;
    for (let count = 0, from = wall; count < size; count++, from += step) {
      const value = cells[from];
      if (value === 0) continue;
      const merged = canMerge(value, mergeable);
      const to = merged ? free - step : free;
      cells[from] = 0;
      cells[to] = merged ? value * 2 : value;
      mergeable = merged ? 0 : value;
      if (merged) gained += value * 2;
      else free += step;
      moved ||= to !== from;
      track?.(from, to, merged);
    }
  }
  return moved ? gained : BLOCKED;
}

export const isStuck = (cells: Cells, size: number): boolean =>
  cells.every((value, cell) => {
    if (value === 0) return false;
    const inLastColumn = cell % size === size - 1;
    const mergesRight = !inLastColumn && canMerge(value, cells[cell + 1]);
    const mergesDown = canMerge(value, cells[cell + size]);
    return !mergesRight && !mergesDown;
  });
