// Scripts and ancestors that take over taps and drags. To them, every button of the game is the tag itself.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import {
  inGame,
  OPEN,
  PHONE,
  SCRIPT,
  stateOf,
  untilGame,
  untilShown,
  useWholeBrowser,
} from '../support/visits.js';
import { dragByFinger, dragByMouse, pointInGame, pointOn } from './gestures.js';
import { LIBRARIES } from './libraries.js';

const web = useWholeBrowser();
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
const ONE_MOVE_TO_WIN = 'position="4 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0" target="8"';
/** Longer than the game or FastClick waits for the second half of a double tap. */
const PAUSE_MS = 520;

const scripts = (...paths) => paths.map((path) => `<script src="${LIBRARIES}/${path}"></script>`).join('');

/** Each page has the game in `#card`, and counts in `taken` what it has taken for itself. */
const PAGES = {
  FastClick: {
    tools: ['finger'],
    around: (tag) => `<div id="card" onclick="event.isTrusted || taken++">${tag}</div>
      ${scripts('fastclick/lib/fastclick.js')}<script>FastClick.attach(document.body)</script>`,
  },
  'jQuery UI with Touch Punch': {
    tools: ['finger', 'mouse'],
    around: (tag) => `<div id="card">${tag}</div>
      ${scripts('jquery/dist/jquery.js', 'jquery-ui-dist/jquery-ui.js', 'jquery-ui-touch-punch/jquery.ui.touch-punch.js')}
      <script>$('#card').draggable({ start: () => void taken++ })</script>`,
  },
  'Hammer.js': {
    tools: ['finger'],
    around: (tag) => `<div id="card">${tag}</div>${scripts('hammerjs/hammer.js')}
      <script>new Hammer(card).on('tap panstart', () => taken++)</script>`,
  },
  'a script that captures the pointer': {
    tools: ['mouse'],
    around: (tag) =>
      `<div id="card" onpointerdown="setPointerCapture(event.pointerId); taken++">${tag}</div>`,
  },
  'a draggable ancestor': {
    tools: ['mouse'],
    around: (tag) => `<div id="card" draggable="true" ondragend="taken++">${tag}</div>`,
  },
  'a link': {
    tools: ['finger', 'mouse'],
    around: (tag) => `<a id="card" href="#away" ondragend="taken++">${tag}</a>
      <script>onhashchange = () => taken++</script>`,
  },
  'a label': {
    tools: ['finger', 'mouse'],
    around: (tag) => `<label id="card">${tag}<input type="checkbox" onclick="taken++"></label>`,
  },
};

async function open(name, tool, attributes = OPEN, children = '') {
  const isPhone = tool === 'finger';
  const tag = `<game-2048 ${attributes} style="height: 560px">${children}</game-2048>`;
  const page = await web.visit(
    `${SCRIPT}<script>var taken = 0</script><p>Text</p>${PAGES[name].around(tag)}`,
    isPhone ? { viewport: PHONE, prepare: (page) => page.setUserAgent(IPHONE) } : {},
  );
  await untilShown(page, '[part~=undo-button]');
  const pressAt = ({ x, y }) => (isPhone ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  return {
    page,
    pressAt,
    press: async (selector, ...shares) => pressAt(await pointInGame(page, selector, ...shares)),
    drag: (...way) => (isPhone ? dragByFinger : dragByMouse)(page, ...way),
  };
}

const untilMoves = (page, moves) => untilGame(page, (game, wanted) => game.state.moves === wanted, moves);
const assertNothingTaken = async (page) =>
  assert.deepEqual([await page.evaluate('taken'), page.problems], [0, []]);

for (const [name, { tools }] of Object.entries(PAGES)) {
  for (const tool of tools) {
    describe(`under ${name}, a ${tool}`, () => {
      it('works the board, the toolbar and the status line', async () => {
        const { page, press, drag } = await open(name, tool);
        await drag(await pointInGame(page, '[part=board]', 0.8), -160, 0);
        await untilMoves(page, 1);
        await page.keyboard.press('ArrowRight');
        await untilMoves(page, 2);
        await press('[part~=undo-button]');
        await untilMoves(page, 1);
        await press('[part~=new-button]');
        await untilMoves(page, 0);
        await press('[part=status] button');
        await untilMoves(page, 1);
        await assertNothingTaken(page);
      });

      it("presses the ending's button", async () => {
        const { page, press } = await open(name, tool, ONE_MOVE_TO_WIN);
        await inGame(page, (game) => game.move('left'));
        await untilShown(page, '[part=message]');
        // Just after the last move, the game keeps every gesture anyway.
        await untilShown(page, '.game:not([data-settling])');
        await press('[part=message] [part~=primary]');
        await untilGame(page, (game) => game.state.status === 'playing');
        await assertNothingTaken(page);
      });

      it('works the menu, a panel and the scrubber', async () => {
        const { page, press, drag } = await open(name, tool);
        await press('.more');
        await press('.menu-layer:not([hidden]) [part~=settings-button]');
        const toggle = await untilShown(page, '.switch input');
        await toggle.scrollIntoView();
        const wasOn = await toggle.evaluate(({ checked }) => checked);
        await wait(PAUSE_MS);
        await press('.switch', 0.1);
        await page.waitForFunction((box, before) => box.checked !== before, {}, toggle, wasOn);
        await press('.dialog h2');
        await press('.dialog-head button');
        await untilGame(page, (game) => !game.shadowRoot.querySelector('[part=panel]'));
        await inGame(page, (game) => {
          for (const direction of ['left', 'right', 'left', 'right']) game.move(direction);
          game.replay = game.exportGame();
        });
        const thumb = await pointInGame(page, '[type=range]', 0.97);
        await drag(thumb, 10 - thumb.x, 0);
        await untilGame(page, (game) => game.shadowRoot.querySelector('[type=range]').value === '0');
        await assertNothingTaken(page);
      });
    });
  }
}

describe('FastClick', () => {
  // It then takes the next click that it saw no touch for as that tap's echo.
  it('lets a button be tapped after a tap elsewhere in the page', async () => {
    const { page, press, pressAt } = await open('FastClick', 'finger');
    await inGame(page, (game) => game.move('left'));
    await pressAt(await pointOn(await page.$('p')));
    await wait(PAUSE_MS);
    await press('[part~=undo-button]');
    await untilMoves(page, 0);
  });
});

describe('the page keeps', () => {
  for (const [name, tool] of [
    ['jQuery UI with Touch Punch', 'finger'],
    ['Hammer.js', 'finger'],
    ['a draggable ancestor', 'mouse'],
  ]) {
    it(`a drag that begins on the scores, under ${name}`, async () => {
      const { page, drag } = await open(name, tool);
      await drag(await pointInGame(page, '[part~=score]'), -100, 0);
      await page.waitForFunction('taken === 1');
    });
  }

  it('no drag beside the board under swipe-area="widget"', async () => {
    const { page, drag } = await open('a link', 'mouse', `${OPEN} swipe-area="widget"`);
    await drag(await pointInGame(page, '[part~=score]'), -100, 0);
    assert.equal((await stateOf(page)).moves, 1);
    await assertNothingTaken(page);
  });

  it('the events of its own button in a slot', async () => {
    const button = '<button slot="title">Ours</button>';
    const { page } = await open('a script that captures the pointer', 'mouse', OPEN, button);
    await page.click('[slot=title]');
    assert.equal(await page.evaluate('taken'), 1);
  });

  it('a click on an inert game in a link', async () => {
    const { page, press } = await open('a link', 'mouse', 'inert');
    await press('[part=board]');
    await page.waitForFunction('location.hash === "#away"');
  });
});

describe('in a link', () => {
  it("a click on a panel's field stays on the page", async () => {
    const { page, press } = await open('a link', 'mouse');
    await inGame(page, (game) => game.openPanel('share'));
    await (await untilShown(page, '.field input')).scrollIntoView();
    await press('.field input');
    assert.deepEqual(await inGame(page, (game) => [game.shadowRoot.activeElement.localName, location.hash]), [
      'input',
      '',
    ]);
  });

  it('Statistics opens a file', async () => {
    const { page } = await open('a link', 'mouse');
    await inGame(page, (game) => game.openPanel('stats'));
    const field = await untilShown(page, '[type=file]');
    await Promise.all([page.waitForFileChooser(), field.evaluate((input) => input.click())]);
    await assertNothingTaken(page);
  });
});
