import { writeCode } from '../engine/code.js';
import { isAssisted, isOwn } from './ownership.js';
import type { SavedGame } from './saved-game.js';

/** One of the player's own games that is over. It is kept as a code, so that listing it replays nothing. */
export interface FinishedGame {
  id: string;
  endedAt: number;
  /** The date that it counts for. */
  date: string;
  score: number;
  tile: number;
  assisted: boolean;
  code: string;
}

const MAX_LATEST = 5;
const MAX_BEST = 10;

const byTime = (a: FinishedGame, b: FinishedGame): number =>
  b.endedAt - a.endedAt || (a.code < b.code ? -1 : 1);

/** An edited game sets no record, so it comes after all others. */
export const byScore = (a: FinishedGame, b: FinishedGame): number =>
  Number(a.assisted) - Number(b.assisted) || b.score - a.score || byTime(a, b);

/** The latest and the best, the latest first. A game that was undone and finished again keeps its best ending. */
export function mergeFinished(a: FinishedGame[], b: FinishedGame[]): FinishedGame[] {
  if (!b.length || a === b) return a;
  const ranked = [...a, ...b]
    .sort(byScore)
    .filter((game, index, all) => all.findIndex(({ id }) => id === game.id) === index);
  return [...ranked]
    .sort(byTime)
    .filter((game, index) => index < MAX_LATEST || ranked.indexOf(game) < MAX_BEST);
}

/** A list of this one game, or an empty list if it is not to be kept. */
export function asFinished(game: SavedGame, date: () => string): FinishedGame[] {
  const { id, model, touchedAt: endedAt } = game;
  if (!isOwn(game) || model.status !== 'over' || !model.moves) return [];
  try {
    const { score, topTile: tile } = model;
    return [{ id, endedAt, date: date(), score, tile, assisted: isAssisted(game), code: writeCode(model) }];
  } catch {
    // It is too long for a code.
    return [];
  }
}
