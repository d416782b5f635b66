// It loads with the puzzles.
import { GameModel } from '../engine/model.js';
import type { GameRules } from '../engine/types.js';
import { isOwn, setsRecords } from '../progress/ownership.js';
import type { Progress, Totals } from '../progress/progress.js';
import {
  mergePuzzleResults,
  type PuzzleResult,
  type PuzzleResults,
  type Stars,
} from '../progress/puzzle-results.js';
import { type Stats, statsOf } from '../progress/results.js';
import { idFrom, type SavedGame, savedGameOf } from '../progress/saved-game.js';
import { PUZZLES } from '../storage/keys.js';
import type { ElementState } from './events.js';
import type { Mode } from './mode.js';

const UNSOLVED: PuzzleResult = {
  moves: 0,
  par: 0,
  stars: 0,
  isOnItsDay: false,
  isBegunOnItsDay: false,
  isHinted: false,
};

const DAY_MS = 24 * 60 * 60 * 1000;

/** So many moves over par still give two stars. */
export const LEEWAY = 2;

export function starsFor(moves: number, par: number, isHinted: boolean): Stars {
  if (moves <= par && !isHinted) return 3;
  return moves <= par + LEEWAY ? 2 : 1;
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

/** The set that a puzzle belongs to. */
export interface PuzzleSet {
  readonly today: string;
  numberOf(id: string): number;
  /** What a puzzle's result and games are stored under. */
  keyOf(id: string): string;
  /** Of all results, those of this set, by id. */
  resultsIn(all: PuzzleResults): PuzzleResults;
}

/** One puzzle. Its seed is its id. */
export class PuzzleMode implements Mode {
  readonly id: string;
  readonly par: number;
  readonly ruleSet: GameRules;
  readonly saveName: string;
  readonly totalsName = PUZZLES;
  readonly keepsNoGames = true;
  readonly #set: PuzzleSet;
  readonly #key: string;

  constructor(ruleSet: GameRules, par: number, set: PuzzleSet) {
    this.id = ruleSet.seed;
    this.par = par;
    this.ruleSet = ruleSet;
    this.#set = set;
    this.#key = set.keyOf(this.id);
    this.saveName = `puzzle:${this.#key}`;
  }

  get today(): string {
    return this.#set.today;
  }

  resultIn({ puzzles }: Totals): PuzzleResult {
    return puzzles.get(this.#key) ?? UNSOLVED;
  }

  withResult({ puzzles }: Totals, news: Partial<PuzzleResult>): Partial<Totals> {
    return { puzzles: mergePuzzleResults(puzzles, new Map([[this.#key, { ...UNSOLVED, ...news }]])) };
  }

  gameAfter(moves: number[]): GameModel {
    const game = new GameModel(this.ruleSet);
    for (const direction of moves) game.move(direction);
    return game;
  }

  dueGame(progress: Progress): SavedGame | undefined {
    const game = this.#migratedGame(progress) ?? progress.games.find(isOwn);
    if (!game || !setsRecords(game) || game.model.ended || !this.#isThisPuzzle(game.model.rules)) return;
    // Today's ending has the streak and the time to the next. Any other solved puzzle is opened to be played again.
    return game.model.won && this.id !== this.today ? undefined : game;
  }

  createGame(): SavedGame {
    return savedGameOf(this.gameAfter([]));
  }

  /** The stars are fixed when it is solved, so watching the solution afterwards takes none back. */
  score(game: SavedGame, totals: Totals): Partial<Totals> {
    const { moves, hasJustWon } = game.model;
    const { id, par, today } = this;
    const result = this.resultIn(totals);
    if (!moves || !setsRecords(game)) return {};
    const isBegunOnItsDay = result.isBegunOnItsDay || id === today;
    if (!hasJustWon)
      return isBegunOnItsDay === result.isBegunOnItsDay ? {} : this.withResult(totals, { isBegunOnItsDay });
    const stars = (game.stars = starsFor(moves, par, result.isHinted));
    const isOnItsDay = isBegunOnItsDay && Date.parse(today) - Date.parse(id) <= DAY_MS;
    return this.withResult(totals, { moves, par, stars, isOnItsDay, isBegunOnItsDay });
  }

  stats({ puzzles }: Totals): Stats {
    return puzzleStatsOf(this.#set.resultsIn(puzzles), this.today);
  }

  puzzleOf(rules: GameRules, totals: Totals, game?: SavedGame): ElementState['puzzle'] {
    const isCopy = !game || !isOwn(game);
    if (isCopy && (rules.seed !== this.id || !this.#isThisPuzzle(rules))) return null;
    const stars = game?.model.won && setsRecords(game) ? (game.stars ?? 0) : 0;
    const result = this.resultIn(totals);
    const best = result.stars ? { moves: result.moves, stars: result.stars } : null;
    return { id: this.id, number: this.#set.numberOf(this.id), par: this.par, stars, best };
  }

  #isThisPuzzle({ position }: GameRules): boolean {
    return String(position) === String(this.ruleSet.position);
  }

  /** The game that release 3 stored, until something else has been played in this puzzle. */
  #migratedGame(progress: Progress): SavedGame | undefined {
    const { migrated } = this.resultIn(progress);
    if (!migrated || progress.tombstones.length || progress.games.some(({ version }) => version.length))
      return;
    const [moves, assists, wasHinted] = migrated;
    const model = this.gameAfter([...moves].map(Number));
    for (const assist of assists) model.assist(assist);
    // From its moves, so that two tabs make one game of it.
    const id = idFrom(this.#key, moves);
    return {
      model,
      id,
      version: [[id, 1]],
      touchedAt: 0,
      played: true,
      stars: starsFor(model.moves, this.par, wasHinted),
    };
  }
}
