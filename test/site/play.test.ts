import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, before, beforeEach, describe, it } from 'node:test';
import { WINDOWS } from '../support/first-screen.js';
import {
  inGame,
  playByKeys,
  pressButton,
  stateOf,
  untilGame,
  untilShown,
  useBrowser,
  useLazyParts,
} from '../support/visits.js';

const host = mkdtempSync(`${tmpdir()}/play-`);
const web = useBrowser(host);
const PLAY = '/some/folder/play/';
const [OLDER, NEWER] = ['game-2048.panels.', 'game-2048.panels.newer'];
/** The newer build has other panels and other weights. */
const renamed = (text) => text.replace(/game-2048\.(panels|weights-[\w-]+)\./g, '$&newer');

function publish(build) {
  rmSync(host + PLAY, { recursive: true, force: true });
  cpSync(build, host + PLAY, { recursive: true });
}

before(() => {
  mkdirSync(`${host}/dist`);
  for (const file of readdirSync('dist'))
    writeFileSync(`${host}/dist/${renamed(file)}`, renamed(readFileSync(`dist/${file}`, 'utf8')));
  execFileSync('node', ['demo/play/build.js', `${host}/dist`, `${host}/newer`], { timeout: 120_000 });
});
beforeEach(() => publish('build/site/play'));
after(() => rmSync(host, { recursive: true }));

async function open(query = '') {
  const page = await web.open(PLAY + query, { viewport: WINDOWS[1] });
  await page.waitForFunction('navigator.serviceWorker.controller');
  return page;
}
/** The server fails every request, the service worker's too. */
const goOffline = () => (web.site.refuse = /./);
const lookForUpdate = (page) => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
const buildOf = (page) =>
  page
    .evaluate("fetch('game/game-2048.js').then((response) => response.text())")
    .then((code) => (code.includes(NEWER) ? NEWER : OLDER));
const cachedWeights = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().flatMap(({ url }) => url.match(/weights-[^/]*js/) ?? []);
  });

async function review(page) {
  await inGame(page, (game) => game.endGame() && game.openPanel('review'));
  await untilShown(page, '.review[aria-busy=false]');
  return inGame(page, (game) => game.shadowRoot.querySelector('.review').innerText);
}

describe('the page to keep', () => {
  it('has each game one tap away, keeps each, and opens on the last', async () => {
    const page = await open();
    await playByKeys(page);
    const boards = [];
    for (const id of ['daily', 'levels', '3x4', '5x5', 'fibonacci', 'walls', 'classic']) {
      await page.tap(`nav [value="${id}"]`);
      await untilGame(page, (game) => !game.puzzles || game.state.puzzle);
      const { board, rules, puzzle, moves } = await stateOf(page);
      boards.push(
        puzzle
          ? puzzle.id.length
          : `${board.length}x${board[0].length} ${rules.mergeRule} ${board.flat().includes(-1)} ${moves}`,
      );
    }
    assert.deepEqual(boards, [
      10,
      1,
      '3x4 double false 0',
      '5x5 double false 0',
      '4x4 fibonacci false 0',
      '5x5 double true 0',
      '4x4 double false 1',
    ]);
    await page.tap('game-2048 >>> [part=title]');
    await page.tap('nav [value=other]');
    await (await untilShown(page, 'select[name=size]')).select('8');
    await page.tap('nav [value=levels]');
    await page.goto(web.site.origin + PLAY);
    assert.deepEqual([await inGame(page, (game) => game.puzzles), page.problems], ['levels', []]);
  });

  it('gives a share link that opens for someone who last played another game', async () => {
    const page = await open('?game=fibonacci');
    await playByKeys(page);
    await pressButton(page, 'share');
    const link = await (await untilShown(page, '.address')).evaluate(({ textContent }) => textContent);
    await page.tap('nav [value=daily]');
    await untilGame(await web.open(link), ({ state }) => state.origin === 'replay' && state.moves === 1);
  });

  it('can be installed', async () => {
    const session = await (await open()).createCDPSession();
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // Each test has a private window of its own.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );
    const { errors, manifest } = await session.send('Page.getAppManifest');
    assert.deepEqual(
      [errors, manifest.startUrl, manifest.display],
      [[], web.site.origin + PLAY, 'kStandalone'],
    );
  });

  it('works offline after one visit, with every panel, a hint in a worker, and the puzzles', async () => {
    await (await open()).close();
    assert.deepEqual(
      web.site.requests.filter((url) => url.includes('weights')),
      [],
    );
    goOffline();
    const page = await open('?game=classic&from=mail');
    web.site.requests.length = 0;
    await playByKeys(page);
    await useLazyParts(page);
    await inGame(page, (game) => (game.lang = 'en'));
    for (const panel of ['settings', 'stats', 'share'])
      await inGame(page, (game, name) => game.openPanel(name), panel);
    assert.deepEqual(
      [web.site.requests.filter((url) => !url.includes('service-worker')), page.problems],
      [[], []],
    );
    assert.match(await review(page), /A rough review/);
    await page.tap('nav [value=daily]');
    await untilGame(page, (game) => game.state.puzzle);
    assert.ok(await inGame(page, (game) => game.hint()));
  });

  it('keeps the learned weights once they are used', async () => {
    const page = await open();
    await playByKeys(page);
    await review(page);
    goOffline();
    await page.reload();
    await inGame(page, (game) => game.newGame());
    await playByKeys(page);
    assert.doesNotMatch(await review(page), /A rough review/);
    assert.equal((await cachedWeights(page)).length, 3);
  });

  it('stays whole on its build until the player updates, and then keeps the game in every tab', async () => {
    const other = await open('?game=5x5');
    await playByKeys(other);
    const page = await open('?game=classic');
    await playByKeys(page);
    await review(page);
    await inGame(page, (game) => game.newGame());
    publish(`${host}/newer`);
    await lookForUpdate(page);
    await page.waitForSelector('#update', { visible: true });
    await page.reload();
    await useLazyParts(page);
    await page.keyboard.press('Escape');
    assert.equal(await buildOf(page), OLDER);

    await playByKeys(page);
    const { board } = await stateOf(page);
    await Promise.all([page.waitForNavigation(), other.waitForNavigation(), page.locator('#update').click()]);
    goOffline();
    assert.deepEqual(
      [await buildOf(page), (await stateOf(page)).board, await cachedWeights(page)],
      [NEWER, board, []],
    );
    await useLazyParts(page);
    assert.deepEqual([await buildOf(other), (await stateOf(other)).moves, page.problems], [NEWER, 1, []]);
  });

  it('takes nothing from an upload that is half done', async () => {
    const page = await open();
    publish(`${host}/newer`);
    cpSync('dist/game-2048.js', `${host}${PLAY}game/game-2048.js`);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => installing.addEventListener('statechange', changed));
      return installing.state;
    });
    await page.reload();
    await useLazyParts(page);
    assert.deepEqual([outcome, await buildOf(page)], ['redundant', OLDER]);
  });
});
