import { makePlayer } from '../../../src/ai/player.js';
import { type Cells, DIRECTIONS, toBoard } from '../../../src/engine/board.js';
import { seededDraws } from '../../../src/engine/random.js';
import { BLOCKED, slideCells } from '../../../src/engine/slide.js';
import { type Variant, variantOf } from '../../../src/engine/variant.js';
import { solve, type Strategy } from './exact.js';
import type { PlayerName, Setup } from './setup.js';

/** Gives the strategy for one game. The same seed gives the same moves. */
export type Player = (seed: string) => Strategy;

const [UP, RIGHT, DOWN, LEFT] = DIRECTIONS.keys();

/** What a move would score, or BLOCKED. */
const gain = (cells: Cells, variant: Variant, direction: number): number =>
  slideCells(cells.slice(), variant, direction);

const random =
  (variant: Variant): Player =>
  (seed) => {
    // Its own stream, so that its moves are unrelated to the spawns.
    const draw = seededDraws(`${seed}/moves`);
    let draws = 0;
    return (cells) => {
      for (;;) {
        const direction = Math.floor(draw(draws++) * DIRECTIONS.length);
        if (gain(cells, variant, direction) !== BLOCKED) return direction;
      }
    };
  };

const cycle =
  (variant: Variant): Player =>
  () => {
    let direction = LEFT;
    return (cells) => {
      do direction = (direction + 1) % DIRECTIONS.length;
      while (gain(cells, variant, direction) === BLOCKED);
      return direction;
    };
  };

/** Keeps to the bottom left corner and takes the better merge on offer, with no thought for the next move. */
const corner =
  (variant: Variant): Player =>
  () =>
  (cells) => {
    const down = gain(cells, variant, DOWN);
    const left = gain(cells, variant, LEFT);
    if (down !== BLOCKED || left !== BLOCKED) return left > down ? LEFT : DOWN;
    return gain(cells, variant, RIGHT) === BLOCKED ? UP : RIGHT;
  };

/** It has no learned weights: the lab compares ratios and sizes, so one kind of evaluation must play them all. */
function ai(variant: Variant, { rules, depth }: Setup): Player {
  const player = makePlayer(rules, { depth });
  return () => (cells) => DIRECTIONS.indexOf(player.bestMove(toBoard(cells, variant.grid))!);
}

function perfect(_: Variant, { rules }: Setup): Player {
  const { bestMove } = solve(rules);
  return () => bestMove;
}

const PLAYER_MAKERS: Record<PlayerName, (variant: Variant, setup: Setup) => Player> = {
  random,
  cycle,
  corner,
  ai,
  perfect,
};

export const createPlayer = (setup: Setup): Player =>
  PLAYER_MAKERS[setup.player](variantOf(setup.rules), setup);

/** The 2×2 win rate, free of sampling error, of a player whose move depends on the board alone. */
export const exactWinRate = (setup: Setup, player: 'corner' | 'ai' | 'perfect'): number =>
  solve(setup.rules, createPlayer({ ...setup, player })(setup.rules.seed)).winRate;
