import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { played } from '../support/games.js';
import {
  inGame,
  OPEN,
  PHONE,
  playByKeys,
  SCRIPT,
  stateOf,
  TAG,
  untilGame,
  untilShown,
  untilText,
  useBrowser,
} from '../support/visits.js';

const web = useBrowser();

/** The start goes from task to task by messages. These wait until the page calls `release()`. */
const HELD = `<script>
  const { postMessage } = MessagePort.prototype;
  const held = [];
  MessagePort.prototype.postMessage = function (message) { held.push(() => postMessage.call(this, message)) };
  window.release = () => { MessagePort.prototype.postMessage = postMessage; held.forEach((send) => send()) };
</script>`;

const countsIn = (page) =>
  inGame(page, ({ shadowRoot }) =>
    ['cell', 'tile'].map((name) => shadowRoot.querySelectorAll(`[part~=${name}]`).length),
  );

describe('the start', () => {
  it('has the state, the first event and the size before anything is drawn', async () => {
    const listener =
      "<script>addEventListener('gamechange', ({ detail }) => (window.heard ??= detail.reason))</script>";
    const page = await web.visit(HELD + listener + SCRIPT + TAG);
    assert.deepEqual([await page.evaluate('heard'), await countsIn(page)], ['new', [0, 0]]);
    assert.deepEqual(await inGame(page, (game) => [game.offsetHeight, game.move('left')]), [640, true]);
    await page.evaluate("const done = document.querySelector('game-2048').updateComplete; release(); done");
    assert.deepEqual(await countsIn(page), [16, 3]);
  });

  const EARLY_INPUT = {
    'a key': ['keys="page"', (page) => page.keyboard.press('ArrowLeft')],
    'a click and a key': ['', (page) => page.click('game-2048').then(() => page.keyboard.press('ArrowLeft'))],
    'focus() and a key': [
      '',
      (page) => inGame(page, (game) => game.focus()).then(() => page.keyboard.press('ArrowLeft')),
    ],
    'a swipe': [
      '',
      async ({ touchscreen }) => {
        await touchscreen.touchStart(250, 300);
        for (const x of [200, 150]) await touchscreen.touchMove(x, 300);
        await touchscreen.touchEnd();
      },
    ],
  };
  for (const [name, [attributes, act]] of Object.entries(EARLY_INPUT)) {
    it(`takes ${name} before anything is drawn`, async () => {
      const page = await web.visit(`${HELD}${SCRIPT}<game-2048 ${OPEN} ${attributes}></game-2048>`, {
        viewport: PHONE,
      });
      assert.deepEqual(await countsIn(page), [0, 0]);
      await act(page);
      await page.evaluate('release()');
      await untilShown(page, '[part~=tile]');
      assert.deepEqual([(await stateOf(page)).moves, page.problems], [1, []]);
    });
  }

  it('asks for the puzzles and the language side by side, and shows an empty board where the game will be', async () => {
    const boardOf = async (page) => (await untilShown(page, '[part=board]')).boundingBox();
    const usual = await web.visit(SCRIPT + TAG);
    await untilShown(usual, '[part~=tile]');
    const expected = await boardOf(usual);
    web.site.stall = /\.(puzzles|de)\./;
    const page = await web.visit(`${SCRIPT}<game-2048 lang="de" puzzles="daily"></game-2048>`);
    assert.deepEqual([await boardOf(page), await countsIn(page)], [expected, [16, 0]]);
    await page.waitForNetworkIdle({ concurrency: 2, idleTime: 100 });
    assert.equal(web.site.requests.filter((url) => web.site.stall.test(url)).length, 2);
  });

  it('shows no English while its language loads, until the player moves', async () => {
    web.site.stall = /\.de\./;
    const page = await web.visit(`${SCRIPT}<game-2048 lang="de" ${OPEN}></game-2048>`);
    await inGame(page, (game) => game.updateComplete);
    assert.deepEqual(await countsIn(page), [16, 0]);
    await playByKeys(page);
    await untilText(page, 'Score');
  });

  const link = `replay="${played({ seed: 'link' }, 9).export()}"`;
  for (const [attributes, chunk, isThere] of [
    ['puzzles="daily"', /puzzles/, ({ state }) => state.puzzle],
    ['puzzles="daily" bare lang="de"', /puzzles/, ({ state }) => state.puzzle],
    ['lang="de"', /\.de\./, (game) => game.shadowRoot.textContent.includes('Neues Spiel')],
    ['controls="legend"', /legend/, (game) => game.shadowRoot.querySelector('.legend')],
    [link, /panels/, ({ state }) => state.origin === 'replay'],
  ]) {
    it(`offers Try again until it has what ${attributes.slice(0, 30)} needs`, async () => {
      web.site.refuse = chunk;
      const page = await web.visit(
        `<link rel="stylesheet" href="/dist/game-2048.css">${SCRIPT}<game-2048 ${attributes}></game-2048>`,
      );
      // At two spots, or the second press would count as the rest of a double click.
      for (const [refuse, x] of [
        [chunk, 5],
        [undefined, 50],
      ]) {
        const button = await untilShown(page, '.status button');
        assert.ok(await button.evaluate((shown) => shown.checkVisibility({ opacityProperty: true })));
        web.site.refuse = refuse;
        await Promise.all([
          page.waitForResponse((reply) => chunk.test(reply.url())),
          button.click({ offset: { x, y: 20 } }),
        ]);
      }
      await untilGame(page, isThere);
      await untilGame(page, (game) => !game.shadowRoot.querySelector('.status button'));
    });
  }
});
