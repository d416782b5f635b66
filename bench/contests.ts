// Does skill show in the default contest, and in a short one? Four players play each on every date of a year.
// Nothing here goes by the clock, so every run gives the same figures.
import { CONTESTS } from '../integrations/leaderboard/contests.mjs';
import { loadWeights } from '../lib/ai/load-weights.js';
import { makePlayer } from '../lib/ai/player.js';
import { Game } from '../lib/engine/index.js';
import { DIRECTIONS, HUNDRED_MOVES } from '../test/leaderboard/games.js';

const DATES = Array.from({ length: 365 }, (_, day) =>
  new Date(Date.UTC(2030, 0, 1 + day)).toISOString().slice(0, 10),
);

/** The Park-Miller generator. */
function seededRandom() {
  const modulus = 2 ** 31 - 1;
  let value = 2048;
  return () => (value = (value * 48_271) % modulus) / modulus;
}

function ai(rules, options) {
  const player = makePlayer(rules, options);
  const maxMoves = rules.maxMoves === 'none' ? Infinity : rules.maxMoves;
  return ({ board, moves }) => player.bestMove(board, undefined, maxMoves - moves);
}

/** A player chooses a key, from the game's state and the number of keys pressed so far. */
async function playersFor(rules) {
  const random = seededRandom();
  return {
    'random keys': () => DIRECTIONS[Math.floor(random() * DIRECTIONS.length)],
    'cycling keys': (state, presses) => DIRECTIONS[presses % DIRECTIONS.length],
    'heuristic AI, depth 1': ai(rules, { depth: 1 }),
    'learned AI, depth 2': ai(rules, { depth: 2, weights: await loadWeights(rules) }),
  };
}

function playOut(rules, chooseKey) {
  const game = new Game(rules);
  for (let presses = 0; game.state.status === 'playing'; presses++) game.move(chooseKey(game.state, presses));
  return game.state;
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

function summarise(games, randomGames) {
  const scores = games.map(({ score }) => score);
  const moves = games.map((game) => game.moves);
  const wins = scores.filter((score, day) => score > randomGames[day].score).length;
  return {
    'median score': quantile(scores, 0.5),
    'middle 80%': `${quantile(scores, 0.1)} to ${quantile(scores, 0.9)}`,
    'median moves': quantile(moves, 0.5),
    'most moves': Math.max(...moves),
    'dates ahead of random': wins,
  };
}

for (const { name, rules } of [...CONTESTS, HUNDRED_MOVES]) {
  const players = await playersFor(new Game(rules).state.rules);
  const games = {};
  const table = {};
  for (const [player, chooseKey] of Object.entries(players)) {
    games[player] = DATES.map((seed) => playOut({ ...rules, seed }, chooseKey));
    table[player] = summarise(games[player], games['random keys']);
  }
  console.log(`${name}, over ${DATES.length} dates, with no undos:`);
  console.table(table);
}
