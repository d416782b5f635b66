// fullPage.js is under the GPL. It is for these tests only, and goes into neither the site nor a release.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  OPEN,
  playByKeys,
  pressButton,
  SCRIPT,
  stateOf,
  untilGame,
  untilShown,
  useWholeBrowser,
} from '../support/visits.js';
import { dragByFinger, pointInGame, turnWheel } from './gestures.js';
import { LIBRARIES } from './libraries.js';

const web = useWholeBrowser();
const BESIDE = { x: 700, y: 400 };
const SECTIONS = `${SCRIPT}
  <link rel="stylesheet" href="${LIBRARIES}/fullpage.js/dist/fullpage.css">
  <script src="${LIBRARIES}/fullpage.js/dist/fullpage.js"></script>
  <div id="sections">
    <div class="section">
      <button id="first">First</button>
      <game-2048 ${OPEN} style="width: 300px"></game-2048>
      <button id="last">Last</button>
    </div>
    <div class="section"><button>The next section</button></div>
  </div>
  <script>
    let jumps = 0;
    new fullpage('#sections', { scrollingSpeed: 50, onLeave: () => void jumps++ });
  </script>`;

async function openSections(hasTouch) {
  const page = await web.visit(SECTIONS, { viewport: { width: 900, height: 700, hasTouch } });
  await untilShown(page, '[part=board]');
  return page;
}

async function assertJumpsOnlyAfter(page, action) {
  assert.equal(await page.evaluate('jumps'), 0);
  await action();
  await page.waitForFunction('fullpage_api.getActiveSection().index() === 1');
}

const swipeUp = (page, from) => dragByFinger(page, from, 0, -120);
const wheelDown = (page, at) => turnWheel(page, at, 120);

describe('in a section of fullPage.js', () => {
  it('a swipe on the board moves tiles', async () => {
    const page = await openSections(true);
    await swipeUp(page, await pointInGame(page, '[part=board]'));
    assert.equal((await stateOf(page)).moves, 1);
    await assertJumpsOnlyAfter(page, () => swipeUp(page, BESIDE));
  });

  for (const [tool, scroll] of Object.entries({ finger: swipeUp, wheel: wheelDown })) {
    it(`the ${tool} scrolls Help`, async () => {
      const page = await openSections(tool === 'finger');
      await pressButton(page, 'help');
      await scroll(page, await pointInGame(page, '.dialog-body'));
      await untilGame(page, (game) => game.shadowRoot.querySelector('.dialog-body').scrollTop > 0);
      await assertJumpsOnlyAfter(page, () => scroll(page, BESIDE));
    });
  }

  it('Tab reaches a game that has a button on each side, and skips one that ends its section', async () => {
    const page = await openSections(false);
    const tabFrom = async (button) => {
      await page.focus(button);
      await page.keyboard.press('Tab');
    };
    await tabFrom('#first');
    assert.equal(await page.evaluate('document.activeElement.localName'), 'game-2048');
    await page.$eval('#last', (button) => button.remove());
    await assertJumpsOnlyAfter(page, () => tabFrom('#first'));
  });

  it('the arrows play while the board has the focus', async () => {
    const page = await openSections(false);
    await playByKeys(page);
    await page.keyboard.press('ArrowDown');
    assert.equal((await stateOf(page)).moves, 2);
    await page.mouse.click(BESIDE.x, BESIDE.y);
    await assertJumpsOnlyAfter(page, () => page.keyboard.press('ArrowDown'));
  });
});
