import assert from 'node:assert/strict';
import { afterEach, beforeEach, it } from 'node:test';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { entryOf, HUNDRED_MOVES, play } from './games.js';

const seed = '2030-05-17';
const [ONE, OTHER] = ['1'.repeat(16), '🂡'.repeat(100)];
const [low, , , high] = [0, 1, 2, 3]
  .map((first) => entryOf(play({ seed }, { first })))
  .sort((a, b) => a.score - b.score);
let server, time;

beforeEach(async () => {
  time = Date.parse(`${seed}T12:00Z`);
  server = await createServer({ database: ':memory:', contests: [HUNDRED_MOVES], now: () => time++ });
});
afterEach(() => server.close());

async function post(game, name, token) {
  const payload = { ...game, name, token };
  const response = await server.inject({ method: 'POST', url: '/api/scores', payload });
  return `${response.statusCode} ${response.json().error ?? response.json().name}`;
}
const list = async () =>
  (await server.inject('/api/scores')).json().entries.map(({ name, score }) => [name, score]);

it('keeps a name for its first token, however it is typed', async () => {
  assert.deepEqual(
    [
      await post(low, 'Sam', ONE),
      await post(high, 'Sam', OTHER),
      await post(high, ' SAM\u2800', OTHER),
      await post(high, 'Sam K', OTHER),
    ],
    ['200 Sam', '409 name-taken', '409 name-taken', '200 Sam K'],
  );
  assert.deepEqual(await list(), [
    ['Sam K', high.score],
    ['Sam', low.score],
  ]);
});

it('lists a token once, with its best score and its place, under its latest name', async () => {
  await post(high, 'Sam', ONE);
  await post(high, 'Later', OTHER);
  await post(low, 'Sam K', ONE);
  assert.deepEqual(await list(), [
    ['Sam K', high.score],
    ['Later', high.score],
  ]);
  assert.deepEqual(
    [await post(low, 'Sam', OTHER), await post(low, 'SAM', ONE)],
    ['409 name-taken', '200 SAM'],
  );
  assert.equal((await list()).length, 2);
});

it('gives no name to a game that is refused, and frees every name at midnight', async () => {
  assert.equal(await post({ ...low, score: 1 }, 'Sam', OTHER), '422 forged-score');
  assert.equal(await post(low, 'Sam', ONE), '200 Sam');
  time += 86_400_000;
  assert.equal(await post(entryOf(play({ seed: '2030-05-18' })), 'Sam', OTHER), '200 Sam');
});
