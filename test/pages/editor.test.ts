import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inGame, PHONE, SCRIPT, stateOf, untilGame, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser();
const LANDSCAPE = { ...PHONE, width: 667, height: 375 };

const click = (page, x, y) => page.mouse.click(x, y);
const doubleClick = (page, x, y) => page.mouse.click(x, y, { count: 2, delay: 60 });
const tap = (page, x, y) => page.touchscreen.tap(x, y);
const doubleTap = (page, x, y) => tap(page, x, y).then(() => tap(page, x, y));

async function centreOf(page, cell) {
  await untilShown(page, '[part~=cell]');
  const { x, y, width, height } = await (await page.$$('game-2048 >>> [part~=cell]'))[cell].boundingBox();
  return [x + width / 2, y + height / 2];
}

const editorIn = (page) => inGame(page, (game) => !!game.shadowRoot.querySelector('[role=grid]'));

describe('with cheat', () => {
  const inPage = (viewport?) => () => web.visit(`${SCRIPT}<game-2048 cheat></game-2048>`, { viewport });
  const inFrame = (viewport) => () => web.open('/dist/embed.html?cheat&size=6', { viewport });

  for (const [how, open, press] of [
    ['a click', inPage(), click],
    ['a double click', inPage(), doubleClick],
    ['a tap', inPage(PHONE), tap],
    ['a double tap', inPage(PHONE), doubleTap],
    ['a tap in embed.html', inFrame(PHONE), tap],
    ['a tap on a phone held sideways', inFrame(LANDSCAPE), tap],
  ]) {
    it(`${how} edits the cell that was hit, in every row`, async () => {
      const page = await open();
      const { size } = (await stateOf(page)).rules;
      for (let row = 0; row < size; row++) {
        const column = (row + 1) % size;
        await press(page, ...(await centreOf(page, row * size + column)));
        await untilShown(page, 'input:focus');
        await page.keyboard.type(`${101 + row}\n`);
        await untilGame(page, (game) => !game.shadowRoot.querySelector('[role=grid]'));
        assert.equal((await stateOf(page)).board[row][column], 101 + row, `row ${row + 1}`);
      }
    });
  }

  it('the editor closes when the page ends the game, and no click opens it again', async () => {
    const page = await web.visit(
      `${SCRIPT}<game-2048 cheat position="4 4 0/0 0 0/0 0 0" target="8"></game-2048>`,
    );
    await inGame(page, (game) => game.move('left') && game.focus());
    await page.keyboard.press('c');
    await untilShown(page, '[role=grid]');
    await inGame(page, (game) => game.endGame() && game.updateComplete);
    assert.equal(await editorIn(page), false);
    await click(page, ...(await centreOf(page, 4)));
    await page.evaluate('new Promise(requestAnimationFrame)');
    assert.equal(await editorIn(page), false);
  });
});
