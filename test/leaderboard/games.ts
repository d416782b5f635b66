import { RULES } from '../../integrations/leaderboard/check.mjs';
import { Game } from '../../lib/engine/index.js';

export const DIRECTIONS = ['left', 'down', 'right', 'up'];

/** Plays the directions in turn, from the `first`, until the game is over or has that many moves. */
export function play(rules, { moves = 100, first = 0 } = {}) {
  const game = new Game({ ...RULES, ...rules });
  for (let turn = first; turn < moves * 4 + first && game.state.moves < moves; turn++) {
    game.move(DIRECTIONS[turn % 4]);
  }
  return game;
}

export const entryOf = (game, name = 'Player') => ({ name, code: game.export(), score: game.state.score });
