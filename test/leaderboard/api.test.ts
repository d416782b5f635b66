import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, beforeEach, it } from 'node:test';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { readCode } from '../../lib/engine/read-code.js';
import { writeCode } from '../../lib/engine/code.js';
import { entryOf, HUNDRED_MOVES, play } from './games.js';

const seed = '2030-05-17';
const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
const good = entryOf(play({ seed }));
let server, url, database, time;
let databases = 0;

async function restart(options = {}) {
  await server?.close();
  server = await createServer({ database, contests: [HUNDRED_MOVES], now: () => time, ...options });
  url = `${await server.listen({ host: '127.0.0.1', port: 0 })}/api/scores`;
}

async function post(entry) {
  const body = typeof entry === 'string' ? entry : JSON.stringify(entry);
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

const list = async () => (await (await fetch(url)).json()).entries;

function withAssist(assist) {
  const model = readCode(good.code).next().value;
  model.assist(assist);
  return { ...good, code: writeCode(model) };
}

beforeEach(() => {
  database = join(folder, `${++databases}.sqlite`);
  time = Date.parse(`${seed}T23:59:59Z`);
  return restart();
});
afterEach(() => server.close());
after(() => rmSync(folder, { recursive: true }));

const REFUSED = [
  ['a forged score', { ...good, score: good.score + 4 }, 422, 'forged-score'],
  ["yesterday's game", entryOf(play({ seed: '2030-05-16' })), 422, 'other-date'],
  ["tomorrow's game", entryOf(play({ seed: '2030-05-18' })), 422, 'other-date'],
  ...[
    { size: 5 },
    { spawnRatio: '1:1' },
    { maxUndos: 'none' },
    {
      position: [
        [512, 512],
        [0, 0],
      ],
    },
  ].map((rule) => [`the rule ${JSON.stringify(rule)}`, entryOf(play({ seed, ...rule })), 422, 'other-rules']),
  ...['hint', 'autoplay', 'edit', 'takeover'].map((assist) => [
    `the assist ${assist}`,
    withAssist(assist),
    422,
    'assisted',
  ]),
  ['an unfinished game', entryOf(play({ seed }, { moves: 99 })), 422, 'unfinished'],
  ['a damaged code', { ...good, code: good.code.slice(0, -5) }, 422, 'bad-code'],
  [
    'a game that is too long',
    entryOf(play({ seed, size: 6, maxMoves: 101 }, { moves: 101 })),
    422,
    'bad-code',
  ],
  ['a body over the limit', { ...good, code: good.code.padEnd(3000) }, 413, 'too-large'],
  ...['', ' \u200b ', '\u2800', '\u3164 \u2800', '\u0301', '\ufffc', 'x'.repeat(41), 'a\0b', 7].map(
    (name) => [`the name ${JSON.stringify(name)}`, { ...good, name }, 422, 'bad-name'],
  ),
  ...['x'.repeat(15), 'x'.repeat(101), 1234567890123456, '', null, undefined].map((token) => [
    `the token ${JSON.stringify(token)}`,
    { ...good, token },
    400,
    'bad-request',
  ]),
  ...['{', 'null', '{"name":"Player"}'].map((body) => [`the body ${body}`, body, 400, 'bad-request']),
];

for (const [what, entry, status, error] of REFUSED) {
  it(`refuses ${what} as ${error}, and keeps nothing`, async () => {
    const answer = await post(entry);
    assert.deepEqual([answer.status, answer.error], [status, error]);
    assert.match(answer.message, /\w+ \w+/);
    assert.deepEqual(await list(), []);
  });
}

it('refuses too many entries, and says to wait', async () => {
  await restart({ sendsPerMinute: 2 });
  assert.deepEqual([(await post(good)).status, (await post('{')).status], [200, 400]);
  const { status, error, message } = await post({ ...good, name: 'Late' });
  assert.match(message, /Wait \d+ (second|minute)/);
  assert.deepEqual([status, error], [429, 'too-many-requests']);
  assert.equal((await list()).length, 1);
});

it('takes an entry from an address that has used up its reads', async () => {
  await restart({ readsPerMinute: 1, sendsPerMinute: 1 });
  assert.deepEqual([await list(), (await fetch(url)).status, (await post(good)).status], [[], 429, 200]);
});

it('counts the addresses of one IPv6 /64 together', async () => {
  await restart({ readsPerMinute: 2 });
  const statuses = [];
  for (const remoteAddress of ['2001:db8::1', '2001:db8::2', '2001:db8::ffff:3', '2001:db8:0:1::1'])
    statuses.push((await server.inject({ url: '/api/scores', remoteAddress })).statusCode);
  assert.deepEqual(statuses, [200, 200, 429, 200]);
});

it('gives up on an upload that stalls', { timeout: 20_000 }, async (test) => {
  await restart({ requestTimeout: 100 });
  const socket = connect(new URL(url).port, '127.0.0.1');
  test.after(() => socket.destroy());
  socket.write(
    'POST /api/scores HTTP/1.1\r\nHost: here\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{',
  );
  assert.match(String(await once(socket, 'data')), /^HTTP\/1.1 408/);
});

it('takes a game with undos', async () => {
  assert.deepEqual(await post(withAssist('undo')), {
    status: 200,
    date: seed,
    name: 'Player',
    score: good.score,
  });
});

it('keeps one entry for a name however it is typed, also after a restart', async () => {
  for (const name of ['GROSSE FÉE', 'große\u00a0fe\u0301e\n', 'Ｇroße Fée\u200b', ' Große  Fée']) {
    assert.equal((await post({ ...good, name })).status, 200);
    assert.equal(
      (await post({ ...entryOf(play({ seed }), 'Other'), name: 'grosse fée' })).error,
      'name-taken',
    );
    await restart();
  }
  assert.deepEqual(await list(), [{ name: 'Große Fée', score: good.score }]);
});

it("keeps a player's best score, and lists the best first", async () => {
  const [low, , , high] = [0, 1, 2, 3]
    .map((first) => entryOf(play({ seed }, { first })))
    .sort((a, b) => a.score - b.score);
  assert.ok(low.score < high.score);
  const name = "'); DROP TABLE entries; --";
  for (const entry of [{ ...low, name, token: name }, low, high]) await post(entry);
  assert.equal((await post(low)).score, high.score);
  assert.deepEqual(await list(), [
    { name: 'Player', score: high.score },
    { name, score: low.score },
  ]);
});

it('starts a new list at midnight', async () => {
  await post(good);
  time += 1000;
  assert.deepEqual(await list(), []);
  const next = entryOf(play({ seed: '2030-05-18' }));
  await post(next);
  assert.deepEqual(await list(), [{ name: 'Player', score: next.score }]);
});
