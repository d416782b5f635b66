import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  inGame,
  playByKeys,
  pressButton,
  SCRIPT,
  stateOf,
  TAG,
  untilGame,
  untilShown,
  useWholeBrowser,
} from '../support/visits.js';
import { dragByFinger, dragByMouse, pointInGame, turnWheel } from './gestures.js';
import { LIBRARIES } from './libraries.js';

const web = useWholeBrowser();
const BESIDE = { x: 850, y: 300 };
const SLIDER = `${SCRIPT}
  <link rel="stylesheet" href="${LIBRARIES}/swiper/swiper-bundle.min.css">
  <script src="${LIBRARIES}/swiper/swiper-bundle.min.js"></script>
  <div class="swiper"><div class="swiper-wrapper">
    <div class="swiper-slide">${TAG}</div><div class="swiper-slide">The next slide</div>
  </div></div>
  <script>
    const slider = new Swiper('.swiper', { speed: 0, longSwipesRatio: 0.05, keyboard: true, mousewheel: true });
  </script>`;

async function openSlider(hasTouch = false) {
  const page = await web.visit(SLIDER, { viewport: { width: 900, height: 700, hasTouch } });
  await untilShown(page, '[part=board]');
  return page;
}
const slideOf = (page) => page.evaluate('slider.activeIndex');
const untilTurned = (page) => page.waitForFunction('slider.activeIndex === 1');

for (const [tool, drag] of Object.entries({ mouse: dragByMouse, finger: dragByFinger })) {
  describe(`in a Swiper slide, a ${tool}`, () => {
    const open = () => openSlider(tool === 'finger');
    async function assertTurnsOnlyBeside(page) {
      assert.equal(await slideOf(page), 0);
      await drag(page, BESIDE, -200, 0);
      await untilTurned(page);
      assert.deepEqual(page.problems, []);
    }

    it('moves tiles on the board', async () => {
      const page = await open();
      await drag(page, await pointInGame(page, '[part=board]', 0.8), -200, 0);
      assert.equal((await stateOf(page)).moves, 1);
      await assertTurnsOnlyBeside(page);
    });

    it('turns the slide from the scores', async () => {
      const page = await open();
      await drag(page, await pointInGame(page, '[part~=best]'), -200, 0);
      await untilTurned(page);
    });

    it("drags the replay's scrubber", async () => {
      const page = await open();
      await inGame(page, (game) => {
        for (const direction of ['left', 'right', 'left', 'right']) game.move(direction);
        game.replay = game.exportGame();
      });
      const thumb = await pointInGame(page, '[type=range]', 0.97);
      await drag(page, thumb, 10 - thumb.x, 0);
      await untilGame(page, (game) => game.shadowRoot.querySelector('[type=range]').value === '0');
      await assertTurnsOnlyBeside(page);
    });

    for (const panel of ['help', 'settings']) {
      it(`stays in the ${panel} panel`, async () => {
        const page = await open();
        await pressButton(page, panel);
        await drag(page, await pointInGame(page, '[part=panel]', 0.8), -200, 0);
        await assertTurnsOnlyBeside(page);
      });
    }

    it('stays in the open menu', async () => {
      const page = await open();
      await inGame(page, (game) => (game.style.cssText = 'width: 220px; margin-left: 200px'));
      await (await untilShown(page, '.more')).click();
      await drag(page, await pointInGame(page, '.menu-layer:not([hidden]) button'), -200, 0);
      await assertTurnsOnlyBeside(page);
    });

    it('finishes a turn that began beside the widget and ends over a panel', async () => {
      const page = await open();
      await pressButton(page, 'help');
      await untilShown(page, '[part=panel]');
      // A slide that doesn't follow leaves the panel under the pointer.
      await page.evaluate('slider.params.followFinger = false');
      await drag(page, BESIDE, -600, 0);
      await untilTurned(page);
    });
  });
}

describe('in a Swiper slide', () => {
  it('the arrows play while the board has the focus, and turn the slide otherwise', async () => {
    const page = await openSlider();
    await playByKeys(page);
    await page.keyboard.press('ArrowRight');
    assert.deepEqual([(await stateOf(page)).moves, await slideOf(page)], [2, 0]);
    await inGame(page, (game) => game.shadowRoot.activeElement.blur());
    await page.keyboard.press('ArrowRight');
    await untilTurned(page);
  });

  for (const name of ['board', 'undo-button']) {
    it(`the wheel turns the slide over the ${name}, where nothing scrolls`, async () => {
      const page = await openSlider();
      await turnWheel(page, await pointInGame(page, `[part~=${name}]`), 120);
      await untilTurned(page);
    });
  }
});
