// Version 1 of the generator. Every date and level depends on every choice here. docs/formats.md specifies it.
import { type Cells, toBoard } from '../engine/board.js';
import { openGrid, WALL } from '../engine/grid.js';
import { seededDraws } from '../engine/random.js';
import { range, sumOf } from '../engine/range.js';
import type { Board } from '../engine/types.js';
import { variantOf } from '../engine/variant.js';
import { searchEnds, type Step, wayTo, type Work } from './search.js';
import { type Puzzle, rulesOfPuzzle } from './solve.js';

/** What kind of puzzle to make. */
export interface Recipe {
  par: number;
  goal: number;
  tiles: number;
  walls: number;
  shape: readonly [rows: number, columns: number];
  /** Lets greed and luck reach par, for the first levels. */
  isKind?: boolean;
}

const VERSION = 'puzzle-1';
/** A draft that needs more is thrown away, which bounds the work on each. */
const POSITIONS_PER_DRAFT = 3000;
const MOST_LUCK = 0.02;
/** More moves than this in a row with no merge feel like wandering. */
const MOST_QUIET_MOVES = 2;

/** Gives a whole number below `count`. */
type Pick = (count: number) => number;

function splitGoal({ goal, tiles }: Recipe, pick: Pick): number[] {
  const values = [goal];
  while (values.length < tiles) {
    const splittable = range(values.length).filter((index) => values[index] > 2);
    const index = splittable[pick(splittable.length)];
    values.push((values[index] /= 2));
  }
  return values;
}

function draft(recipe: Recipe, pick: Pick): Board {
  const grid = openGrid(...recipe.shape);
  const cells: Cells = [...grid.blank];
  const free = range(cells.length);
  for (const value of [...range(recipe.walls).map(() => WALL), ...splitGoal(recipe, pick)])
    cells[free.splice(pick(free.length), 1)[0]] = value;
  return toBoard(cells, grid);
}

/** The smallest tile has to double all the way to the goal, and can do so only once a move. */
function searchWithinPar(position: Board, { par, goal }: Recipe): Work<Step[] | undefined> {
  const isHopeless = (cells: Cells, depth: number) => {
    const smallestInTime = goal / 2 ** (par - depth);
    return cells.some((value) => value > 0 && value < smallestInTime);
  };
  const variant = variantOf(rulesOfPuzzle(position));
  return searchEnds(position.flat(), variant, { isHopeless, positions: POSITIONS_PER_DRAFT });
}

function keepsMerging(end: Step): boolean {
  let quiet = 0;
  return wayTo(end).every(
    ({ tiles, from }) => (quiet = tiles < from!.tiles ? 0 : quiet + 1) <= MOST_QUIET_MOVES,
  );
}

const needsThought = (ends: Step[]): boolean =>
  !ends.some(({ isGreedy }) => isGreedy) && sumOf(ends.map(({ chance }) => chance)) <= MOST_LUCK;

function* isGood(position: Board, recipe: Recipe): Work<boolean> {
  const { par, isKind } = recipe;
  const ends = yield* searchWithinPar(position, recipe);
  if (ends?.[0]?.depth !== par || !ends.some(keepsMerging) || !(isKind || needsThought(ends))) return false;
  const withoutWalls = position.map((row) => row.map((value) => Math.max(value, 0)));
  const endsWithoutWalls = yield* searchWithinPar(withoutWalls, recipe);
  return !!endsWithoutWalls && endsWithoutWalls[0]?.depth !== par;
}

/** Drafts positions until one is good. `choose` settles the recipe first, from the same draws. */
export function* generate(seed: string, choose: (pick: Pick) => Recipe): Work<Puzzle> {
  const draw = seededDraws(`${VERSION} ${seed}`);
  let draws = 0;
  const pick: Pick = (count) => Math.floor(draw(draws++) * count);
  const recipe = choose(pick);
  for (;;) {
    const position = draft(recipe, pick);
    if (yield* isGood(position, recipe)) return { position, par: recipe.par };
  }
}
