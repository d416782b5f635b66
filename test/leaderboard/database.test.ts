import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { readToken } from '../../integrations/leaderboard/check.mjs';
import { CONTESTS } from '../../integrations/leaderboard/contests.mjs';
import { openScores } from '../../integrations/leaderboard/scores.mjs';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { entryOf, HUNDRED_MOVES, play, playUnder } from './games.js';

const Database = createRequire(`${ROOT}/integrations/leaderboard/`)('better-sqlite3');
const [VERSION_1, VERSION_2, VERSION_3] = [1, 2, 3].map((version) =>
  readFileSync(`${ROOT}/test/fixtures/leaderboard-v${version}.sql`, 'utf8'),
);
const date = '2026-03-14';
const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
let databases = 0;

after(() => rmSync(folder, { recursive: true }));

function databaseOf(sql) {
  const file = join(folder, `${++databases}.sqlite`);
  new Database(file).exec(sql).close();
  return file;
}

function rowsOf(file) {
  const database = new Database(file);
  const rows = database.prepare('SELECT * FROM entries ORDER BY rowid').all();
  database.close();
  return rows;
}

async function open(test, database, contests = [HUNDRED_MOVES, ...CONTESTS]) {
  const server = await createServer({ database, contests, now: () => Date.parse(`${date}T12:00Z`) });
  test.after(() => server.close());
  return {
    list: async (query = '') =>
      (await server.inject(`/api/scores${query}`))
        .json()
        .entries.map(({ name, score }) => `${name}: ${score}`),
    post: async (payload, query = '') =>
      (await server.inject({ method: 'POST', url: `/api/scores${query}`, payload })).statusCode,
  };
}

const hundredBy = (name, first = 0) => entryOf(play({ seed: date }, { first }), name);
const wholeBy = (name) => entryOf(playUnder({ ...CONTESTS[0].rules, seed: date }), name);

for (const [version, sql, count] of [
  [1, VERSION_1, 5],
  [2, VERSION_2, 2],
]) {
  it(`keeps every row of version ${version}, however often it is opened`, () => {
    const file = databaseOf(sql);
    const expected = rowsOf(file).map((row) => ({ contest: 'hundred-moves', owner: null, ...row }));
    assert.equal(expected.length, count);
    for (const opening of ['first', 'second']) {
      openScores(file).close();
      assert.deepEqual(rowsOf(file), expected, opening);
    }
  });
}

it('keeps the entries of a contest that is not configured, and lists them in order once it is', async (test) => {
  const file = databaseOf(VERSION_1);
  const without = await open(test, file, CONTESTS);
  assert.deepEqual([await without.list(), await without.post(wholeBy('Ann'))], [[], 200]);
  const { list } = await open(test, file);
  assert.deepEqual(await list(), ['Player 3: 1088', 'Player 2: 1088', 'Große Fée: 980', 'Player 1: 980']);
  assert.deepEqual(await list('?date=2026-03-13'), ['Player 1: 1084']);
});

for (const [version, sql, name] of [
  [1, VERSION_1, 'player 2'],
  [1, VERSION_1, 'GROSSE FÉE'],
  [2, VERSION_2, 'Player'],
]) {
  it(`lets nobody take over the entry of ${name} in version ${version}, which has no owner`, async (test) => {
    const { list, post } = await open(test, databaseOf(sql));
    const before = await list();
    const entry = hundredBy(name, 2);
    assert.deepEqual([await post(entry), await post(wholeBy(name), '?contest=whole-game')], [409, 409]);
    assert.equal(await post({ ...entry, name: 'Sam B' }), 200);
    assert.deepEqual((await list()).sort(), [...before, `Sam B: ${entry.score}`].sort());
  });
}

it('keeps such an entry from a token that owns its name through another contest', async (test) => {
  const entry = hundredBy('Player', 2);
  const claim = `INSERT INTO names VALUES ('${date}', 'PLAYER', '${readToken(entry.token)}');`;
  const { list, post } = await open(test, databaseOf(VERSION_2 + claim));
  assert.deepEqual([await post(entry), await post(wholeBy('Player'), '?contest=whole-game')], [409, 200]);
  assert.deepEqual(await list(), ['Sam K: 1088', 'Player: 1088']);
});

it('keeps the owners of the names in versions 2 and 3', async (test) => {
  for (const sql of [VERSION_2, VERSION_3]) {
    const { list, post } = await open(test, databaseOf(sql));
    assert.equal(await post({ ...hundredBy('Other'), name: 'Sam' }), 409);
    assert.equal(await post(hundredBy('Sam')), 200);
    assert.deepEqual(await list(), ['Sam: 1088', 'Player: 1088']);
  }
});

it('leaves the database as it was if its upgrade fails', () => {
  const file = databaseOf(`${VERSION_1} ALTER TABLE entries ADD COLUMN note TEXT;`);
  const before = rowsOf(file);
  assert.throws(() => openScores(file), /columns/);
  assert.deepEqual(rowsOf(file), before);
});

it('refuses the database of a newer leaderboard', () => {
  assert.throws(() => openScores(databaseOf('PRAGMA user_version = 4')), /newer leaderboard/);
});
