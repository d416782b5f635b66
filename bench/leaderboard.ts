// Measures the leaderboard. The client and the server share this process, so its times include both.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkGame } from '../integrations/leaderboard/check.mjs';
import { CONTESTS, readContests } from '../integrations/leaderboard/contests.mjs';
import { createServer } from '../integrations/leaderboard/server.mjs';
import { bestByAi, entryOf, play, playUnder } from '../test/leaderboard/games.js';

const ROUNDS = 5;
const GAMES = 1000;
const ROUND_TRIPS = 50;
const seed = '2030-05-17';

const games = [0, 1, 2, 3]
  .map((first) => play({ seed }, { first }))
  .filter(({ state }) => state.moves === 100);
const entries = games.map((game) => entryOf(game));
const longGame = entryOf(play({ seed, size: 8, maxMoves: 3000, target: 'none' }, { moves: 3000 }));

const contests = [...CONTESTS, { name: 'unlimited', rules: { size: 4 } }];

/** Rules are compared after the replay, so the largest board is slow to refuse. It has every move allowed. */
function slowEntryFor(contest) {
  const moves = readContests(contests).get(contest).maxMoves;
  const game = playUnder({ seed, size: 16, target: 'none' }, { moves });
  assert.equal(game.state.moves, moves);
  return entryOf(game);
}

const wholeGame = await bestByAi({ ...CONTESTS[0].rules, seed });
const [slowWhole, slowUnlimited] = ['whole-game', 'unlimited'].map(slowEntryFor);

const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
const server = await createServer({
  database: join(folder, 'scores.sqlite'),
  contests,
  requestsPerMinute: 1e6,
  now: () => Date.parse(seed),
});
const url = `${await server.listen({ host: '127.0.0.1', port: 0 })}/api/scores`;
const options = {
  method: 'POST',
  agent: new Agent({ keepAlive: true }),
  headers: { 'content-type': 'application/json' },
};

async function post(entry, expectedStatus, query = '') {
  const status = await new Promise((resolve, reject) => {
    request(url + query, options, (response) =>
      response.resume().on('end', () => resolve(response.statusCode)),
    )
      .on('error', reject)
      .end(JSON.stringify(entry));
  });
  assert.equal(status, expectedStatus);
}

const median = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** Counts processor time of all threads, so that the rate is that of one core. */
async function gamesPerSecond(check) {
  const rates = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    for (let index = 0; index < GAMES; index++) {
      await check({ ...entries[index % entries.length], name: `${round} ${index}` });
    }
    const { user, system } = process.cpuUsage(start);
    rates.push((GAMES * 1e6) / (user + system));
  }
  return Math.round(median(rates));
}

async function msToAnswer(entry, status, query) {
  const times = [];
  for (let index = 0; index < ROUND_TRIPS; index++) {
    const start = performance.now();
    await post(entry, status, query);
    times.push(performance.now() - start);
  }
  return Number(median(times).toFixed(2));
}

const rates = {
  checked: await gamesPerSecond((entry) => checkGame(entry, seed)),
  'posted, checked and stored': await gamesPerSecond((entry) => post(entry, 200)),
};
const refusals = {
  'a game of 3,000 moves': await msToAnswer(longGame, 422),
  'a body of 60 kB': await msToAnswer({ ...longGame, code: 'g1-'.padEnd(60_000, 'A') }, 413),
  'a 16×16 game as long as whole-game allows': await msToAnswer(slowWhole, 422, '?contest=whole-game'),
};
const others = {
  [`taking a whole game of ${wholeGame.state.moves} moves`]: await msToAnswer(
    entryOf(wholeGame),
    200,
    '?contest=whole-game',
  ),
  'refusing a 16×16 game as long as 4×4 allows': await msToAnswer(slowUnlimited, 422, '?contest=unlimited'),
};
await server.close();
rmSync(folder, { recursive: true });

console.log('Hundred-move games a second (the goal is 1,000):', rates);
console.log('Milliseconds to refuse (the goal is under 10):', refusals);
console.log('Milliseconds, with no goal:', others);
if (Math.min(...Object.values(rates)) < 1000 || Math.max(...Object.values(refusals)) >= 10)
  process.exitCode = 1;
