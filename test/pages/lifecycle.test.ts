import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  asPage,
  inGame,
  part,
  playByKeys,
  SCRIPT,
  stateOf,
  TAG,
  textIn,
  untilGame,
  untilText,
  useWholeBrowser,
} from '../support/visits.js';

const web = useWholeBrowser();
const boardWidth = (page) => page.$eval(part('board'), (board) => board.getBoundingClientRect().width);

/** Counts the page's timers, window listeners, workers and audio contexts that are still alive. */
function countResources() {
  const alive = (window.alive = new Set());
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (task, delay) => {
      const id = begin(() => [start === 'setTimeout' && alive.delete(id), task()], delay);
      alive.add(id);
      return id;
    };
    window[stop] = (id) => [alive.delete(id), end(id)];
  }
  for (const [name, stop] of [
    ['Worker', 'terminate'],
    ['AudioContext', 'close'],
  ]) {
    window[name] = class extends window[name] {
      constructor(...args) {
        super(...args);
        alive.add(name);
      }
      [stop]() {
        alive.delete(name);
        return super[stop]();
      }
    };
  }
}

describe('in a framework', () => {
  it('takes properties that were set before the script ran', async () => {
    const early = `<script>Object.assign(document.querySelector('game-2048'), { size: '5', cheat: 'false' })</script>`;
    const page = await web.visit(`${SCRIPT}<game-2048></game-2048>${early}`);
    assert.deepEqual(await inGame(page, (game) => [game.state.rules.size, game.cheat]), [5, false]);
  });

  it('keeps its game and its styles when it is adopted into an iframe', async () => {
    const page = await web.visit(`${SCRIPT}${TAG}<iframe width="400" height="700"></iframe>`);
    await playByKeys(page);
    await inGame(page, (game) => document.querySelector('iframe').contentDocument.body.append(game));
    const frame = page.frames()[1];
    // By position: Puppeteer can't place an element that was made in another frame.
    await page.mouse.click(200, 300);
    await page.keyboard.press('ArrowDown');
    assert.equal((await stateOf(frame)).moves, 2);
    assert.ok((await inGame(frame, (game) => game.shadowRoot.querySelector('.board').offsetHeight)) > 300);
    await page.keyboard.press('?');
    await untilText(frame, 'Version');
    assert.equal(
      await inGame(frame, (game) => getComputedStyle(game.shadowRoot.querySelector('.dialog')).position),
      'absolute',
    );
    assert.deepEqual(page.problems, []);
  });

  it('leaves no timer, listener, worker or audio context once it is removed', async () => {
    const page = await web.visit(SCRIPT, { prepare: (blank) => blank.evaluateOnNewDocument(countResources) });
    const devtools = await page.createCDPSession();
    const { objectId } = (await devtools.send('Runtime.evaluate', { expression: 'window' })).result;
    const listeners = async () =>
      (await devtools.send('DOMDebugger.getEventListeners', { objectId })).listeners.length;
    const before = await listeners();
    await page.evaluate(
      () => (document.body.innerHTML = '<game-2048 sound autoplay autoplay-delay="50" keys="page">'),
    );
    await page.waitForFunction(() => window.alive.has('Worker') && window.alive.has('AudioContext'));
    assert.ok((await listeners()) > before);
    await inGame(page, (game) => game.remove());
    assert.deepEqual([await page.evaluate('[...alive]'), await listeners()], [[], before]);
  });

  it('leaves none of 500 widgets in the heap', async () => {
    const page = await web.visit(`${SCRIPT}<body>`);
    await page.evaluate(async () => {
      window.widgets = [];
      for (let index = 0; index < 500; index++) {
        const game = document.body.appendChild(document.createElement('game-2048'));
        window.widgets.push(new WeakRef(game));
        for (const direction of ['left', 'up', 'right']) game.move(direction);
        await game.updateComplete;
        if (index % 100 === 0) {
          await game.hint();
          game.shadowRoot.querySelector('[part~=settings-button]').click();
          for (let frame = 0; !game.shadowRoot.querySelector('select'); frame++) {
            if (frame === 900) throw new Error('the settings never opened');
            await new Promise(requestAnimationFrame);
          }
        }
        game.remove();
      }
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    const devtools = await page.createCDPSession();
    for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
    assert.equal(await page.evaluate('widgets.filter((widget) => widget.deref()).length'), 0);
  });

  it('keeps no timer or animation going in 50 idle widgets', async () => {
    const page = await web.visit(SCRIPT + TAG.repeat(50), {
      prepare: (blank) => blank.evaluateOnNewDocument(countResources),
    });
    await page.$$eval('game-2048', (games) => games.forEach((game) => game.move('left')));
    assert.ok(await page.evaluate('alive.size'));
    await page.waitForFunction(
      () =>
        !window.alive.size &&
        [...document.body.children].every((game) => !game.shadowRoot.getAnimations().length),
    );
  });
});

describe('in a CMS', () => {
  it('reads values that an editor has prettified', async () => {
    const page = await web.visit(`${SCRIPT}<p><game-2048 size=”5×5” spawn-ratio=“3：1”></game-2048></p>`);
    const { size, spawnRatio } = (await stateOf(page)).rules;
    assert.deepEqual([size, spawnRatio, page.problems], [5, '3:1', []]);
  });

  for (const [place, body, reveal] of [
    ['a closed details', `<details id="box">${TAG}</details>`, 'box.open = true'],
    ['a hidden tab', `<div id="box" hidden>${TAG}</div>`, 'box.hidden = false'],
    ['a dialog', `<dialog id="box">${TAG}</dialog>`, 'box.showModal()'],
  ]) {
    it(`plays at full size in ${place}`, async () => {
      const page = await web.visit(SCRIPT + body);
      await page.evaluate(reveal);
      await playByKeys(page);
      assert.ok((await boardWidth(page)) > 440);
    });
  }

  it('hides its fallback once the script has run', async () => {
    const page = await web.visit(`${SCRIPT}<game-2048><p id="fallback">Loading</p></game-2048>`);
    assert.equal(await page.evaluate('fallback.offsetHeight'), 0);
  });

  it('goes on updating after a translator has rewritten its text', async () => {
    const page = await web.visit(`${SCRIPT}<game-2048 position="8 8/0 0"></game-2048>`);
    await inGame(page, ({ shadowRoot }) => {
      for (const element of shadowRoot.querySelectorAll('*')) {
        for (const node of [...element.childNodes].filter(
          ({ nodeType, data }) => nodeType === 3 && data.trim(),
        )) {
          node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
        }
      }
    });
    await playByKeys(page);
    assert.deepEqual(
      [await textIn(page, '[part=score] b'), await textIn(page, '[part~=tile-16]')],
      ['16', '16'],
    );
  });
});

describe('storage', () => {
  it('may be forbidden: the game plays on and says so', async () => {
    web.site.add('/inner.html', asPage(SCRIPT + TAG));
    const page = await web.visit(
      '<iframe sandbox="allow-scripts" src="/inner.html" width="500" height="700"></iframe>',
    );
    const frame = await page.waitForFrame((inner) => inner.url().endsWith('inner.html'));
    await playByKeys(frame);
    await untilText(frame, 'not being saved');
    assert.deepEqual(page.problems, []);
  });

  it('holds the game, with undo, through an instant reload', async () => {
    const page = await web.visit(SCRIPT + TAG);
    await Promise.all([
      page.waitForNavigation(),
      inGame(page, (game) => void (game.move('left') && location.reload())),
    ]);
    assert.deepEqual(await inGame(page, (game) => [game.state.moves, game.undo()]), [1, true]);
  });

  it('lets two tabs play one game, and clear one best', async () => {
    const first = await web.visit(SCRIPT + TAG);
    const second = await web.open(first.url());
    await playByKeys(second);
    await first.bringToFront();
    await untilGame(first, (game) => game.state.moves === 1);
    await playByKeys(first);
    await inGame(first, (game) => game.clearBest());
    await untilGame(second, ({ state }) => state.moves === 2 && state.bestTile === 0);
  });

  it('is not touched by a share link, which opens as a replay', async () => {
    const page = await web.visit(SCRIPT + TAG);
    await playByKeys(page);
    const link = `${web.site.add('/other.html', asPage(`${SCRIPT}<game-2048></game-2048>`))}#game-2048=${await inGame(page, (game) => game.exportGame())}`;
    const friend = await web.open(link);
    await untilText(friend, 'Move 1 of 1');
    assert.deepEqual((await stateOf(friend)).board, (await stateOf(page)).board);
    assert.ok(await friend.evaluate(() => Object.keys(localStorage).every((key) => key.includes('"open"'))));
  });
});

describe('autoplay', () => {
  it('rests while its tab is hidden', async () => {
    const page = await web.visit(`${SCRIPT}<game-2048 size="8" autoplay autoplay-delay="20"></game-2048>`);
    await untilGame(page, (game) => game.state.moves > 0);
    const front = await web.visit(
      `${SCRIPT}<game-2048 no-save size="8" autoplay autoplay-delay="100"></game-2048>`,
    );
    await page.waitForFunction('document.hidden', { polling: 20 });
    const { moves } = await stateOf(page);
    await untilGame(front, (game) => game.state.moves > 15);
    assert.equal((await stateOf(page)).moves, moves);
    await page.bringToFront();
    await untilGame(page, (game, before) => game.state.moves > before, moves);
  });
});
