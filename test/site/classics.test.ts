import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import {
  inGame,
  part,
  PHONE,
  playByKeys,
  pressButton,
  stateOf,
  textIn,
  untilGame,
  untilText,
  untilShown,
  useBrowser,
} from '../support/visits.js';

const web = useBrowser('build/site');

const open = (name, viewport?) => web.open(`/classics/${name}.html`, { viewport });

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
  it('Windows form: it plays itself under a resting mouse, and it congratulates at the end', async () => {
    const page = await open('windows-form');
    await expectRules(page, [1, '3:1', 'half', 'continue']);
    await playByKeys(page);
    await playToTheEnd(page);
    assert.match(await textIn(page, '[part=message]'), /New best score/);
    await page.keyboard.press('Enter');

    await page.hover('[slot=title]');
    await untilGame(page, ({ state }) => state.assists.includes('autoplay'));
    await page.hover('h1');
    assert.equal((await stateOf(page)).autoplaying, false);

    await nearlyWin(page);
    await playToTheEnd(page);
    assert.match(await textIn(page, '[part=message]'), /You reached 2048/);
  });

  it('Windows form: a click, a tap or a key on its title toggles cheat only', async () => {
    const page = await open('windows-form', PHONE);
    const expectCheat = async (cheat) =>
      assert.deepEqual(await inGame(page, (game) => [game.cheat, game.state.autoplaying]), [cheat, false]);
    await page.tap('[slot=title]');
    await expectCheat(true);
    await page.click('[slot=title]');
    // Longer than a mouse has to rest on the title.
    await setTimeout(1200);
    await expectCheat(false);
    await page.focus('[slot=title]');
    await page.keyboard.press('Enter');
    await expectCheat(true);
  });

  it('Windows form: its slider shows its number and is kept, and Settings has the rest', async () => {
    const page = await open('windows-form');
    await page.focus('input');
    await page.keyboard.press('ArrowRight');
    await playByKeys(page);
    const { board } = await stateOf(page);
    await page.reload();
    const state = await stateOf(page);
    assert.deepEqual(
      [await page.$eval('#level', (level) => level.textContent), state.rules.spawnRatio, state.board],
      ['8', '2:1', board],
    );
    await pressButton(page, 'settings');
    await untilText(page, 'Board size');
    await untilText(page, 'Clear');
  });

  it('Windows form: with storage blocked, arrows play after a drag of the slider, and a box cheats too', async () => {
    const block = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })";
    const page = await web.open('/classics/windows-form.html', {
      prepare: (tab) => tab.evaluateOnNewDocument(block),
    });
    await page.click('[type=range]');
    await page.waitForFunction("document.activeElement.localName === 'game-2048'");
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    await page.click('[type=checkbox]');
    const found = await inGame(page, (game) => [game.difficulty, game.state.moves > 0, game.cheat]);
    assert.deepEqual(
      [found, page.problems.filter((problem) => !problem.startsWith('<game-2048>'))],
      [[5, true, true], []],
    );
  });

  it('Graphics window: Enter restarts a game in progress, with or without the focus', async () => {
    const page = await open('graphics-window');
    for (const clicked of [part('board'), 'h1']) {
      await playByKeys(page);
      await page.click(clicked);
      await page.keyboard.press('Enter');
      assert.equal((await stateOf(page)).moves, 0);
    }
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
      const explanation = await page.$eval('#mode', (mode) => mode.textContent);
      assert.match(explanation, status === 'over' ? /separate game/ : /Untick to return/);
      await nearlyWin(page);
      await page.keyboard.press('a');
      assert.equal((await stateOf(page)).status, status);
      await page.click('input');
    }
    assert.equal((await stateOf(page)).board[0][0], 2048, 'the first game is back');
    assert.equal((await stateOf(page)).status, 'over');
    await page.reload();
    assert.equal(await page.evaluate('localStorage.length'), 0);
  });

  it('Minimal: every tile has its dots', () => {
    for (let dots = 1; dots <= 17; dots++)
      assert.equal(
        readFileSync(`demo/classics/pictures/dots-${2 ** dots}.svg`, 'utf8').match(/<circle/g).length,
        dots,
      );
  });

  it('Spreadsheet: its buttons are in view and play, keys do not, and it restarts by itself', async () => {
    const page = await open('spreadsheet', { width: 1280, height: 800 });
    await untilShown(page, '[part~=down-button]');
    const bottom = await page.$eval(part('down-button'), (button) => button.getBoundingClientRect().bottom);
    assert.ok(bottom <= 800, `the buttons end at ${bottom} px`);
    await expectRules(page, [2, '1:0', 'merged', 'stop']);
    await assert.rejects(playByKeys(page), /no arrow key/);
    for (const direction of ['left', 'right', 'up']) await page.click(part(`${direction}-button`));
    assert.ok((await stateOf(page)).moves > 0);
    await page.evaluate(
      'const later = setTimeout; setTimeout = (run, ms, ...rest) => later(run, ms / 10, ...rest); 0',
    );
    await playToTheEnd(page);
    await untilGame(page, ({ state }) => state.moves === 0 && state.best > 0);
    assert.equal(
      await page.$eval('[role=timer]', ({ textContent }) => textContent),
      'A new game starts in 1…',
    );
  });
});
