import { type FinishedGame, mergeFinished } from './finished-games.js';
import { type GameList, mergeGameLists } from './game-list.js';
import { mergePuzzleResults, type PuzzleResults } from './puzzle-results.js';
import { mergeRecords, NO_RECORDS, type Records } from './records.js';
import { mergeResults, type Results } from './results.js';
import type { SavedGame } from './saved-game.js';

/** What all the games of one rule set, or all puzzles, have added up to. */
export interface Totals {
  records: Records;
  results: Results;
  finished: FinishedGame[];
  puzzles: PuzzleResults;
}

/** What a player has to lose. */
export type Progress = GameList & Totals;

export const NO_PROGRESS: Progress = {
  games: [],
  tombstones: [],
  records: NO_RECORDS,
  results: new Map(),
  finished: [],
  puzzles: new Map(),
};

/**
 * The only way in which two sets of progress meet: another tab's, another device's, the memory of a widget that
 * could not save, or an earlier release's. Merging the same again changes nothing.
 */
export const mergeProgress = (
  a: Progress,
  b: Progress,
  onEvict?: (games: SavedGame[]) => void,
): Progress => ({
  ...mergeGameLists(a, b, onEvict),
  records: mergeRecords(a.records, b.records),
  results: mergeResults(a.results, b.results),
  finished: mergeFinished(a.finished, b.finished),
  puzzles: mergePuzzleResults(a.puzzles, b.puzzles),
});
