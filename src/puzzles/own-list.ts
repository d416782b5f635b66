import { positionParser } from '../engine/board.js';
import type { Board } from '../engine/types.js';
import { tidy } from '../engine/values.js';

export const MOST_PUZZLES = 100;

/** The positions of a page's own list, as they were typed. Throws if it is no list, or too long. */
export function entriesOf(list: string): string[] {
  const entries = list
    .split(/[;\u061b]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
  if (entries.length && entries.length <= MOST_PUZZLES && /\d/.test(list)) return entries;
  const cause = entries.length > MOST_PUZZLES ? `; but it has ${entries.length}` : '';
  throw new RangeError(
    `puzzles cannot be "${list.slice(0, 60)}": it takes daily, levels, or up to ${MOST_PUZZLES} positions with ; between them${cause}`,
  );
}

/** Throws an error that gives the cause, and no more. */
export function positionOf(entry: string): Board {
  const board = positionParser.read(tidy(entry), entry);
  if (!board)
    throw new RangeError(
      'It needs 2 to 16 rows and columns of numbers, with / between the rows and # for a wall',
    );
  const fault = positionParser.faultOf!(board);
  if (fault) throw new RangeError(fault[0].toUpperCase() + fault.slice(1));
  return board;
}
