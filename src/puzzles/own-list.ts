import { MIN_SIZE, positionParser } from '../engine/board.js';
import type { Board } from '../engine/types.js';
import { splitList, tidy } from '../engine/values.js';

export const MOST_PUZZLES = 100;

/** The second parts the boards of double-spaced text, in which the first follows every row. */
const BLANK_LINES = [/\n(?: *\n)+/, /\n(?: *\n){2,}/];

/** A `/` at either end says that the board goes on. */
const isWholeBoard = (text: string): boolean => /[/\n]/.test(text) && !/^\/|\/$/.test(text);

function splitAtBlankLines(text: string): string[] {
  const readings = BLANK_LINES.map((gap) => text.split(gap).map((part) => part.trim()));
  return readings.find((parts) => parts.every(isWholeBoard)) ?? [text];
}

/** Splits at semicolons, and at blank lines between whole boards. */
export const splitEntries = (list: string): string[] =>
  list
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .split(/[;\u061b]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .flatMap(splitAtBlankLines);

/** The positions of a page's own list. Throws if it is no list, or too long. */
export function entriesOf(list: string): string[] {
  const entries = splitEntries(list);
  if (entries.length && entries.length <= MOST_PUZZLES && /\d/.test(list)) return entries;
  const cause = entries.length > MOST_PUZZLES ? `; but it has ${entries.length}` : '';
  throw new RangeError(
    `puzzles cannot be "${list.slice(0, 60)}": it takes daily, levels, or up to ${MOST_PUZZLES} positions with ; between them${cause}`,
  );
}

/** Blank lines that don't part whole boards: they may be spacing in a tall board, or stand between several. */
function mayBeSeveralBoards(entry: string): boolean {
  if (entry.includes('/') || !BLANK_LINES[0].test(entry)) return false;
  const rows = entry.split(/\n\s*/);
  return rows.length >= 2 * MIN_SIZE && rows.length > splitList(rows[0].replaceAll('#', ' # ')).length;
}

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Throws an error that gives the cause, and no more. */
export function positionOf(entry: string): Board {
  if (mayBeSeveralBoards(entry))
    throw new RangeError(
      'Its blank lines may mean one board or several: put ; between boards, and / between rows',
    );
  let cause = '';
  const board = positionParser.read(tidy(entry), entry, (fault) => (cause = fault));
  if (!board)
    throw new RangeError(
      `${capitalised(cause)}. It needs 2 to 16 rows and columns of numbers, with / between the rows and # for a wall`,
    );
  const fault = positionParser.faultOf!(board);
  if (fault) throw new RangeError(capitalised(fault));
  return board;
}
