import { fitsGrid, type Grid, gridOf, WALL } from './grid.js';
import { range, sumOf } from './range.js';
import { MAX_TILE } from './tiles.js';
import type { Board, Direction, Tile } from './types.js';
import { type Parser, oneOf, parse, splitList, wholeNumber } from './values.js';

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

/** Rows are separated by slashes or, if there are none, by line breaks. A `#` needs no space around it. */
function splitRows(text: string): string[][] {
  const separator = text.includes('/') ? '/' : '\n';
  return text
    .replaceAll('#', ' # ')
    .split(separator)
    .filter((row) => row !== '')
    .map(splitList);
}

const isSide = (list: unknown): list is unknown[] => Array.isArray(list) && list.length <= MAX_SIZE;

function readBoard(text: string, raw: unknown): Board | undefined {
  const rows: unknown = Array.isArray(raw) ? raw : splitRows(text);
  if (!isSide(rows) || rows.length < MIN_SIZE) return;
  const board: Board = [];
  for (const row of rows) {
    if (!isSide(row)) return;
    const cells = [...row].map((cell) =>
      WALL_MARK.test(String(cell)) ? WALL : cellParser.read(String(cell), cell),
    );
    if (!cells.every((value) => value !== undefined)) return;
    board.push(cells);
  }
  return board.some(({ length }) => length >= MIN_SIZE) ? board : undefined;
}

/** `faultOf` gets only a board whose rows are of one length. */
const boardParser = (shape: string, faultOf?: (board: Board) => string | false): Parser<Board> => ({
  accepts: `${shape}, each cell ${cellParser.accepts}, or # for a wall`,
  read: readBoard,
  faultOf: (board) =>
    board.some(({ length }) => length !== board[0].length) ? 'its rows differ in length' : faultOf?.(board),
});

const ANY_SHAPE = `a board of ${MIN_SIZE} to ${MAX_SIZE} rows and columns`;
const NO_TILE = 'it needs at least one tile';

export const anyBoardParser = boardParser(ANY_SHAPE);

export const positionParser = boardParser(ANY_SHAPE, (board) => {
  if (!board.flat().some(Boolean)) return `${NO_TILE} or wall`;
  const hasRoom = gridOf(board).lines.some((lines) => lines.some(({ length }) => length > 1));
  return !hasRoom && 'its walls leave no two open cells side by side';
});

export const editParser = (grid: Grid): Parser<Board> =>
  boardParser(`a board of size ${grid.rows}x${grid.columns}`, (board) => {
    if (board.length !== grid.rows || board[0].length !== grid.columns) return 'it is of another size';
    if (!fitsGrid(board.flat(), grid)) return 'an edit can neither add nor remove a wall';
    return !sumOfTiles(board.flat()) && NO_TILE;
  });
