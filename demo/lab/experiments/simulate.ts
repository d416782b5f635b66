import { GameModel } from '../../../src/engine/model.js';
import { BLOCKED } from '../../../src/engine/slide.js';
import { isSolvable, solve } from './exact.js';
import { createPlayer } from './players.js';
import type { Experiment } from './run.js';
import type { Setup } from './setup.js';
import { type Estimate, proportion, RunningMean } from './statistics.js';

export interface Outcome {
  setup: Setup;
  /** From 0 to 1. */
  winRate: Estimate;
  /** The win rate of perfect play, where it is known. */
  bestWinRate?: number;
  score: Estimate;
  moves: Estimate;
  topTile: Estimate;
  /** How many games ended with each top tile. */
  topTiles: Map<number, number>;
  /** How many games reached `maxMoves`. They count as they stood then. */
  cutOff: number;
}

/** The AI's moves are slow enough to be a step each. */
const QUICK_MOVES_A_STEP = 256;

/** With the ratio in it, the samples of two difficulties are independent and can be compared as such. */
export const seedOfGame = ({ rules }: Setup, game: number): string =>
  `${rules.seed}/${rules.spawnRatio}/${game}`;

/** Plays the games one by one and keeps only running totals. A player who is asked after a win plays on. */
export function* simulate(setup: Setup): Experiment<Outcome> {
  const { rules, games, maxMoves } = setup;
  const afterWin = rules.afterWin === 'stop' ? 'stop' : 'continue';
  const player = createPlayer(setup);
  const movesAStep = setup.player === 'ai' ? 1 : QUICK_MOVES_A_STEP;
  const score = new RunningMean();
  const moves = new RunningMean();
  const topTile = new RunningMean();
  const topTiles = new Map<number, number>();
  let wins = 0;
  let cutOff = 0;

  for (let game = 0; game < games; game++) {
    const seed = seedOfGame(setup, game);
    const match = new GameModel({ ...rules, afterWin, seed });
    const strategy = player(seed);
    while (match.moves < maxMoves && match.status === 'playing') {
      if (match.move(strategy(match.cells)) === BLOCKED) {
        throw new Error(`the ${setup.player} player chose a blocked move in the game with seed ${seed}`);
      }
      if (match.moves % movesAStep === 0) yield (game + match.moves / maxMoves) / games;
    }
    if (match.won) wins++;
    if (match.status === 'playing') cutOff++;
    score.add(match.score);
    moves.add(match.moves);
    topTile.add(match.topTile);
    topTiles.set(match.topTile, (topTiles.get(match.topTile) ?? 0) + 1);
    yield (game + 1) / games;
  }

  return {
    setup,
    winRate: proportion(wins, games),
    bestWinRate: isSolvable(rules) ? solve(rules).winRate : undefined,
    score: score.estimate,
    moves: moves.estimate,
    topTile: topTile.estimate,
    topTiles,
    cutOff,
  };
}

/** The share of the games that reached a tile: the win rate at that target, for a player who ignores the target. */
export function shareReaching({ topTiles, setup }: Outcome, tile: number): Estimate {
  const reached = [...topTiles].reduce((sum, [top, count]) => sum + (top >= tile ? count : 0), 0);
  return proportion(reached, setup.games);
}
