// Measures the leaderboard. It needs nginx, and takes about three minutes.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkGame } from '../integrations/leaderboard/check.mjs';
import { CONTESTS, readContests } from '../integrations/leaderboard/contests.mjs';
import { openScores } from '../integrations/leaderboard/scores.mjs';
import { createServer } from '../integrations/leaderboard/server.mjs';
import { dateAt } from '../lib/engine/dates.js';
import { bestByAi, entryOf, HUNDRED_MOVES, play, playUnder } from '../test/leaderboard/games.js';
import { ask, startLeaderboard, startNginx, visitor } from '../test/leaderboard/servers.js';

const ROUNDS = 5;
const GAMES = 1000;
const ROUND_TRIPS = 50;
const READERS = 1000;
const POLLS = 2;
const POLL_MS = 60_000;
const STORED_ENTRIES = 10_000;
const seed = '2030-05-17';

const games = [0, 1, 2, 3]
  .map((first) => play({ seed }, { first }))
  .filter(({ state }) => state.moves === 100);
const entries = games.map((game) => entryOf(game));
const longGame = entryOf(play({ seed, size: 8, maxMoves: 3000, target: 'none' }, { moves: 3000 }));

const contests = [HUNDRED_MOVES, ...CONTESTS, { name: 'unlimited', rules: { size: 4 } }];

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
// The client and this server share a process, so its times include both.
const server = await createServer({
  database: join(folder, 'scores.sqlite'),
  contests,
  sendsPerMinute: 1e6,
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
      const name = `${round} ${index}`;
      await check({ ...entries[index % entries.length], name, token: name.padEnd(16) });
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

/** The server runs as it ships, behind nginx. Both groups of readers poll it at the same time. */
async function pollThroughNginx() {
  const DATABASE = join(folder, 'readers.sqlite');
  const date = dateAt(Date.now());
  const scores = openScores(DATABASE);
  const { code } = entryOf(wholeGame);
  for (let index = 0; index < STORED_ENTRIES; index++) {
    const name = `Player ${index}`;
    scores.add(
      { name, player: name, owner: name, score: index % 6000, code, date, time: index },
      'whole-game',
    );
  }
  scores.close();
  const board = await startLeaderboard({ DATABASE });
  const nginx = await startNginx(board.url);

  async function poll(addressOf) {
    const answers = await Promise.all(
      Array.from({ length: READERS * POLLS }, async (_, index) => {
        await sleep((index * POLL_MS) / READERS);
        const start = performance.now();
        const { body } = await ask(`${nginx.url}?date=${date}`, { from: addressOf(index % READERS) });
        return { ms: performance.now() - start, isServed: body.entries?.length === 100 };
      }),
    );
    const times = answers.map(({ ms }) => Number(ms.toFixed(1))).sort((a, b) => a - b);
    return {
      requests: answers.length,
      refused: answers.filter(({ isServed }) => !isServed).length,
      'median ms': median(times),
      '99th percentile ms': times[Math.floor(times.length * 0.99)],
    };
  }

  try {
    const [apart, together] = await Promise.all([poll(visitor), poll(() => visitor(READERS))]);
    return { 'each at their own address': apart, 'all at one address': together };
  } finally {
    await Promise.all([nginx.stop(), board.stop()]);
  }
}

const openDates = { today: seed, oldestOpen: seed };
const hundredMoves = readContests(contests).get(HUNDRED_MOVES.name);
const rates = {
  checked: await gamesPerSecond((entry) => checkGame(entry, openDates, hundredMoves)),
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
const readers = await pollThroughNginx();
rmSync(folder, { recursive: true });

console.log('Hundred-move games a second (the goal is 1,000):', rates);
console.log('Milliseconds to refuse (the goal is under 10):', refusals);
console.log('Milliseconds, with no goal:', others);
console.log('1,000 readers who poll once a minute through nginx (the goal is no refusal):');
console.table(readers);
if (Object.values(readers).some(({ refused }) => refused)) process.exitCode = 1;
if (Math.min(...Object.values(rates)) < 1000 || Math.max(...Object.values(refusals)) >= 10)
  process.exitCode = 1;
