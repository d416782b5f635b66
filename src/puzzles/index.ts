import { anyBoardParser } from '../engine/board.js';
import { finish } from '../engine/finish.js';
import { parseRules } from '../engine/rules.js';
import type { Board, Direction } from '../engine/types.js';
import { parse, type Parser } from '../engine/values.js';
import { FIRST_DATE, makeDaily, numberOfDate, readDate } from './daily.js';
import { solving } from './solve.js';

export type { Board, Direction };

const dateParser: Parser<string> = {
  accepts: `a date from ${FIRST_DATE} on, with the year first`,
  read: readDate,
  faultOf: (date) => date < FIRST_DATE && 'that is before the first puzzle',
};

/** The puzzle of a date, such as `2026-03-14`: the same everywhere, and in every release. 2026-01-01 is number 1. */
export function dailyPuzzle(date: string): { number: number; position: Board; par: number } {
  const day = parse('date', dateParser, date);
  return { number: numberOfDate(day), ...finish(makeDaily(day)) };
}

/**
 * A shortest way to join all the tiles into one, with no new tiles, or null if there is none.
 * Throws if it meets more than 100,000 positions.
 */
export function solve(position: Board | string, rules?: { mergeRule?: string }): Direction[] | null {
  const { mergeRule } = parseRules({ mergeRule: rules?.mergeRule });
  return finish(solving(parse('position', anyBoardParser, position), mergeRule));
}
