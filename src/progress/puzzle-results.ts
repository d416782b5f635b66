import type { Assist } from '../engine/types.js';

export type Stars = 0 | 1 | 2 | 3;

/** The best that a player has done in one puzzle. With no stars it is unsolved, and its moves and par are 0. */
export interface PuzzleResult {
  moves: number;
  par: number;
  stars: Stars;
  /** A daily puzzle counts for the streak: it was begun on its date, and solved by the end of the next. */
  isOnItsDay: boolean;
  isBegunOnItsDay: boolean;
  /** A hint or the solution has been shown. */
  isHinted: boolean;
  /** A game that release 3 stored without its board, with a digit for each move. It is replayed when the puzzle opens. */
  migrated?: [moves: string, assists: Assist[], wasHinted: boolean];
}

/** By a date, a level's number, or the key of a page's own board. */
export type PuzzleResults = ReadonlyMap<string, PuzzleResult>;

function better(a: PuzzleResult, b: PuzzleResult): PuzzleResult {
  const best = (b.stars - a.stars || a.moves - b.moves) > 0 ? b : a;
  return {
    ...best,
    isOnItsDay: a.isOnItsDay || b.isOnItsDay,
    isBegunOnItsDay: a.isBegunOnItsDay || b.isBegunOnItsDay,
    isHinted: a.isHinted || b.isHinted,
    migrated: b.migrated ?? a.migrated,
  };
}

export function mergePuzzleResults(a: PuzzleResults, b: PuzzleResults): PuzzleResults {
  if (!b.size || a === b) return a;
  const merged = new Map(a);
  for (const [key, result] of b) merged.set(key, better(a.get(key) ?? result, result));
  return merged;
}
