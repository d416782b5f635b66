import { asFinished, mergeFinished } from './finished-games.js';
import { setsRecords } from './ownership.js';
import type { Totals } from './progress.js';
import { raiseRecords, type Records } from './records.js';
import { mergeResults, type Results } from './results.js';
import type { SavedGame } from './saved-game.js';

/** Did the game's score set the best score, and if not, why not? */
export type RecordVerdict = 'set' | 'imported' | 'assisted' | 'undone' | 'cleared' | 'lower';

export function verdictOn(game: SavedGame, { score: best }: Records): RecordVerdict {
  const { score } = game.model;
  if (game.imported) return 'imported';
  if (!setsRecords(game)) return 'assisted';
  if (score > best) return 'cleared';
  if (game.recordScore !== best) return 'lower';
  return score === best ? 'set' : 'undone';
}

/** The records after a move of `game`, which notes whether it raised the best score. */
export function recordsAfter(game: SavedGame, records: Records, now: number): Records {
  if (!setsRecords(game)) return records;
  const { score, topTile } = game.model;
  if (score > records.score) game.recordScore = score;
  return raiseRecords(records, score, topTile, now);
}

/** A game counts from when it is first won or over, as the player's own work. */
function resultsAfter(game: SavedGame, results: Results, date: () => string): Results {
  const { won, status, topTile: tile } = game.model;
  if (!setsRecords(game) || !(game.counted || won || status === 'over')) return results;
  game.counted = true;
  const known = results.get(game.id);
  if (known && known.tile >= tile && known.won >= won) return results;
  return mergeResults(results, new Map([[game.id, { date: date(), tile, won }]]));
}

/** The statistics and the finished games after any change to `game`. What it leaves alone stays the same object. */
export const historyAfter = (game: SavedGame, totals: Totals, date: () => string): Partial<Totals> => ({
  results: resultsAfter(game, totals.results, date),
  finished: mergeFinished(totals.finished, asFinished(game, date)),
});
