import { fitsGrid, type Grid, gridOf, WALL } from './grid.js';
import { range, sumOf } from './range.js';
import { MAX_TILE } from './tiles.js';
import type { Board, Direction, Tile } from './types.js';
import { type OnFault, type Parser, oneOf, parse, splitList, wholeNumber } from './values.js';

/** A board as one list, row after row: the form that the engine works on. */
export type Cells = number[];

export const MIN_SIZE = 2;
export const MAX_SIZE = 16;

/** Clockwise. Saves and game codes store a direction as its place in this list. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const satisfies Direction[];

const directionParser = oneOf(...DIRECTIONS);

export function directionIndex(direction: Direction): number {
  const index = DIRECTIONS.indexOf(direction);
  // A direction that is already exact skips the parser, which costs more than a move.
  if (index >= 0) return index;
  return DIRECTIONS.indexOf(parse('direction', directionParser, direction));
}

export const toBoard = (cells: readonly number[], { rows, columns }: Grid): Board =>
  range(rows).map((row) => cells.slice(row * columns, (row + 1) * columns));

export const tileAt = (cells: Cells, { columns }: Grid, cell: number): Tile => ({
  row: Math.floor(cell / columns),
  column: cell % columns,
  value: cells[cell],
});

export const sumOfTiles = (cells: Cells): number => sumOf(cells.filter((value) => value > 0));

export const cellParser = wholeNumber(0, MAX_TILE);

const WALL_MARK = /^([#x\u00d7]|-1)$/i;
/** With the blank lines that follow it. */
const LINE_BREAK = /[\r\n]\s*/;

/** Rows are separated by slashes or, if there are none, by line breaks. A `#` needs no space around it. */
function splitRows(text: string): string[][] {
  const separator = text.includes('/') ? '/' : LINE_BREAK;
  return text
    .replaceAll('#', ' # ')
    .split(separator)
    .filter((row) => row !== '')
    .map(splitList);
}

const isSide = (list: unknown): list is unknown[] => Array.isArray(list) && list.length <= MAX_SIZE;

function readBoard(text: string, raw: unknown, onFault?: OnFault): Board | undefined {
  const refuse = (fault: string) => void onFault?.(fault);
  const rows: unknown = Array.isArray(raw) ? raw : splitRows(text);
  if (!isSide(rows)) return refuse('it has too many rows');
  const board: Board = [];
  for (const row of rows) {
    const name = `row ${board.length + 1}`;
    if (!isSide(row)) return refuse(`${name} is no list of up to ${MAX_SIZE} cells`);
    const cells = [...row].map((cell) =>
      WALL_MARK.test(String(cell)) ? WALL : cellParser.read(String(cell), cell),
    );
    if (!cells.every((value) => value !== undefined))
      return refuse(`${name} has "${String(row[cells.indexOf(undefined)])}" as one cell`);
    if (board[0] && cells.length !== board[0].length) return refuse(`its rows differ in length at ${name}`);
    board.push(cells);
  }
  if (board.length < MIN_SIZE) return refuse('it has too few rows');
  return board[0].length < MIN_SIZE ? refuse('it has too few columns') : board;
}

export const anyBoardParser: Parser<Board> = {
  accepts: `a board of ${MIN_SIZE} to ${MAX_SIZE} rows and columns, with spaces between cells, each cell ${cellParser.accepts}, or # for a wall`,
  read: readBoard,
};

function faultOfPosition(board: Board): string | false {
  if (!board.flat().some(Boolean)) return 'it needs at least one tile or wall';
  const hasRoom = gridOf(board).lines.some((lines) => lines.some(({ length }) => length > 1));
  return !hasRoom && 'its walls leave no two open cells side by side';
}

export const positionParser: Parser<Board> = { ...anyBoardParser, faultOf: faultOfPosition };

export function editParser(grid: Grid): Parser<Board> {
  const { rows, columns } = grid;
  const shape = rows === columns ? `square board of size ${rows}` : `board of size ${rows}x${columns}`;
  return {
    accepts: `a ${shape} with at least one tile, each cell ${cellParser.accepts}`,
    read(text, raw, onFault) {
      const board = readBoard(text, raw, onFault);
      const hasShape = board?.length === rows && board[0].length === columns;
      return hasShape && sumOfTiles(board.flat()) ? board : undefined;
    },
    faultOf: (board) => !fitsGrid(board.flat(), grid) && 'an edit can neither add nor remove a wall',
  };
}
