import { type Stats, statsOf } from './results.js';

export type Stars = 0 | 1 | 2 | 3;

/** The best that a player has done in one puzzle. With no stars it is unsolved, and its moves and par are 0. */
export interface PuzzleResult {
  moves: number;
  par: number;
  stars: Stars;
  /** A daily puzzle was solved on its own date. */
  isOnItsDay: boolean;
  /** A hint or the solution has been shown. */
  isHinted: boolean;
}

/** By a date, a level's number, or the key of a page's own board. */
export type PuzzleResults = ReadonlyMap<string, PuzzleResult>;

export const UNSOLVED: PuzzleResult = { moves: 0, par: 0, stars: 0, isOnItsDay: false, isHinted: false };

/** So many moves over par still give two stars. */
export const LEEWAY = 2;

export function starsFor(moves: number, par: number, isHinted: boolean): Stars {
  if (moves <= par && !isHinted) return 3;
  return moves <= par + LEEWAY ? 2 : 1;
}

function better(a: PuzzleResult, b: PuzzleResult): PuzzleResult {
  const best = (b.stars - a.stars || a.moves - b.moves) > 0 ? b : a;
  return { ...best, isOnItsDay: a.isOnItsDay || b.isOnItsDay, isHinted: a.isHinted || b.isHinted };
}

/** The order of the two doesn't matter, and merging the same again changes nothing. */
export function mergePuzzleResults(a: PuzzleResults, b: PuzzleResults): PuzzleResults {
  const merged = new Map(a);
  for (const [key, result] of b) merged.set(key, better(merged.get(key) ?? UNSOLVED, result));
  return merged;
}

/** Takes the results of one set of puzzles, by their ids. */
export function puzzleStatsOf(results: PuzzleResults, today: string): Stats {
  const solved = [...results].filter(([, { stars }]) => stars);
  const days = solved.filter(([, { isOnItsDay }]) => isOnItsDay);
  const { streak, bestStreak } = statsOf(
    new Map(days.map(([date]) => [date, { date, tile: 0, won: true }])),
    today,
  );
  const puzzles = Object.fromEntries(
    solved.map(([id, { moves, par, stars }]) => [id, { moves, par, stars }]),
  );
  return {
    played: solved.length,
    won: solved.length,
    topTiles: {},
    streak,
    bestStreak,
    puzzles: puzzles as Stats['puzzles'],
  };
}
