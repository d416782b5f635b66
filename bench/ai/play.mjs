// Plays seeded games with the public AI and prints how it did: --budget MS --games N --size N --stop --seed TEXT
// To share one series among cores, give each run the number of its first game: --first N
// Other boards: --rows N --columns N --merge-rule fibonacci --target N
import { parseArgs } from 'node:util';
import { createPlayer } from '../../lib/ai/index.js';
import { Game } from '../../lib/engine/index.js';
import { proportion, RunningMean } from '../../demo/lab/experiments/statistics.ts';

const text = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: {
    budget: text('1'),
    games: text('100'),
    first: text('1'),
    size: text('4'),
    rows: text(''),
    columns: text(''),
    'merge-rule': text(''),
    target: text(''),
    seed: text('bench'),
    stop: { type: 'boolean' },
  },
});
const { size, rows, columns, 'merge-rule': mergeRule } = values;
const rules = {
  size,
  rows,
  columns,
  mergeRule,
  target: values.target,
  afterWin: values.stop ? 'stop' : 'continue',
};
const player = await createPlayer(rules, { budgetMs: Number(values.budget) });

const score = new RunningMean();
const topTiles = [];
let moves = 0;
const cpuAtStart = process.cpuUsage();

const skipped = Number(values.first) - 1;
for (let index = skipped; index < skipped + Number(values.games); index++) {
  const game = new Game({ ...rules, seed: `${values.seed}-${index}` });
  let { state } = game;
  for (; state.status === 'playing'; state = game.state) game.move(player.bestMove(state.board));
  score.add(state.score);
  topTiles.push(state.topTile);
  moves += state.moves;
  console.error(
    `game ${index + 1}: score ${state.score}, largest tiles ${state.board
      .flat()
      .sort((a, b) => b - a)
      .slice(0, 6)}`,
  );
}

const { user, system } = process.cpuUsage(cpuAtStart);
const { target } = new Game(rules).state.rules;
const show = ({ value, low, high }, format) => `${format(value)} (95%: ${format(low)} to ${format(high)})`;

console.log(
  `${topTiles.length} games on ${rows || size}x${columns || size} ${mergeRule}, budgetMs ${values.budget}`,
);
console.log(`CPU time a move: ${((user + system) / 1000 / moves).toFixed(2)} ms, the engine's included`);
console.log(`mean score: ${show(score.estimate, Math.round)}`);
for (const tile of values.stop ? [target] : [...new Set([target, ...topTiles])].sort((a, b) => a - b)) {
  const reached = proportion(topTiles.filter((top) => top >= tile).length, topTiles.length);
  console.log(`reached ${tile}: ${show(reached, (share) => `${(100 * share).toFixed(1)}%`)}`);
}
console.log(`memory of the process: ${Math.round(process.memoryUsage().rss / 2 ** 20)} MB`);
