import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  inGame,
  PHONE,
  SCRIPT,
  stateOf,
  TAG,
  textIn,
  untilShown,
  useWholeBrowser,
} from '../support/visits.js';

const web = useWholeBrowser();
const CAROUSEL = `<script>
  window.heard = [];
  for (const type of ['touchstart', 'touchmove', 'touchend', 'pointerdown', 'pointermove', 'pointerup']) {
    document.addEventListener(type, () => heard.push(type));
  }
</script>`;

async function onPhone(tag = TAG) {
  const page = await web.visit(`${SCRIPT}${CAROUSEL}${tag}<div style="height: 3000px"></div>`, {
    viewport: PHONE,
  });
  const devtools = await page.createCDPSession();
  const box = await (await untilShown(page, '[part~=board]')).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height - 30];
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

  /** `fingers` gives the touch points for a way of 0 to 100 px. */
  async function gesture(fingers, ending = 'touchEnd') {
    await touch('touchStart', ...fingers(0));
    for (let way = 10; way <= 100; way += 10) await touch('touchMove', ...fingers(way));
    await touch(ending);
  }
  return {
    page,
    x,
    y,
    touch,
    gesture,
    swipeUp: (from = y) => gesture((way) => [{ x, y: from - way }]),
  };
}

describe('on a phone', () => {
  it('a swipe on the board moves tiles, and neither scrolls nor reaches a carousel', async () => {
    const { page, swipeUp } = await onPhone();
    await swipeUp();
    const { board, moves } = await stateOf(page);
    assert.deepEqual(
      [board[0].slice(1, 3), moves, await page.evaluate('[scrollY, heard]')],
      [[2, 4], 1, [0, []]],
    );
  });

  it('the first screen gives the goal, or the words that the page has for the start', async () => {
    const { page } = await onPhone();
    assert.equal(
      await textIn(page, '.status'),
      'Swipe, or use the arrow keys. Join equal tiles to reach 2048.',
    );
    await inGame(page, (game) => Object.assign(game, { messages: { start: 'Go!' } }).updateComplete);
    assert.equal(await textIn(page, '.status'), 'Go! Join equal tiles to reach 2048.');
  });

  it('a swipe beside it scrolls', async () => {
    const { page, swipeUp } = await onPhone();
    await swipeUp(680);
    await page.waitForFunction('scrollY > 0');
    assert.equal((await stateOf(page)).moves, 0);
  });

  it('a tap, or a touch that is cancelled before its direction is clear, is no move', async () => {
    const { page, x, y, gesture } = await onPhone();
    await page.touchscreen.tap(x, y);
    await gesture((way) => [{ x: x - way, y: y - way }], 'touchCancel');
    assert.equal((await stateOf(page)).moves, 0);
  });

  it('a pinch zooms, and is no move', async () => {
    const { page, x, y, gesture } = await onPhone();
    await gesture((way) => [
      { x: x - 20 - way, y, id: 0 },
      { x: x + 20 + way, y, id: 1 },
    ]);
    await page.waitForFunction('visualViewport.scale > 1');
    assert.equal((await stateOf(page)).moves, 0);
  });

  for (const [where, restingY] of [
    ['beside the game', 690],
    ['on the game', 30],
  ]) {
    it(`a swipe moves while another finger rests ${where}`, async () => {
      const { page, x, y, touch } = await onPhone(TAG.replace('>', ' swipe-area="widget">'));
      const resting = { x: 12, y: restingY, id: 0 };
      await touch('touchStart', resting);
      await page.evaluate('new Promise((resolve) => setTimeout(resolve, 500))');
      await touch('touchStart', resting, { x, y, id: 1 });
      for (let way = 10; way <= 100; way += 10) await touch('touchMove', resting, { x, y: y - way, id: 1 });
      await touch('touchEnd');
      assert.deepEqual([(await stateOf(page)).moves, await page.evaluate('visualViewport.scale')], [1, 1]);
    });
  }

  it('a swipe is kept from the browser, which would spend the next tap on stopping a fling', async () => {
    const { page, swipeUp } = await onPhone();
    await page.evaluate("addEventListener('touchmove', (event) => (window.lastMove = event), true)");
    await swipeUp();
    assert.equal(await page.evaluate('lastMove.defaultPrevented'), true);
  });

  it('a finished game lets the page scroll', async () => {
    const { page, swipeUp } = await onPhone('<game-2048 position="2 4/8 16"></game-2048>');
    await swipeUp();
    await page.waitForFunction('scrollY > 0');
  });

  it('one swipe too many leaves the ending in view', async () => {
    const { page, swipeUp } = await onPhone('<game-2048 position="4 16/4 32" spawn-ratio="1:0"></game-2048>');
    // The moment after the last move lasts for as long as this test needs.
    await page.evaluate('window.setTimeout = () => 0');
    await swipeUp();
    await untilShown(page, '[part=message]');
    await swipeUp();
    assert.deepEqual(await page.evaluate('[scrollY, heard]'), [0, []]);
  });

  it('a tap in cheat mode picks the cell', async () => {
    const { page, x, y } = await onPhone('<game-2048 cheat position="2 0 0/0 0 0/0 0 0"></game-2048>');
    await page.touchscreen.tap(x, y);
    await untilShown(page, 'input:focus');
    await page.keyboard.type('64\n');
    assert.deepEqual(await inGame(page, (game) => game.state.board[2]), [0, 64, 0]);
  });
});
