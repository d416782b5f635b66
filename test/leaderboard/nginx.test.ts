// The server as it ships, with its own limits, behind a real nginx.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { CONTESTS } from '../../integrations/leaderboard/contests.mjs';
import { dateAt } from '../../lib/engine/dates.js';
import { entryOf, playUnder } from './games.js';
import { ask, startLeaderboard, startNginx, visitor } from './servers.js';

const SENDS_PER_MINUTE = 30;
const origin = 'https://news.example';
const game = playUnder({ ...CONTESTS[0].rules, seed: dateAt(Date.now()) }, { moves: 1024 });
let board, nginx;

before(async () => {
  board = await startLeaderboard({ ORIGINS: `https://other.example, ${origin}/` });
  nginx = await startNginx(board.url);
});
after(() => Promise.all([nginx?.stop(), board?.stop()]));

/** Makes the requests in turn, and counts the answers by status. */
async function statusesOf(count, optionsOf) {
  const counts = {};
  for (let index = 0; index < count; index++) {
    const { status } = await ask(nginx.url, optionsOf(index));
    counts[status] = (counts[status] ?? 0) + 1;
  }
  return counts;
}

it('takes an entry from each of many visitors', async () => {
  const send = (index) => ({ from: visitor(index), entry: entryOf(game, `Player ${index}`) });
  assert.deepEqual(await statusesOf(100, send), { 200: 100 });
});

it('serves 1,000 readers at one address, and then takes an entry from there', async () => {
  const from = visitor(200);
  assert.deepEqual(await statusesOf(1000, () => ({ from })), { 200: 1000 });
  assert.equal((await ask(nginx.url, { from, entry: entryOf(game, 'Reader') })).status, 200);
});

it('counts a forged X-Forwarded-For against its sender, and not against whom it names', async () => {
  const entry = entryOf(game, 'Forger');
  const named = visitor(301);
  const forge = (index) => ({
    from: visitor(300),
    entry,
    headers: { 'x-forwarded-for': `${visitor(400 + index)}, ${named}` },
  });
  assert.deepEqual(await statusesOf(SENDS_PER_MINUTE + 2, forge), { 200: SENDS_PER_MINUTE, 429: 2 });
  assert.equal((await ask(nginx.url, { from: named, entry: entryOf(game, 'Named') })).status, 200);
});

const preflightFrom = (page) => ({
  method: 'OPTIONS',
  headers: {
    origin: page,
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'content-type',
  },
});

it('answers the preflight of a page in ORIGINS', async () => {
  const { status, headers } = await ask(nginx.url, preflightFrom(origin));
  assert.deepEqual(
    [status, headers['access-control-allow-origin'], headers['access-control-allow-headers']],
    [204, origin, 'content-type'],
  );
});

it('gives no other page leave to call it', async () => {
  for (const page of ['https://news.example.org', 'http://news.example', 'null']) {
    for (const options of [preflightFrom(page), { headers: { origin: page } }]) {
      const { headers } = await ask(nginx.url, options);
      assert.deepEqual(
        [headers['access-control-allow-origin'], headers.vary.includes('Origin')],
        [undefined, true],
      );
    }
  }
});

it('lets a page in ORIGINS read every refusal', async () => {
  const from = visitor(500);
  const entry = entryOf(game, 'Refused');
  async function assertReadable(expected, sent, query = '') {
    const { status, headers, body } = await ask(nginx.url + query, {
      from,
      entry: sent,
      headers: { origin },
    });
    assert.deepEqual([status, headers['access-control-allow-origin']], [expected, origin]);
    assert.match(body.message, /\w+ \w+/);
    return headers;
  }
  await assertReadable(400, { ...entry, token: undefined });
  await assertReadable(404, entry, '?contest=weekly');
  await assertReadable(413, { ...entry, code: entry.code.padEnd(3000) });
  await assertReadable(422, { ...entry, score: 1 });
  await statusesOf(SENDS_PER_MINUTE, () => ({ from, entry }));
  const headers = await assertReadable(429, entry);
  assert.deepEqual(
    [headers['retry-after'] > 0, headers['access-control-expose-headers']],
    [true, 'retry-after'],
  );
});
