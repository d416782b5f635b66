import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { examplesIn } from '../support/examples.js';
import { playByKeys, pressButton, stateOf, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser('build/site');
const shows = (page, text) =>
  page.waitForFunction((wanted) => document.body.innerText.includes(wanted), { polling: 50 }, text);

describe('each live example of "Listen to the game" shows its effect', () => {
  it('for a win', async () => {
    const page = await web.open('/live/events-1.html');
    await playByKeys(page);
    await shows(page, 'You won, with 2048 points!');
  });

  it('for analytics', async () => {
    const page = await web.open('/live/events-2.html');
    for (let moves = 0; moves < 3; moves++) await playByKeys(page);
    await shows(page, `game_over {"score":${(await stateOf(page)).score},`);
  });

  it('for a share', async () => {
    const page = await web.open('/live/events-3.html');
    await page.evaluate('void (navigator.clipboard.writeText = async () => {})');
    await playByKeys(page);
    await pressButton(page, 'share');
    await (await untilShown(page, '[role=dialog] [part~=primary]')).click();
    await shows(page, 'Shared: by ');
  });
});

it('has an example with types that compiles', () => {
  writeFileSync('build/events-example.ts', examplesIn('docs/events.md', 'ts')[0]);
  const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2022'.split(
    ' ',
  );
  const { status, stdout } = spawnSync('npx', ['tsc', ...options, 'build/events-example.ts'], {
    encoding: 'utf8',
    timeout: 120_000,
  });
  assert.deepEqual([status, stdout], [0, '']);
});
