import { range } from './range.js';
import type { Board } from './types.js';

export const WALL = -1;

/** The shape of a board. Cells are numbered row after row. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** Each cell without its tile: 0, or a wall. */
  readonly blank: readonly number[];
  /** For each direction, the runs of open cells, each from the end that tiles slide to. A wall splits a run in two. */
  readonly lines: readonly (readonly (readonly number[])[])[];
}

/** Games begin by the thousand in the lab and on a server. */
const withoutWalls = new Map<number, Grid>();

function build(rows: number, columns: number, blank: number[]): Grid {
  function splitAtWalls(cells: number[]): number[][] {
    const runs: number[][] = [[]];
    for (const cell of cells) {
      if (blank[cell] === WALL) runs.push([]);
      else runs.at(-1)!.push(cell);
    }
    return runs.filter(({ length }) => length);
  }
  const reversed = (lines: number[][]) => lines.map((line) => [...line].reverse());
  const left = range(rows).flatMap((row) => splitAtWalls(range(columns).map((at) => row * columns + at)));
  const up = range(columns).flatMap((at) => splitAtWalls(range(rows).map((row) => row * columns + at)));
  return { rows, columns, blank, lines: [up, reversed(left), reversed(up), left] };
}

export const hasWalls = (board?: Board | null): board is Board => !!board?.some((row) => row.includes(WALL));

export function openGrid(rows: number, columns: number): Grid {
  const shape = rows * 100 + columns;
  const grid = withoutWalls.get(shape) ?? build(rows, columns, range(rows * columns).fill(0));
  withoutWalls.set(shape, grid);
  return grid;
}

export function gridOf(board: Board): Grid {
  const [rows, columns] = [board.length, board[0].length];
  if (!hasWalls(board)) return openGrid(rows, columns);
  return build(
    rows,
    columns,
    board.flat().map((value) => Math.min(value, 0)),
  );
}

/** Are these the grid's cells, with its walls and no others? */
export const fitsGrid = (cells: number[], { blank }: Grid): boolean =>
  cells.length === blank.length && cells.every((value, cell) => Math.min(value, 0) === blank[cell]);
