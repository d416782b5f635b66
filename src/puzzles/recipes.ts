import type { Recipe } from './generate.js';

type Layout = [rows: number, columns: number, tiles: number, walls: number];

/** For each par, the boards on which good puzzles are quickly found. Part of the released generator. */
// prettier-ignore
const LAYOUTS: Record<number, Layout[]> = {
  3: [[3, 3, 4, 1], [3, 4, 4, 1], [3, 3, 5, 1]],
  4: [[4, 4, 5, 2], [4, 4, 6, 1], [4, 4, 6, 2]],
  5: [[4, 4, 5, 2], [4, 4, 6, 1], [3, 4, 6, 1]],
  6: [[4, 4, 6, 2], [4, 4, 7, 1], [3, 4, 6, 2]],
  7: [[4, 4, 7, 2], [4, 4, 6, 3], [4, 5, 7, 3]],
  8: [[4, 4, 8, 2], [4, 4, 7, 3], [4, 5, 7, 4]],
  9: [[4, 4, 8, 2], [4, 4, 8, 3], [4, 5, 8, 4]],
  10: [[4, 4, 9, 2], [4, 4, 8, 3], [4, 5, 9, 4]],
  11: [[4, 4, 9, 3], [4, 4, 10, 3], [4, 5, 10, 4]],
  12: [[4, 4, 11, 2], [4, 4, 11, 3], [4, 4, 10, 2]],
};

export const LAYOUTS_PER_PAR = 3;

export function recipeOf(par: number, layout: number, goal: number): Recipe {
  const [rows, columns, tiles, walls] = LAYOUTS[par][layout];
  return { par, goal, tiles, walls, shape: [rows, columns] };
}
