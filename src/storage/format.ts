// The one format in which progress is stored and exported. docs/formats.md specifies it.
import type { FinishedGame } from '../progress/finished-games.js';
import type { Progress } from '../progress/progress.js';
import type { PuzzleResult, PuzzleResults, Stars } from '../progress/puzzle-results.js';
import { NO_RECORDS, type Records } from '../progress/records.js';
import { addResult, type Result, type Results } from '../progress/results.js';
import { GAME_ID_LENGTH, type VersionVector } from '../progress/saved-game.js';
import { check, isCount, isDate, jsonReader, writeJson } from './checksummed.js';
import { isGameId, isVector, reviveGame, type StoredGame, storeGame } from './stored-game.js';

const TAG = 's3-';
export const EXPORT_TAG = 'x4-';

/** The games with one result. Their ids all have one length, and are run together. */
type ResultGroup = [date: string, tile: number, won: number, ids: string];

type PuzzleRow = [key: string, moves: number, par: number, Stars, flags: number, PuzzleResult['migrated']?];
const ON_ITS_DAY = 1;
const HINTED = 2;
const BEGUN_ON_ITS_DAY = 4;
const UNDATED_PUZZLE = /^([1-9]\d?|b[\da-z]{8})$/;

/** Progress as JSON. What is empty is left out. */
export interface StoredProgress {
  games?: StoredGame[];
  tombstones?: VersionVector;
  records?: Records;
  results?: ResultGroup[];
  finished?: FinishedGame[];
  puzzles?: PuzzleRow[];
}

/** So that equal maps give equal text. */
const sorted = <Value>(map: ReadonlyMap<string, Value>): [string, Value][] =>
  [...map].sort(([a], [b]) => (a < b ? -1 : 1));

function storeResults(results: Results): ResultGroup[] {
  const groups = new Map<string, ResultGroup>();
  for (const [id, { date, tile, won }] of sorted(results)) {
    const key = `${date} ${tile} ${won}`;
    groups.set(key, [date, tile, Number(won), (groups.get(key)?.[3] ?? '') + id]);
  }
  return [...groups.values()];
}

function reviveResults(groups: ResultGroup[]): Results {
  const results = new Map<string, Result>();
  for (const [date, tile, won, ids] of groups) {
    check(isDate(date) && isCount(tile) && typeof ids === 'string' && ids.length % GAME_ID_LENGTH === 0);
    for (let at = 0; at < ids.length; at += GAME_ID_LENGTH)
      addResult(results, ids.slice(at, at + GAME_ID_LENGTH), { date, tile, won: !!won });
  }
  return results;
}

const storePuzzles = (results: PuzzleResults): PuzzleRow[] =>
  sorted(results).map(([key, { moves, par, stars, isOnItsDay, isHinted, isBegunOnItsDay, migrated }]) => {
    const flags =
      (isOnItsDay ? ON_ITS_DAY : 0) + (isHinted ? HINTED : 0) + (isBegunOnItsDay ? BEGUN_ON_ITS_DAY : 0);
    const row = [key, moves, par, stars, flags] as const;
    return migrated ? [...row, migrated] : [...row];
  });

const revivePuzzles = (rows: PuzzleRow[]): PuzzleResults =>
  new Map(
    rows.map(([key, moves, par, stars, flags, migrated]) => {
      check(typeof key === 'string' && [moves, par, stars, flags].every(isCount) && stars <= 3);
      check(isDate(key) || (UNDATED_PUZZLE.test(key) && !(flags & ON_ITS_DAY)));
      check(!migrated || (migrated[0].match(/^[0-3]*$/) && Array.isArray(migrated[1])));
      return [
        key,
        {
          moves,
          par,
          stars,
          isOnItsDay: !!(flags & ON_ITS_DAY),
          isHinted: !!(flags & HINTED),
          isBegunOnItsDay: !!(flags & BEGUN_ON_ITS_DAY),
          migrated,
        },
      ];
    }),
  );

/** Gives undefined if there is nothing to store. */
export function storeProgress(progress: Partial<Progress>): StoredProgress | undefined {
  const { games = [], tombstones, records = NO_RECORDS, results, finished, puzzles } = progress;
  // An untouched game is stored only to keep its place in front of others.
  const isUntouched = games.length === 1 && !games[0].version.length;
  const fields = Object.entries({
    games: isUntouched ? [] : games.map(storeGame),
    tombstones,
    records,
    results: results && storeResults(results),
    finished,
    puzzles: puzzles && storePuzzles(puzzles),
  }).filter(([, value]) => value && Object.values(value).some(Boolean));
  return fields.length ? Object.fromEntries(fields) : undefined;
}

export function reviveProgress(stored: StoredProgress): Progress {
  const {
    games = [],
    tombstones = [],
    records = NO_RECORDS,
    results = [],
    finished = [],
    puzzles = [],
  } = stored;
  const { score, tile, setAt, clearedAt } = records;
  check(isVector(tombstones) && [score, tile, setAt, clearedAt].every(isCount));
  for (const game of finished) {
    check(isGameId(game.id) && isDate(game.date) && typeof game.code === 'string');
    check([game.endedAt, game.score, game.tile].every(isCount));
  }
  return {
    games: games.map(reviveGame),
    tombstones,
    records: { score, tile, setAt, clearedAt },
    results: reviveResults(results),
    finished: [...finished],
    puzzles: revivePuzzles(puzzles),
  };
}

/** Gives null if there is nothing to store. */
export function writeProgress(progress: Partial<Progress>): string | null {
  const stored = storeProgress(progress);
  return stored ? writeJson(TAG, stored) : null;
}

export const readProgress = jsonReader(TAG, reviveProgress);

/** Its reader loads on first use, in read-export.ts. */
export const writeExport = (entries: Map<string, Progress>): string =>
  writeJson(
    EXPORT_TAG,
    Object.fromEntries(sorted(entries).map(([id, progress]) => [id, storeProgress(progress)])),
  );
