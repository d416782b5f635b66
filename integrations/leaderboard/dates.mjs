// Which dates' lists take entries.
import { dateAt } from '../../lib/engine/dates.js';
import { Refusal } from './check.mjs';

/** A game that was begun before midnight has this long to be finished and sent. */
const GRACE_MS = 60 * 60_000;

/** `oldestOpen` is yesterday for an hour after midnight, and otherwise today. */
export const openDatesAt = (time, timeZone) => ({
  today: dateAt(time, timeZone),
  oldestOpen: dateAt(time - GRACE_MS, timeZone),
});

export function readDate(text) {
  const time = Date.parse(text);
  // Date.parse() also takes other forms, and the 30th of February.
  if (Number.isNaN(time) || dateAt(time) !== text) {
    throw new Refusal('bad-request', 'The date must be a real one, written like 2030-05-17.', 400);
  }
  return text;
}
