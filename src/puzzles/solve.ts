import { DIRECTIONS, sumOfTiles } from '../engine/board.js';
import { isTarget, toRuleSet } from '../engine/rules.js';
import { NO_SPAWN } from '../engine/spawn-ratio.js';
import { TILE_LISTS } from '../engine/tiles.js';
import type { Board, Direction, GameRules, MergeRule } from '../engine/types.js';
import { variantOf } from '../engine/variant.js';
import { searchEnds, wayTo, type Work } from './search.js';

export interface Puzzle {
  position: Board;
  par: number;
}

export const MOST_POSITIONS = 100_000;

export const rulesOfPuzzle = (position: Board, mergeRule?: MergeRule): GameRules =>
  toRuleSet({ position, mergeRule, spawnRatio: NO_SPAWN, afterWin: 'stop' });

/** A shortest way to one tile, or null if there is none. */
export function* solving(position: Board, mergeRule?: MergeRule): Work<Direction[] | null> {
  if (!sumOfTiles(position.flat())) return null;
  const variant = variantOf(rulesOfPuzzle(position, mergeRule));
  const ends = yield* searchEnds(position.flat(), variant, { positions: MOST_POSITIONS });
  if (!ends)
    throw new RangeError(`It is too large to solve: the search stops at ${MOST_POSITIONS} positions`);
  return ends.length ? wayTo(ends[0]).map(({ move }) => DIRECTIONS[move!]) : null;
}

/** Throws an error that says why, if these tiles could not be joined into one wherever they lay. */
export function checkTiles(position: Board, mergeRule: MergeRule): void {
  const tiles = position.flat().filter((value) => value > 0);
  const sum = sumOfTiles(tiles);
  if (tiles.length < 2) throw new RangeError('It needs at least two tiles');
  const list = TILE_LISTS[mergeRule];
  const kind = mergeRule === 'double' ? 'a power of two' : 'a Fibonacci number';
  // Two 1s make a 2 under either rule.
  const offList = tiles.find((value) => value > 1 && !list.values.includes(value));
  if (offList) throw new RangeError(`It is unsolvable: ${offList} is not ${kind}`);
  if (!isTarget(sum, list)) {
    const targets = list.values.filter((value) => isTarget(value, list));
    const above = targets.findIndex((value) => value > sum);
    const nearest = targets.slice(Math.max(above - 1, 0), above + 1).join(' or ');
    throw new RangeError(`Its tiles add up to ${sum}, and not to ${kind} from 8 up: ${nearest} would do`);
  }
}

/** Works out the par of a position. Throws an error that says why, if it is no puzzle. */
export function* puzzleFrom(position: Board, mergeRule: MergeRule): Work<Puzzle> {
  checkTiles(position, mergeRule);
  const solution = yield* solving(position, mergeRule);
  if (!solution) throw new RangeError('It is unsolvable: no moves join all its tiles');
  return { position, par: solution.length };
}
