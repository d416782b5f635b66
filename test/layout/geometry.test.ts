import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BOXES } from '../support/scenes.js';
import { inGame, part, SCRIPT, TAG, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser();
const SCENES =
  '<script type="module">import * as scenes from "/test/support/scenes.js"; window.scenes = scenes</script>';
const sizeOf = (page, selector) =>
  page.$eval(selector, (element) => [element.offsetWidth, element.offsetHeight]);

describe('nothing is cut, overlapping or out of its box', () => {
  for (const box of Object.keys(BOXES)) {
    it(`in a ${box}, in any situation, in English, German and Arabic`, async () => {
      const page = await web.visit(`${SCRIPT}${SCENES}<body>`, { viewport: { width: 1100, height: 1000 } });
      const faults = await page.evaluate(async (inBox) => {
        const { addScene, faultsOf, SITUATIONS } = window.scenes;
        const found = [];
        for (const lang of ['en', 'de', 'ar']) {
          for (const situation of Object.keys(SITUATIONS)) {
            const game = await addScene(document.body, { box: inBox, situation, lang });
            found.push(...faultsOf(game).map((fault) => `${lang} ${situation}: ${fault}`));
            game.remove();
          }
        }
        return found;
      }, box);
      assert.deepEqual(faults, []);
    });
  }
});

it("a puzzle's ending shows its number in every box", async () => {
  const page = await web.visit(`${SCRIPT}${SCENES}<body>`, { viewport: { width: 1100, height: 1000 } });
  const without = await page.evaluate(async (boxes) => {
    const found = [];
    for (const box of boxes) {
      const game = await window.scenes.addScene(document.body, { box, situation: 'earlier puzzle solved' });
      const numbers = [...game.shadowRoot.querySelectorAll('b, strong')];
      if (!numbers.some((shown) => shown.textContent === '63' && shown.checkVisibility())) found.push(box);
      game.remove();
    }
    return found;
  }, Object.keys(BOXES));
  assert.deepEqual(without, []);
});

describe('beside the board', () => {
  it('no button is left alone in a row, and the status stays in the box, at any width', async () => {
    const page = await web.visit(`${SCRIPT}${SCENES}<body>`);
    const faults = await page.evaluate(async () => {
      const { addScene, faultsOf } = window.scenes;
      const found = [];
      for (const situation of ['playing', 'hinted', 'over']) {
        const game = await addScene(document.body, { box: 'phone sideways', situation });
        for (let width = 420; width <= 720; width += 15) {
          game.style.width = `${width}px`;
          const [last, before] = [...game.shadowRoot.querySelectorAll('.toolbar > button')].reverse();
          const alone = last.offsetTop === before.offsetTop ? [] : ['a button is alone'];
          found.push(...[...faultsOf(game), ...alone].map((fault) => `${situation} ${width}: ${fault}`));
        }
        game.remove();
      }
      return found;
    });
    assert.deepEqual(faults, []);
  });
});

describe('the size of the widget', () => {
  for (const [width, height] of [
    [568, 320],
    [667, 375],
    [844, 390],
    [932, 430],
  ]) {
    it(`leaves the board three quarters of a phone of ${width} by ${height}, with buttons for a finger`, async () => {
      const viewport = { width, height, hasTouch: true, isMobile: true };
      const page = await web.visit(SCRIPT + TAG, { viewport });
      assert.ok((await sizeOf(page, 'game-2048'))[1] <= height);
      assert.ok((await sizeOf(page, part('board')))[1] >= height * 0.75);
      assert.ok(Math.min(...(await sizeOf(page, part('undo-button')))) >= 44);
    });
  }

  for (const [style, attributes, size] of [
    ['', '', [480, 640]],
    ['height: 300px', '', [480, 300]],
    ['height: 1000px', '', [480, 1000]],
    ['max-height: 400px', '', [480, 400]],
    ['height: 400px; padding: 10px', '', [480, 400]],
    ['', 'controls="all"', [480, 733]],
    ['', 'controls="score"', [480, 584]],
    ['', 'bare', [480, 480]],
  ]) {
    it(`is ${size.join(' by ')} with ${style || attributes || 'no style'}`, async () => {
      const page = await web.visit(`${SCRIPT}<game-2048 style="${style}" ${attributes}></game-2048>`);
      assert.deepEqual(await sizeOf(page, 'game-2048'), size);
      assert.ok((await sizeOf(page, part('frame')))[1] <= size[1] - (style.includes('padding') ? 20 : 0));
    });
  }

  it('is not stretched by a taller neighbour', async () => {
    const page = await web.visit(
      `${SCRIPT}<div style="display: flex">${TAG}<p style="height: 2000px"></p></div>`,
    );
    assert.deepEqual(await sizeOf(page, 'game-2048'), [480, 640]);
  });

  it('is what the placeholder reserves, in a short window too', async () => {
    const reserve = '<link rel="stylesheet" href="/dist/game-2048.css">';
    for (const [width, height] of [
      [844, 390],
      [1200, 560],
      [320, 150],
    ]) {
      const page = await web.visit(`${reserve}<game-2048>Loading</game-2048>`, {
        viewport: { width, height },
      });
      const before = await sizeOf(page, 'game-2048');
      await page.addScriptTag({ url: '/dist/game-2048.js' });
      await untilShown(page, '[part~=tile]');
      assert.deepEqual(await inGame(page, (game) => [game.offsetWidth, game.offsetHeight]), before);
    }
  });
});
