import { loadWeights } from '../../lib/ai/load-weights.js';
import { makePlayer } from '../../lib/ai/player.js';
import { Game } from '../../lib/engine/index.js';

/** The contest that the stored databases have entries of. Its games are quick to play. */
export const HUNDRED_MOVES = { name: 'hundred-moves', rules: { maxMoves: 100, maxUndos: 3 } };

export const DIRECTIONS = ['left', 'down', 'right', 'up'];

/** Plays the directions in turn, from the `first`, until the game is over or has that many moves. */
export function playUnder(rules, { moves = 100, first = 0 } = {}) {
  const game = new Game(rules);
  for (let turn = first; turn < moves * 4 + first && game.state.moves < moves; turn++) {
    game.move(DIRECTIONS[turn % 4]);
  }
  return game;
}

/** The same, for `HUNDRED_MOVES` with these changes to its rules. */
export const play = (rules, options) => playUnder({ ...HUNDRED_MOVES.rules, ...rules }, options);

const AI_DEPTHS = [1, 2, 3];
const AI_MOVES = 1024;

/** The best of the AI's games at several depths, since any one of them may end early. */
export async function bestByAi(rules) {
  const weights = await loadWeights(new Game(rules).state.rules);
  const games = AI_DEPTHS.map((depth) => {
    const game = new Game(rules);
    const player = makePlayer(game.state.rules, { depth, weights });
    for (let move = 0; move < AI_MOVES && game.state.status === 'playing'; move++) {
      game.move(player.bestMove(game.state.board));
    }
    return game;
  });
  return games.sort((a, b) => b.state.score - a.state.score)[0];
}

export const entryOf = (game, name = 'Player') => ({
  name,
  token: `the token of ${name}`,
  code: game.export(),
  score: game.state.score,
});
