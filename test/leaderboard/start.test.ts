import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { CONTESTS } from '../../integrations/leaderboard/contests.mjs';
import { openScores } from '../../integrations/leaderboard/scores.mjs';
import { dateAt } from '../../lib/engine/dates.js';
import { ROOT } from '../../scripts/run.mjs';
import { entryOf, playUnder } from './games.js';
import { ask, START, startLeaderboard } from './servers.js';

const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));

after(() => rmSync(folder, { recursive: true }));

function fileOf(text) {
  const file = join(folder, 'contests.json');
  writeFileSync(file, text);
  return file;
}

async function start(test, env, script?) {
  const board = await startLeaderboard(env, script);
  test.after(() => board.stop());
  return board;
}

function assertRefused(settings, cause) {
  const env = { PORT: '0', DATABASE: ':memory:', ...settings };
  const { status, stderr } = spawnSync(process.execPath, [START], { env, timeout: 60_000 });
  assert.equal(status, 1);
  assert.match(String(stderr), /^The leaderboard cannot start: .*\n$/);
  assert.match(String(stderr), cause);
}

it('runs from the files that the docs name, as its environment says', async (test) => {
  const copy = join(folder, 'copy');
  const filter = (path) => !/node_modules|sqlite/.test(path.slice(ROOT.length));
  for (const path of ['package.json', 'lib/engine', 'integrations/leaderboard'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, filter });
  const modules = 'integrations/leaderboard/node_modules';
  symlinkSync(join(ROOT, modules), join(copy, modules));

  // At any time, one of these has another date than UTC.
  const zone = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].find(
    (name) => dateAt(Date.now(), name) !== dateAt(Date.now()),
  );
  const env = {
    HOST: ' 127.0.0.2 ',
    ORIGINS: 'https://News.example/',
    TIME_ZONE: zone.toLowerCase(),
    CONTESTS: fileOf('\ufeff[{ "name": "tiny", "rules": { "size": 2 } }]'),
  };
  const { url } = await start(test, env, join(copy, 'integrations/leaderboard/start.mjs'));
  const before = dateAt(Date.now(), zone);
  const { headers, body } = await ask(`${url}?contest=tiny`, { headers: { origin: 'https://news.example' } });
  assert.equal(new URL(url).hostname, '127.0.0.2');
  assert.equal(headers['access-control-allow-origin'], 'https://news.example');
  assert.ok([before, dateAt(Date.now(), zone)].includes(body.date), body.date);
});

it('says in one line why it cannot start', async (test) => {
  assertRefused({ TIME_ZONE: 'Europe/\nBerlim' }, /TIME_ZONE cannot be "Europe\/ Berlim"/);
  assertRefused({ CONTESTS: fileOf('[\n  tiny\n]') }, /CONTESTS .* must name a JSON file/);
  assertRefused({ CONTESTS: fileOf('[{ "name": "tiny", "rules": { "size": 1 } }]') }, /"tiny".*size/);
  assertRefused({ DATABASE: join(folder, 'missing/scores.sqlite') }, /DATABASE .* directory does not exist/);
  assertRefused({ PORT: new URL((await start(test, {})).url).port }, /PORT .* already in use/);
});

it('leaves all its entries in the one file after Ctrl-C', async (test) => {
  const DATABASE = join(folder, 'scores.sqlite');
  const { url, stop } = await start(test, { DATABASE });
  const date = dateAt(Date.now());
  await ask(url, { entry: entryOf(playUnder({ ...CONTESTS[0].rules, seed: date }, { moves: 1024 })) });
  await stop('SIGINT');
  copyFileSync(DATABASE, join(folder, 'copy.sqlite'));
  const copy = openScores(join(folder, 'copy.sqlite'));
  test.after(() => copy.close());
  assert.equal(copy.list(date, 'whole-game').length, 1);
});
