import { generate } from './generate.js';
import { positionOf } from './own-list.js';
import { LAYOUTS_PER_PAR, recipeOf } from './recipes.js';
import type { Work } from './search.js';
import { type Puzzle, puzzleFrom } from './solve.js';

export const LEVEL_COUNT = 60;

/** Each shows one idea: joining, joining again, lining up, order, and walls. */
const LESSONS = [
  '0 0 0/4 0 4/0 0 0',
  '0 0 0/2 2 4/0 0 0',
  '8 0 0/0 0 0/0 0 8',
  '0 4 4/0 0 0/8 0 0',
  '0 0 0/16 # 16/0 0 0',
];

/** The first level of each par from 3 up. */
const FIRST_LEVELS = [6, 9, 15, 21, 28, 35, 42, 48, 53, 58];
const LOWEST_PAR = 3;
/** Before this level, taking each merge as it comes may be enough. */
const FIRST_TRICKY_LEVEL = 13;

export function makeLevel(number: number): Work<Puzzle> {
  const lesson = LESSONS[number - 1];
  if (lesson) return puzzleFrom(positionOf(lesson), 'double');
  const par = LOWEST_PAR + FIRST_LEVELS.filter((first) => first <= number).length - 1;
  // It grows with the course, from 32 to 2048.
  const goal = 2 ** (5 + Math.floor(number / 10));
  const recipe = { ...recipeOf(par, number % LAYOUTS_PER_PAR, goal), isKind: number < FIRST_TRICKY_LEVEL };
  return generate(`level ${number}`, () => recipe);
}
