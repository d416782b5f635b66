import { WALL } from '../../engine/grid.js';
import { range } from '../../engine/range.js';
import type { Board } from '../../engine/types.js';

/** A game as it is posted. */
export interface Post {
  summary: string;
  squares?: string;
  /** A web address, which a share sheet takes apart from the text. */
  url?: string;
  /** Stands in for a link where the page's address can't carry one. */
  code?: string;
}

/** Each square with the colour of its emoji: the first for a wall, the second for an empty cell, and the rest for ever larger tiles. */
export const SQUARE_COLORS: Record<string, string> = {
  '\u{1f9f1}': 'repeating-linear-gradient(#a0522d 0 25%, #e8d5c4 0 35%)',
  '\u2b1c': '#f4f4f4',
  '\u{1f7e8}': '#fdcb58',
  '\u{1f7e7}': '#f4900c',
  '\u{1f7e5}': '#dd2e44',
  '\u{1f7ea}': '#9757c9',
  '\u{1f7e6}': '#2f7fe0',
  '\u2b1b': '#31373d',
};
const [BRICKS, EMPTY, ...RAMP] = Object.keys(SQUARE_COLORS);
const DOUBLINGS_PER_SQUARE = 2;
/** A longer row wraps in a chat on a phone. */
const MAX_SQUARES = 8;

function squareOf(tile: number): string {
  if (tile === WALL) return BRICKS;
  if (!tile) return EMPTY;
  const step = Math.floor((Math.log2(tile) - 1) / DOUBLINGS_PER_SQUARE);
  return RAMP[Math.min(Math.max(step, 0), RAMP.length - 1)];
}

/** On a large board, one square stands for the top tile of a block of cells. */
export function squaresOf(board: Board): string {
  const block = Math.ceil(Math.max(board.length, board[0].length) / MAX_SQUARES);
  const startsIn = ({ length }: unknown[]) => range(length).filter((index) => index % block === 0);
  const topTile = (row: number, column: number) =>
    Math.max(...board.slice(row, row + block).flatMap((cells) => cells.slice(column, column + block)));
  return startsIn(board)
    .map((row) =>
      startsIn(board[0])
        .map((column) => squareOf(topTile(row, column)))
        .join(''),
    )
    .join('\n');
}

export const textOf = ({ summary, squares, url, code }: Post): string =>
  [summary, squares, url, code].filter(Boolean).join('\n');
