import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { dateAt } from '../../integrations/leaderboard/check.mjs';
import { openScores } from '../../integrations/leaderboard/scores.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { entryOf, play } from './games.js';

const START = [`${ROOT}/integrations/leaderboard/start.mjs`];
const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));

after(() => rmSync(folder, { recursive: true }));

function withContests(text) {
  const CONTESTS = join(folder, 'contests.json');
  writeFileSync(CONTESTS, text);
  return { env: { ...process.env, PORT: '0', DATABASE: ':memory:', CONTESTS }, timeout: 60_000 };
}

it('serves the contests of the file that CONTESTS names', async (test) => {
  const child = spawn(process.execPath, START, withContests('[{ "name": "tiny", "rules": { "size": 2 } }]'));
  test.after(() => child.kill());
  const [line] = await once(child.stdout, 'data');
  const response = await fetch(new URL('/api/scores?contest=tiny', String(line).match(/http\S+/)[0]));
  assert.deepEqual((await response.json()).entries, []);
});

it('says in one line why a file of contests is no good', () => {
  for (const [text, cause] of [
    ['tiny', /^The leaderboard cannot start: CONTESTS must name a JSON file.*\n$/],
    ['[{ "name": "tiny", "rules": { "size": 1 } }]', /^The leaderboard cannot start: .*"tiny".*size.*\n$/],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, START, withContests(text));
    assert.equal(status, 1);
    assert.match(String(stderr), cause);
  }
});

it('leaves all its entries in the one file after Ctrl-C', async (test) => {
  const DATABASE = join(folder, 'scores.sqlite');
  const child = spawn(process.execPath, START, { env: { ...process.env, PORT: '0', DATABASE } });
  test.after(() => child.kill());
  const [line] = await once(child.stdout, 'data');
  const date = dateAt(Date.now());
  await fetch(new URL('/api/scores', String(line).match(/http\S+/)[0]), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(entryOf(play({ seed: date }))),
  });
  child.kill('SIGINT');
  await once(child, 'exit');
  copyFileSync(DATABASE, join(folder, 'copy.sqlite'));
  const copy = openScores(join(folder, 'copy.sqlite'));
  test.after(() => copy.close());
  assert.equal(copy.list(date).length, 1);
});
