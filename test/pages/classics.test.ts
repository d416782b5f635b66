import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  inGame,
  part,
  playByKeys,
  stateOf,
  textIn,
  untilGame,
  untilText,
  untilShown,
  useBrowser,
} from '../support/visits.js';

const web = useBrowser('build/site');

const open = (name) => web.open(`/classics/${name}.html`);

async function expectRules(page, expected) {
  const { spawnRatio, scoring, startTiles, afterWin } = (await stateOf(page)).rules;
  assert.deepEqual([startTiles, spawnRatio, scoring, afterWin], expected);
}

const nearlyWin = (page) =>
  inGame(page, (game) => game.setBoard([[1024, 1024, 0, 0], ...Array(3).fill([0, 0, 0, 0])]));

const playToTheEnd = (page) =>
  inGame(page, (game) => {
    for (let moves = 0; moves < 10_000; moves++) {
      if (!['left', 'down', 'right', 'up'].some((direction) => game.move(direction))) return;
    }
    throw new Error('the game never ended');
  });

async function expectPictures(page, name) {
  await untilShown(page, '[part~=tile] img');
  const [url, label] = await page.$eval(`${part('tile')} img`, ({ src, alt }) => [src, alt]);
  assert.ok(url.endsWith(`/pictures/${name}-${label}.svg`), url);
}

describe('the classics', () => {
  it('Windows form: its title toggles cheat and autoplay, and it congratulates at the end', async () => {
    const page = await open('windows-form');
    await expectRules(page, [1, '3:1', 'half', 'continue']);
    await playByKeys(page);
    await playToTheEnd(page);
    assert.match(await textIn(page, '[part=message]'), /New best score/);
    await page.keyboard.press('Enter');

    await page.hover('[slot=title]');
    await untilGame(page, ({ state }) => state.assists.includes('autoplay'));
    await page.hover('h1');
    await page.click('[slot=title]');
    assert.deepEqual(await inGame(page, (game) => [game.state.autoplaying, game.cheat]), [false, true]);

    await nearlyWin(page);
    await playToTheEnd(page);
    assert.match(await textIn(page, '[part=message]'), /You reached 2048/);
    await page.focus('input');
    await page.keyboard.press('ArrowRight');
    assert.equal((await stateOf(page)).rules.spawnRatio, '2:1');
  });

  it('Graphics window: it has pictures and sound, and a finished game loads as finished', async () => {
    const page = await open('graphics-window');
    await expectRules(page, [2, '9:1', 'merged', 'continue']);
    await playByKeys(page);
    await expectPictures(page, 'flower');
    await playToTheEnd(page);
    await page.reload();
    await page.waitForSelector('img[slot=gameover]', { visible: true });
    await inGame(page, (game) => game.focus());
    await page.keyboard.press('Enter');
    const { moves, best, bestTile } = await stateOf(page);
    assert.ok(moves === 0 && best > 0 && bestTile > 0);
    assert.match(web.site.requests.join(), /game-2048\.sound/);
  });

  it('Console: WASD plays, 2048 ends it, and it has an AI', async () => {
    const page = await open('console');
    await expectRules(page, [2, '39:5', 'sum', 'stop']);
    await page.keyboard.press('h');
    await untilShown(page, '.hint');
    await nearlyWin(page);
    await page.keyboard.press('a');
    await untilText(page, 'Play again');
    assert.equal(
      await page.$eval(part('tile-2048'), (tile) => getComputedStyle(tile).backgroundColor),
      'rgb(113, 255, 113)',
    );
  });

  it('Minimal: it ends at 2048 unless it is endless, and keeps nothing', async () => {
    const page = await open('minimal');
    await expectRules(page, [2, '19:1', 'sum', 'stop']);
    await expectPictures(page, 'dots');
    for (const status of ['over', 'playing']) {
      await nearlyWin(page);
      await page.keyboard.press('a');
      assert.equal((await stateOf(page)).status, status);
      await page.click('input');
    }
    await page.reload();
    assert.equal(await page.evaluate('localStorage.length'), 0);
  });

  it('Spreadsheet: only the pad plays, and it restarts by itself', async () => {
    const page = await open('spreadsheet');
    await expectRules(page, [2, '1:0', 'merged', 'stop']);
    await assert.rejects(playByKeys(page), /no arrow key/);
    for (const direction of ['left', 'right', 'up']) await page.click(part(`${direction}-button`));
    assert.ok((await stateOf(page)).moves > 0);
    await playToTheEnd(page);
    await untilGame(page, ({ state }) => state.moves === 0 && state.best > 0);
  });
});
