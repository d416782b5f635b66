import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';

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
