import { type Grid, WALL } from '../engine/grid.js';
import type { Board } from '../engine/index.js';
import { MAX_TILE } from '../engine/tiles.js';

export function checkOptions(budgetMs: unknown, depth: unknown): void {
  if (typeof budgetMs !== 'number' || !(budgetMs > 0 && budgetMs < Infinity)) {
    throw new RangeError(`budgetMs must be a finite number above 0, not ${describe(budgetMs)}`);
  }
  if (depth !== undefined && !isWhole(depth)) {
    throw new RangeError(`depth must be a whole number from 0 up, not ${describe(depth)}`);
  }
}

export function checkBoard(board: Board, { rows, columns }: Grid): void {
  const fits = (list: unknown, length: number) => Array.isArray(list) && list.length === length;
  if (!fits(board, rows) || ![...board].every((row) => fits(row, columns))) {
    throw new TypeError(`board must be ${rows} rows of ${columns} numbers, as this player's rules say`);
  }
  for (const row of board) {
    for (const value of row) {
      if (!isWhole(value) && value !== WALL) {
        throw new RangeError(
          `board cells must be whole numbers from 0 to 2^30, or -1 for a wall, not ${describe(value)}`,
        );
      }
    }
  }
}

function isWhole(value: unknown): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_TILE;
}

function describe(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}
