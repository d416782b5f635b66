import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, before, beforeEach, describe, it } from 'node:test';
import { solve } from '../../src/puzzles/index.js';
import { WINDOWS } from '../support/first-screen.js';
import {
  inGame,
  playByKeys,
  pressButton,
  stateOf,
  untilGame,
  untilShown,
  untilText,
  useWholeBrowser,
  useLazyParts,
} from '../support/visits.js';

const host = mkdtempSync(`${tmpdir()}/play-`);
const web = useWholeBrowser(host);
const PHONE = { width: 390, height: 664, hasTouch: true, isMobile: true };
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

async function open(query = '', options = {}) {
  const page = await web.open(PLAY + query, { viewport: PHONE, ...options });
  await page.waitForFunction('navigator.serviceWorker.controller');
  return page;
}

async function choose(page, id) {
  const isTab = await page.$(`nav [value="${id}"]`);
  if (!isTab) await page.tap('nav [value=more]');
  await page.tap(`${isTab ? 'nav' : 'dialog'} [value="${id}"]`);
  await untilGame(page, (game) => !game.puzzles || game.state.puzzle);
}

async function solveByKeys(page) {
  await untilGame(page, (game) => game.state.puzzle);
  await inGame(page, (game) => game.updateComplete);
  for (const direction of solve((await stateOf(page)).board))
    await page.keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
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
  it('keeps a game for each mode, shows its best, and opens on the last', async () => {
    const page = await open();
    await playByKeys(page);
    const boards = [];
    for (const id of ['daily', 'levels', '3x4', '5x5', 'fibonacci', 'walls', 'power-ups', 'classic']) {
      await choose(page, id);
      const { board, rules, puzzle, moves, powerUps } = await stateOf(page);
      const kind = powerUps ? 'power-ups' : board.flat().includes(-1) ? 'walls' : rules.mergeRule;
      boards.push(puzzle ? puzzle.id.length : `${board.length}x${board[0].length} ${kind} ${moves}`);
    }
    assert.deepEqual(boards, [
      10,
      1,
      '3x4 double 0',
      '5x5 double 0',
      '4x4 fibonacci 0',
      '5x5 walls 0',
      '4x4 power-ups 0',
      '4x4 double 1',
    ]);
    await page.tap('nav [value=more]');
    await page.select('dialog select', '8x8');
    await page.tap('#other-size');
    const best = await inGame(page, (game) => {
      for (let turn = 0; turn < 40; turn++) game.move(['left', 'down'][turn % 2]);
      return game.state.best;
    });
    await choose(page, 'levels');
    await page.goto(web.site.origin + PLAY);
    await untilShown(page, '[part~=tile]');
    await page.tap('nav [value=more]');
    assert.deepEqual(
      [
        await inGame(page, (game) => game.puzzles),
        await page.$eval('dialog [value="8x8"] small', (text) => text.textContent),
        page.problems,
      ],
      ['levels', `Best ${best}`, []],
    );
  });

  for (const id of ['classic', 'power-ups']) {
    it(`has a board of 350 px, controls of 44 px under it, and nothing to scroll: ${id}`, async () => {
      const page = await open(`?game=${id}`);
      await untilShown(page, '[part~=undo-button]');
      const found = await inGame(page, ({ shadowRoot }) => {
        const board = shadowRoot.querySelector('[part=board]').getBoundingClientRect();
        const buttons = [
          ...document.querySelectorAll('nav button'),
          ...shadowRoot.querySelectorAll('button'),
        ].filter((button) => button.offsetWidth);
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [
          board.width >= 350,
          buttons.every(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) >= 44),
          buttons.slice(4).every((button) => button.getBoundingClientRect().top > board.bottom),
          [scrollWidth, scrollHeight],
        ];
      });
      assert.deepEqual(found, [true, true, true, [390, 664]]);
    });
  }

  it('swaps by touch, where the first tap shows what the second does', async () => {
    const page = await open('?game=power-ups');
    await inGame(page, (game) => (game.position = '2 4 8/0 0 0/0 0 0'));
    await (await untilShown(page, '[part~=swap-button]')).tap();
    await untilShown(page, '.picking');
    const cells = await page.$$('game-2048 >>> .picking button');
    for (const cell of [0, 2]) await cells[cell].tap();
    await untilText(page, 'Swap 2 and 8');
    assert.deepEqual((await stateOf(page)).board[0], [2, 4, 8]);
    await cells[2].tap();
    await untilGame(page, ({ state }) => state.board[0].join() === '8,4,2');
  });

  it("leaves Settings, and a friend's link, for the game that is tapped", async () => {
    const page = await open('?game=fibonacci');
    await playByKeys(page);
    await pressButton(page, 'share');
    const link = await (await untilShown(page, '.address')).evaluate(({ textContent }) => textContent);
    await choose(page, 'daily');
    assert.equal(await page.$('game-2048 >>> [role=dialog]'), null);
    const friend = await web.open(link, { viewport: PHONE });
    await untilGame(friend, ({ state }) => state?.origin === 'replay' && state.moves === 1);
    await choose(friend, '5x5');
    await friend.waitForFunction("location.search + location.hash === '?game=5x5'");
    assert.deepEqual(await inGame(friend, ({ state }) => [state.origin, state.rules.size]), ['own', 5]);
  });

  it("shows the streak and whether today's puzzle is open, leads to that, and asks to keep its storage", async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(`{
        const now = Date.now;
        Date.now = () => now() + Number(localStorage.days ?? 0) * 86400000;
        navigator.storage.persist = async () => (window.asked = true);
      }`);
    const page = await open('?game=daily', { prepare });
    const tabSays = (words) =>
      page.waitForFunction((text) => document.querySelector('[value=daily]').title === text, {}, words);
    await tabSays('Today’s is still open');
    assert.equal(await page.evaluate('window.asked'), undefined);
    await solveByKeys(page);
    await tabSays('Day streak: 1. Today’s is solved');
    assert.equal(await page.evaluate('window.asked'), true);

    const { puzzle } = await stateOf(page);
    await inGame(page, (game) => game.newGame());
    await playByKeys(page);
    await page.evaluate('localStorage.days = 1');
    await page.tap('nav [value=daily]');
    await untilGame(page, ({ state }, number) => state.puzzle?.number === number + 1, puzzle.number);
    await page.goto(`${web.site.origin}${PLAY}?game=classic`);
    await tabSays('Day streak: 1. Today’s is still open');
  });

  it('gives Enter to the game after a click on a tab', async () => {
    const page = await open('', { viewport: WINDOWS[0] });
    await page.click('nav [value=levels]');
    await solveByKeys(page);
    await page.keyboard.press('Enter');
    await untilGame(page, ({ state }) => state.puzzle?.id === '2');
  });

  it("follows the player's language and theme", async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(
        "Object.defineProperty(navigator, 'languages', { value: ['tlh', 'ar-EG'] })",
      );
    const page = await open('', { prepare });
    await inGame(page, (game) => game.openPanel('settings'));
    await (await untilShown(page, '[name=theme]')).select('dark');
    const look = () =>
      page.evaluate(() => [
        document.dir,
        document.querySelector('nav button').textContent,
        document.querySelector('[name=theme-color]').content,
        getComputedStyle(document.documentElement).backgroundColor,
      ]);
    const expected = ['rtl', 'كلاسيكي', '#17151d', 'rgb(23, 21, 29)'];
    assert.deepEqual(await look(), expected);
    await page.reload();
    assert.deepEqual(await look(), expected);
  });

  it('closes More on a click above or beside it', async () => {
    const page = await open('?game=classic', { viewport: { width: 1200, height: 800 } });
    const entry = await page.evaluate('navigation.currentEntry.index');
    for (const y of [20, 780]) {
      await page.click('nav [value=more]');
      await page.waitForSelector('dialog[open]');
      await page.mouse.click(150, y);
      await page.waitForSelector('dialog:not([open])');
      await page.waitForFunction(`navigation.currentEntry.index === ${entry}`);
    }
  });

  it('closes a panel or More on Back, and leaves no entry behind', async () => {
    const page = await open('?game=classic');
    const isOpen =
      "!!(document.querySelector('dialog').open || game.shadowRoot.querySelector('[role=dialog]'))";
    const entry = () => page.evaluate('navigation.currentEntry.index');
    const first = await entry();
    for (const show of [() => pressButton(page, 'settings'), () => page.tap('nav [value=more]')]) {
      await show();
      await page.waitForFunction(`${isOpen} && navigation.currentEntry.index > ${first}`);
      await page.evaluate('history.back()');
      await page.waitForFunction(`!${isOpen}`);
    }
    await choose(page, '3x3');
    await page.waitForFunction(
      `navigation.currentEntry.index === ${first} && location.search === '?game=3x3'`,
    );
  });

  it('plays on a host that drops the slash and adds a script, also offline', async () => {
    const path = `${host}${PLAY}index.html`;
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace('</body>', '<script>window.added = 1</script></body>'),
    );
    const page = await web.open(PLAY.slice(0, -1), { viewport: PHONE });
    await playByKeys(page);
    await page.waitForFunction(
      'navigator.serviceWorker.getRegistration().then((worker) => worker?.active?.state === "activated")',
    );
    goOffline();
    await page.reload();
    await playByKeys(page);
  });

  it('keeps no page that came in place of the weights', async () => {
    const page = await open();
    await playByKeys(page);
    web.site.disguise = /weights/;
    assert.match(await review(page), /A rough review/);
    assert.deepEqual(await cachedWeights(page), []);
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
    await choose(page, 'daily');
    assert.ok(await inGame(page, (game) => game.hint()));
    await choose(page, 'power-ups');
    await untilShown(page, '[part~=swap-button]');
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
    assert.equal((await cachedWeights(page)).length, 1);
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
    await page.waitForSelector('[value=more].waiting');
    await page.reload();
    await useLazyParts(page);
    await page.keyboard.press('Escape');
    assert.equal(await buildOf(page), OLDER);

    await playByKeys(page);
    const { board } = await stateOf(page);
    await page.tap('nav [value=more]');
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

  it("installs no page that names another build's files", async () => {
    writeFileSync(`${host}${PLAY}index.html`, '<script src="assets/older.js"></script>');
    const page = await web.open(PLAY);
    const outcome = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('service-worker.js');
      await new Promise((changed) => installing.addEventListener('statechange', changed));
      return installing.state;
    });
    assert.equal(outcome, 'redundant');
  });
});
