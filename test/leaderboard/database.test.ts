import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { checkGame, readToken } from '../../integrations/leaderboard/check.mjs';
import { openScores } from '../../integrations/leaderboard/scores.mjs';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { entryOf, play } from './games.js';

const Database = createRequire(`${ROOT}/integrations/leaderboard/`)('better-sqlite3');
const RELEASE_2 = readFileSync(`${ROOT}/test/fixtures/leaderboard-v1.sql`, 'utf8');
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

it("keeps every row of release 2's database, however often it is opened", () => {
  const file = databaseOf(RELEASE_2);
  const expected = rowsOf(file).map((row) => ({ ...row, contest: 'hundred-moves', owner: null }));
  assert.equal(expected.length, 5);
  for (const opening of ['first', 'second']) {
    openScores(file).close();
    assert.deepEqual(rowsOf(file), expected, opening);
  }
});

it("lists release 2's entries in their order, and lets their players improve them", async (test) => {
  const server = await createServer({
    database: databaseOf(RELEASE_2),
    now: () => Date.parse(`${date}T12:00Z`),
  });
  test.after(() => server.close());
  const list = async (query = '') =>
    (await server.inject(`/api/scores${query}`)).json().entries.map(({ name, score }) => `${name}: ${score}`);

  assert.deepEqual(await list(), ['Player 3: 1088', 'Player 2: 1088', 'Große Fée: 980', 'Player 1: 980']);
  assert.deepEqual(await list('?contest=whole-game'), []);
  await server.inject({
    method: 'POST',
    url: '/api/scores',
    payload: entryOf(play({ seed: date }), 'PLAYER 1'),
  });
  assert.deepEqual(await list(), ['Player 3: 1088', 'Player 2: 1088', 'Player 1: 1088', 'Große Fée: 980']);
});

it('opens a database of version 2 with its entries, and with the owners of its names', (test) => {
  const scores = openScores(databaseOf(readFileSync(`${ROOT}/test/fixtures/leaderboard-v2.sql`, 'utf8')));
  test.after(() => scores.close());
  assert.deepEqual(
    scores.list(date).map(({ name }) => name),
    ['Sam K', 'Player'],
  );
  const entry = { ...entryOf(play({ seed: date }), 'Sam'), player: 'SAM', date, time: 9 };
  assert.throws(() => scores.add(entry), { reason: 'name-taken' });
  scores.add({ ...entry, owner: readToken('the token of Sam') });
  assert.deepEqual(
    scores.list(date).map(({ name }) => name),
    ['Sam', 'Player'],
  );
});

it('leaves the database as it was if its upgrade fails', () => {
  const file = databaseOf(`${RELEASE_2} ALTER TABLE entries ADD COLUMN note TEXT;`);
  const before = rowsOf(file);
  assert.throws(() => openScores(file), /columns/);
  assert.deepEqual(rowsOf(file), before);
});

it('refuses the database of a newer leaderboard', () => {
  assert.throws(() => openScores(databaseOf('PRAGMA user_version = 3')), /newer leaderboard/);
});

it('checks and stores for a program that names no contest', (test) => {
  const scores = openScores(':memory:');
  test.after(() => scores.close());
  const entry = entryOf(play({ seed: date }));
  const kept = scores.add({ ...entry, score: checkGame(entry, date), player: 'PLAYER', date, time: 0 });
  assert.deepEqual(kept, { name: 'Player', score: entry.score });
  assert.deepEqual(scores.list(date), [kept]);
});
