import { dateAt } from '../engine/dates.js';
import { generate } from './generate.js';
import { LAYOUTS_PER_PAR, recipeOf } from './recipes.js';
import type { Work } from './search.js';
import type { Puzzle } from './solve.js';

export const FIRST_DATE = '2026-01-01';

const DAY_MS = 24 * 60 * 60 * 1000;

/** From Sunday on, as `getUTCDay()` counts. */
const PARS = [[10, 11], [4], [5], [6], [7], [8], [9]];
/** Five of them, so that no weekday keeps its goal and no two days in a row share one. */
const GOALS = [64, 256, 1024, 128, 512];
const SUNDAY_GOAL = 2048;

export const numberOfDate = (date: string): number =>
  (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MS + 1;

export const dateOfNumber = (number: number): string =>
  dateAt(Date.parse(FIRST_DATE) + (number - 1) * DAY_MS);

/** The year comes first, since `01/02/2026` means two different days. */
export function readDate(text: string): string | undefined {
  const [, year, month, day] = /^(\d{4}) *[-/.\p{Pd} ] *(\d\d?) *[-/.\p{Pd} ] *(\d\d?)$/u.exec(text) ?? [];
  if (!year) return;
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).getUTCDate() === Number(day) ? date : undefined;
}

export function makeDaily(date: string): Work<Puzzle> {
  const weekday = new Date(date).getUTCDay();
  const pars = PARS[weekday];
  const goal = weekday ? GOALS[numberOfDate(date) % GOALS.length] : SUNDAY_GOAL;
  return generate(date, (pick) => recipeOf(pars[pick(pars.length)], pick(LAYOUTS_PER_PAR), goal));
}
