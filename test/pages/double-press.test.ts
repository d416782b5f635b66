import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  inGame,
  OPEN,
  part,
  PHONE,
  SCRIPT,
  stateOf,
  untilShown,
  useWholeBrowser,
} from '../support/visits.js';

const web = useWholeBrowser();
const NEARLY_OVER = 'position="4 4/16 32" spawn-ratio="1:0" target="none"';

/** Input whose times are given, so that no test depends on the speed of the machine. */
async function visit(attributes, children = '') {
  const page = await web.visit(
    `${SCRIPT}<game-2048 ${attributes} style="--game-2048-duration: 0s">${children}</game-2048>`,
    { viewport: { ...PHONE, hasTouch: false, isMobile: false } },
  );
  const devtools = await page.createCDPSession();
  let timestamp = Date.now() / 1000;
  const drawn = () => page.evaluate(() => new Promise(requestAnimationFrame));

  async function centreOf(selector) {
    const { x, y, width, height } = await (await untilShown(page, selector)).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  async function tap(spot, afterMs = 1000) {
    timestamp += afterMs / 1000;
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...spot,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
    await drawn();
  }
  async function enter(afterMs = 1000) {
    timestamp += afterMs / 1000;
    for (const type of ['keyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', {
        type,
        key: 'Enter',
        code: 'Enter',
        text: '\r',
        windowsVirtualKeyCode: 13,
        timestamp,
      });
    await drawn();
  }
  const nameAt = (spot) =>
    inGame(
      page,
      (game, { x, y }) => game.shadowRoot.elementFromPoint(x, y).closest('button')?.textContent,
      spot,
    );
  return { page, centreOf, tap, enter, nameAt };
}

describe('a double tap', () => {
  it('on the pad leaves the ending there, and a later tap acts', async () => {
    const { page, centreOf, tap, nameAt } = await visit(`${NEARLY_OVER} controls="pad new"`);
    const spot = await centreOf('[part~=left-button]');
    spot.y -= 15;
    await tap(spot);
    assert.equal(await nameAt(spot), 'Play again');
    for (const afterMs of [120, 120, 120]) await tap(spot, afterMs);
    assert.equal((await stateOf(page)).status, 'over');
    await tap(spot, 200);
    assert.equal((await stateOf(page)).status, 'playing');
  });

  it("doesn't press the page's own button either", async () => {
    const button =
      '<button slot="actions" style="flex: 0 0 100%; order: 1; height: 44px" onclick="window.pressed = 1">Buy</button>';
    const { page, centreOf, tap } = await visit(`${NEARLY_OVER} controls="pad"`, button);
    const spot = await centreOf('[part~=left-button]');
    spot.y -= 15;
    await tap(spot);
    await tap(spot, 120);
    assert.equal(await page.evaluate('window.pressed'), undefined);
    await tap(spot);
    assert.equal(await page.evaluate('window.pressed'), 1);
  });

  it('on "…" leaves the menu open', async () => {
    const { page, centreOf, tap } = await visit(OPEN);
    const spot = await centreOf('.more');
    await tap(spot);
    await tap(spot, 120);
    assert.ok(await page.$('game-2048 >>> .more[aria-expanded=true]'));
  });

  it('on Close presses nothing under the panel', async () => {
    const { page, centreOf, tap, nameAt } = await visit(NEARLY_OVER);
    await inGame(page, (game) => (game.move('left'), game.openPanel('help')));
    const spot = await centreOf('.dialog-head button');
    await tap(spot);
    assert.notEqual(await nameAt(spot), undefined);
    await tap(spot, 120);
    assert.ok(await page.$('game-2048 >>> .more[aria-expanded=false]'));
  });

  it('on a button that stays, or across the edge between two, is two taps', async () => {
    const { page, centreOf, tap } = await visit(`${OPEN} controls="pad undo"`);
    const [left, down, undo] = await Promise.all(
      ['left', 'down', 'undo'].map((name) => centreOf(`[part~=${name}-button]`)),
    );
    const edge = (left.x + down.x) / 2;
    await tap({ ...left, x: edge - 8 });
    await tap({ ...left, x: edge + 8 }, 80);
    assert.equal((await stateOf(page)).moves, 2);
    await tap(undo, 80);
    await tap(undo, 80);
    assert.equal((await stateOf(page)).moves, 0);
  });
});

describe('a double Enter', () => {
  it('on the pad leaves the ending there, and a later one acts', async () => {
    const { page, enter } = await visit(`${NEARLY_OVER} controls="pad new"`);
    await (await untilShown(page, '[part~=left-button]')).focus();
    await enter();
    await enter(120);
    assert.equal((await stateOf(page)).status, 'over');
    await enter(500);
    assert.equal((await stateOf(page)).status, 'playing');
  });
});

describe('the full-screen button', () => {
  it('fills the screen and leaves it, and is there only where it is named', async () => {
    const { page } = await visit('controls="new fullscreen"');
    for (const isOn of [true, false]) {
      await (await untilShown(page, '[part~=fullscreen-button]')).press('Space');
      await untilShown(page, `[part~=fullscreen-button][aria-pressed=${isOn}]`);
      assert.equal(await inGame(page, (game) => game === document.fullscreenElement), isOn);
    }
    await inGame(page, (game) => Object.assign(game, { controls: 'all' }).updateComplete);
    assert.equal(await page.$(part('fullscreen-button')), null);
  });
});
