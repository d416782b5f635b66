import { solve } from '../../src/puzzles/index.js';
import { mount, until } from './harness.js';

export async function untilPuzzle(game, id?) {
  await until(() => (id ? game.state.puzzle?.id === id : game.state.puzzle));
  await game.updateComplete;
  return game;
}

export const mountPuzzle = async (attributes, children?) => untilPuzzle(await mount(attributes, children));

export async function solveOn(game, ...detour) {
  for (const direction of detour) game.move(direction);
  for (const direction of solve(game.state.board, game.state.rules)) game.move(direction);
  await game.updateComplete;
  return game;
}

/** Par 1 and par 2. Up and down waste a move in the first. */
export const TWO = 'puzzles="0 0 0/4 0 4/0 0 0; 8 0/0 8"';
