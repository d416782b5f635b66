import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inGame, part, playByKeys, SCRIPT, TAG, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser();
const FULL = '<game-2048 controls="all" position="131072 2 4/8 16 32/64 0 0" target="none"></game-2048>';

/** Where everything is painted, relative to the widget. */
const layoutOf = (page) =>
  inGame(page, (game) => {
    const origin = game.getBoundingClientRect();
    const shown = [...game.shadowRoot.querySelectorAll('[part], b, .start')].filter((element) =>
      element.checkVisibility(),
    );
    return shown.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { fontSize, textTransform, color } = getComputedStyle(element);
      return [x - origin.x, y - origin.y, width, height]
        .map(Math.round)
        .concat(fontSize, textTransform, color)
        .join();
    });
  });

const widthOf = (page) => inGame(page, (game) => game.offsetWidth);

describe("the page's CSS", () => {
  it('changes nothing inside', async () => {
    const hostile = `<style>
      html { font-size: 62.5% }
      * { margin: 0; padding: 0; box-sizing: content-box; line-height: 3; letter-spacing: 4px; word-spacing: 9px;
          text-transform: uppercase; text-indent: 3em; white-space: pre; text-align: right; font: italic 30px serif; color: red }
      div, button, table { display: none !important }
    </style>`;
    const plain = await layoutOf(await web.visit(SCRIPT + FULL));
    assert.deepEqual(await layoutOf(await web.visit(SCRIPT + hostile + FULL)), plain);
    assert.deepEqual(await layoutOf(await web.visit(`${SCRIPT}<body dir="rtl">${FULL}`)), plain);
  });

  for (const [parent, style, width] of [
    ['a flex row', 'display: flex', 480],
    ['a centred flex column', 'display: flex; flex-direction: column; align-items: center', 480],
    ['a centred grid', 'display: grid; place-items: center', 480],
    ['a narrow grid column', 'display: grid; grid-template-columns: 1fr 1fr; width: 500px', 250],
    ['a float', 'float: left', 480],
    ['a 200 px column', 'width: 200px', 200],
  ]) {
    it(`gives it ${width} px in ${parent}, and nothing spills`, async () => {
      const page = await web.visit(`${SCRIPT}<div style="${style}">${FULL}</div>`);
      assert.deepEqual([await widthOf(page), await inGame(page, (game) => game.scrollWidth)], [width, width]);
    });
  }

  it('can widen it, and hide it', async () => {
    const page = await web.visit(
      `${SCRIPT}<style>game-2048 { display: block; max-width: 700px }</style>${TAG}`,
    );
    assert.equal(await widthOf(page), 700);
    await inGame(page, (game) => (game.hidden = true));
    assert.equal(await widthOf(page), 0);
  });

  it('can pad the frame and make it taller, and a panel still covers all of it', async () => {
    const style = 'game-2048::part(frame) { height: 900px; padding: 30px; border: 5px solid }';
    const page = await web.visit(`${SCRIPT}<style>${style}</style>${TAG}`);
    const sizes = await inGame(page, async (game) => {
      await game.openPanel('help');
      const inner = ['.game', '[part=panel]'].map((selector) => game.shadowRoot.querySelector(selector));
      return [game, ...inner].map((box) => `${box.offsetWidth}×${box.offsetHeight}`);
    });
    assert.deepEqual(sizes, ['480×900', '410×830', '470×890']);
  });

  it('can scale it, and clicks still find their cell', async () => {
    const page = await web.visit(
      `${SCRIPT}<div style="transform: scale(0.5)"><game-2048 cheat></game-2048></div>`,
    );
    await (await page.$$(part('cell')))[7].click();
    await untilShown(page, 'input:focus');
    await page.keyboard.type('64\n');
    assert.equal(await inGame(page, (game) => game.state.board[1][3]), 64);
  });

  it('needs no sideways scrolling at 400% zoom', async () => {
    const page = await web.visit(SCRIPT + FULL, {
      viewport: { width: 320, height: 256, deviceScaleFactor: 4 },
    });
    await playByKeys(page);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
  });

  it('outlines the tiles under forced colours', async () => {
    const page = await web.visit(SCRIPT + TAG);
    const devtools = await page.createCDPSession();
    await devtools.send('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    });
    assert.equal(await page.$eval(part('tile'), (tile) => getComputedStyle(tile).borderTopWidth), '2px');
  });

  it("doesn't jump as the game appears, with the placeholder", async () => {
    const reserve = '<link rel="stylesheet" href="/dist/game-2048.css">';
    for (const width of [216, 375, 1000]) {
      const page = await web.visit(`${reserve}<game-2048>Loading</game-2048><p id="below">Text</p>`, {
        viewport: { width, height: 900 },
      });
      const before = await page.evaluate('below.offsetTop');
      await page.addScriptTag({ url: '/dist/game-2048.js' });
      await untilShown(page, '[part~=tile]');
      assert.equal(await page.evaluate('below.offsetTop'), before);
    }
  });
});

describe('the keyboard on a long page', () => {
  it('scrolls with the arrows unless the board has the focus', async () => {
    const page = await web.visit(`${SCRIPT}${TAG}<div style="height: 3000px"></div>`);
    await page.keyboard.press('ArrowDown');
    await page.waitForFunction('scrollY > 0');
    assert.equal(await inGame(page, (game) => game.state.moves), 0);
  });
});

describe('the accessibility tree', () => {
  it('has a described play surface without tiles, a table beside it, and named buttons', async () => {
    const page = await web.visit(`${SCRIPT}<game-2048 position="2 0/0 4" controls="new undo"></game-2048>`);
    await untilShown(page, '[part~=tile]');
    const devtools = await page.createCDPSession();
    const nodes = (await devtools.send('Accessibility.getFullAXTree')).nodes.filter(
      ({ ignored }) => !ignored,
    );
    const named = (role) => nodes.filter((node) => node.role.value === role).map(({ name }) => name.value);
    const surface = nodes.find(({ role }) => role.value === 'application');
    assert.deepEqual(
      [named('application'), named('table'), named('button')],
      [['2048 board'], ['2048 board'], ['New game', 'Undo']],
    );
    assert.match(surface.description.value, /arrow keys/);
    assert.deepEqual(named('cell'), ['2', 'empty', 'empty', '4']);
    assert.deepEqual(
      named('StaticText').filter((text) => text === '4'),
      ['4'],
    );
  });
});
