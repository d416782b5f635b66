import { type Cells, DIRECTIONS } from '../../../src/engine/board.js';
import { BLOCKED, isStuck, slideCells } from '../../../src/engine/slide.js';
import type { GameRules } from '../../../src/engine/types.js';
import { spawnChances } from '../../../src/engine/spawn-ratio.js';
import { variantOf } from '../../../src/engine/variant.js';

/** Gives a direction that changes the board. It is asked only while there is one. */
export type Strategy = (cells: Cells) => number;

export interface Solution {
  /** The chance to win a new game. */
  winRate: number;
  bestMove: Strategy;
}

const SIZE = 2;

export const isSolvable = ({ size, target }: GameRules): boolean => size === SIZE && target !== 'none';

export function assertSolvable(rules: GameRules): asserts rules is GameRules & { target: number } {
  if (isSolvable(rules)) return;
  const { size, target } = rules;
  throw new RangeError(
    `perfect play is known only for size 2 with a target, not size ${size} with target ${target}`,
  );
}

/**
 * Works through every position of a 2×2 game. Each move adds to the sum of the board, so none repeats.
 * With a `strategy` that depends on the board alone, the win rate is that strategy's instead of the best.
 */
export function solve(rules: GameRules, strategy?: Strategy): Solution {
  assertSolvable(rules);
  const { target, position, startTiles } = rules;
  const chances = spawnChances(rules.spawnRatio);
  const variant = variantOf(rules);
  const known = new Map<string, number>();

  function averageOverSpawns(cells: Cells, worth: (spawned: Cells) => number): number {
    const empties = [...cells.keys()].filter((cell) => !cells[cell]);
    let total = 0;
    for (const cell of empties) {
      for (const [index, chance] of chances.entries()) {
        if (chance) total += chance * worth(cells.map((value, at) => (at === cell ? 2 << index : value)));
      }
    }
    return total / empties.length;
  }

  /** A blocked move is worth less than a lost game, so that it is never chosen. */
  function chanceOfMove(cells: Cells, direction: number): number {
    const slid = [...cells];
    if (slideCells(slid, variant, direction) === BLOCKED) return -1;
    return averageOverSpawns(slid, (next) => (Math.max(...next) >= target ? 1 : chanceFrom(next)));
  }

  function bestMove(cells: Cells): number {
    const byDirection = DIRECTIONS.map((_, direction) => chanceOfMove(cells, direction));
    return byDirection.indexOf(Math.max(...byDirection));
  }

  function chanceFrom(cells: Cells): number {
    if (isStuck(cells, variant)) return 0;
    const key = cells.join();
    const chance = known.get(key) ?? chanceOfMove(cells, (strategy ?? bestMove)(cells));
    known.set(key, chance);
    return chance;
  }

  const chanceAtStart = (cells: Cells, tilesToPlace: number): number =>
    tilesToPlace
      ? averageOverSpawns(cells, (next) => chanceAtStart(next, tilesToPlace - 1))
      : chanceFrom(cells);

  return {
    winRate: position ? chanceFrom(position.flat()) : chanceAtStart([0, 0, 0, 0], startTiles),
    bestMove,
  };
}
