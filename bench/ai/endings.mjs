// A controlled test of what more thinking buys on 4×4. Games are lost just before a large tile is made, so each player
// plays only that stretch, from the same boards and with the same seeds: --goal SUM --depths 1,2,3 --budgets 1,10 --games N
import { parseArgs } from 'node:util';
import { loadWeights } from '../../lib/ai/load-weights.js';
import { makePlayer } from '../../lib/ai/player.js';
import { Game } from '../../lib/engine/index.js';
import { proportion } from '../../demo/lab/experiments/statistics.ts';

/** The stretch, as sums of the tiles before and after the goal. */
const BEFORE = 480;
const AFTER = 120;
/** A quick player leads in from this far before the goal, so that the boards are such as play brings about. */
const LEAD_IN = 2048;

const text = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: { goal: text('32768'), depths: text('1,2,3'), budgets: text(''), games: text('300') },
});
const goal = Number(values.goal);
const { rules } = new Game().state;
const weights = await loadWeights(rules);

const sumOf = (board) => board.flat().reduce((sum, value) => sum + value);

/** The board once its tiles add up to `sum`, or nothing if the game is lost before. */
function playUntil(sum, position, seed, player) {
  const game = new Game({ position, seed, target: 'none' });
  let { state } = game;
  for (; state.status === 'playing' && sumOf(state.board) < sum; state = game.state) {
    game.move(player.bestMove(state.board));
  }
  return state.status === 'playing' ? state.board : undefined;
}

/** The large tiles of this sum, in a run that falls from a corner. */
function chainOf(sum) {
  const tiles = Array.from({ length: 17 }, (_, place) => sum & (65536 >> place)).filter(Boolean);
  const row = (index) => [0, 1, 2, 3].map((column) => tiles[4 * index + column] ?? 0);
  return [row(0), row(1).reverse(), [2, 0, 0, 0], [2, 0, 0, 0]];
}

const quick = makePlayer(rules, { weights, depth: 1 });
const starts = [];
for (let index = 0; starts.length < Number(values.games) && index < 10 * values.games; index++) {
  const board = playUntil(goal - BEFORE, chainOf(goal - LEAD_IN), `lead-in-${index}`, quick);
  if (board) starts.push(board);
}

const numbersIn = (list) => list.split(',').filter(Boolean).map(Number);
const players = [
  ...numbersIn(values.depths).map((depth) => [`depth ${depth}`, { depth }]),
  ...numbersIn(values.budgets).map((budgetMs) => [`${budgetMs} ms`, { budgetMs }]),
];
for (const [name, options] of players) {
  const player = makePlayer(rules, { weights, ...options });
  const passed = starts.filter((board, index) => playUntil(goal + AFTER, board, `ending-${index}`, player));
  const { value, low, high } = proportion(passed.length, starts.length);
  const [share, from, to] = [value, low, high].map((part) => (100 * part).toFixed(1));
  console.log(
    `past ${goal} at ${name}: ${passed.length} of ${starts.length}, ${share}% (95%: ${from} to ${to})`,
  );
}
