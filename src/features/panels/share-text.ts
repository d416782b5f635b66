import type { Board } from '../../engine/types.js';

/** A game as it is posted. */
export interface Post {
  summary: string;
  squares: string;
  /** A web address, which a share sheet takes apart from the text. */
  url?: string;
  /** Stands in for a link where the page's address can't carry one. */
  code?: string;
}

const EMPTY = '\u2b1c';
/** Yellow, orange, red, purple, blue and black: each square is for larger tiles than the one before. */
const RAMP = ['\u{1f7e8}', '\u{1f7e7}', '\u{1f7e5}', '\u{1f7ea}', '\u{1f7e6}', '\u2b1b'];
const DOUBLINGS_PER_SQUARE = 2;
/** A longer row wraps in a chat on a phone. */
const MAX_SQUARES = 8;

function squareOf(tile: number): string {
  if (!tile) return EMPTY;
  const step = Math.floor((Math.log2(tile) - 1) / DOUBLINGS_PER_SQUARE);
  return RAMP[Math.min(Math.max(step, 0), RAMP.length - 1)];
}

/** On a large board, one square stands for the top tile of a block of cells. */
export function squaresOf(board: Board): string {
  const block = Math.ceil(board.length / MAX_SQUARES);
  const starts = [...board.keys()].filter((index) => index % block === 0);
  const topTile = (row: number, column: number) =>
    Math.max(...board.slice(row, row + block).flatMap((cells) => cells.slice(column, column + block)));
  return starts.map((row) => starts.map((column) => squareOf(topTile(row, column))).join('')).join('\n');
}

export const textOf = ({ summary, squares, url, code }: Post): string =>
  [summary, squares, url, code].filter(Boolean).join('\n');
