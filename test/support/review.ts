// Games and measures that the tests of the review share with its benchmark.
import { createPlayer } from '../../demo/lab/experiments/players.js';
import { gradeMove } from '../../src/ai/grades.js';
import { seededDraws } from '../../src/engine/random.js';
import { Game } from '../../src/engine/index.js';
import { DIRECTIONS } from './games.js';

export const isBad = ({ grade }) => grade === 'mistake' || grade === 'blunder';

/** The lab's `random` or `corner` player, as a function of the board. */
export function simplePlayer(player, seed, { mergeRule } = {}) {
  let strategy;
  return (board) => {
    strategy ??= createPlayer({ player, rules: new Game({ position: board, mergeRule }).state.rules })(seed);
    return DIRECTIONS[strategy(board.flat())];
  };
}

/** Plays until the game stops. A share of the moves, `slips`, is made at random, and marked as planted. */
export function playGame(rules, choose, { slips = 0, maxMoves = Infinity } = {}) {
  const game = new Game(rules);
  const draw = seededDraws(`${rules.seed}/slips`);
  const random = simplePlayer('random', rules.seed, rules);
  const turns = [];
  for (let { state } = game; state.status === 'playing' && turns.length < maxMoves; { state } = game) {
    const planted = draw(turns.length) < slips;
    const played = (planted ? random : choose)(state.board);
    turns.push({ board: state.board, played, planted });
    game.move(played);
  }
  return { game, turns };
}

/** Grades every legal move of best-chances-3x3.jsonl, and sorts them by their true loss. */
export function gradeCases(text, prospectsOf) {
  const graded = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .flatMap(({ board, chances }) => {
      const prospects = prospectsOf(board);
      const most = Math.max(...Object.values(chances));
      return DIRECTIONS.filter((move) => chances[move] !== null).map((move) => ({
        ...gradeMove(prospects, move),
        trueLoss: most && 1 - chances[move] / most,
      }));
    });
  return {
    costly: graded.filter(({ trueLoss }) => trueLoss >= 0.25),
    harmless: graded.filter(({ trueLoss }) => trueLoss < 0.01),
  };
}
