import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { examplesIn } from '../support/examples.js';
import { pressButton, SCRIPT, stateOf, TAG, untilGame, untilShown, useBrowser } from '../support/visits.js';
import { bundle } from './libraries.js';

const web = useBrowser();
const [example] = examplesIn('docs/troubleshooting.md', 'javascript');
const MOST_STOPS = 20;

async function openTrap(source = example) {
  const page = await web.visit(
    `${SCRIPT}<div id="popup"><button id="close">Close</button>${TAG}</div><button id="outside">Outside</button>`,
  );
  await untilShown(page, '[part=board]');
  await page.addScriptTag({ type: 'module', content: bundle(`${source}; window.trap = trap;`) });
  await page.waitForFunction('document.activeElement.id === "close"');
  return page;
}

const focusOf = (page) =>
  page.evaluate(
    () => document.activeElement.id || document.activeElement.shadowRoot.activeElement.part.value,
  );

/** Presses Tab until the focus is on `last`, and names each stop. */
async function tabTo(page, last) {
  const stops = [];
  while (stops.at(-1) !== last && stops.length < MOST_STOPS) {
    await page.keyboard.press('Tab');
    stops.push(await focusOf(page));
  }
  assert.equal(stops.at(-1), last, `Tab went to ${stops}`);
  return stops;
}

describe('in focus-trap', () => {
  it("Tab reaches the board and the buttons with the guide's option, and stays in the trap", async () => {
    const page = await openTrap();
    const stops = await tabTo(page, 'board');
    await page.keyboard.press('ArrowLeft');
    assert.equal((await stateOf(page)).moves, 1);
    stops.push(...(await tabTo(page, 'close')));
    assert.match(stops.join(), /hint-button/);
    assert.doesNotMatch(stops.join(), /outside/);
  });

  it('Tab never reaches the game without that option', async () => {
    const page = await openTrap(example.replace('getShadowRoot: true', ''));
    assert.deepEqual(await tabTo(page, 'close'), ['close']);
  });

  it('Tab stays in the trap while a panel is open, and Escape closes the panel before the trap', async () => {
    const page = await openTrap();
    await pressButton(page, 'help');
    await untilShown(page, '[part=panel]');
    assert.doesNotMatch((await tabTo(page, 'close')).join(), /outside/);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    await untilGame(page, (game) => !game.shadowRoot.querySelector('[part=panel]'));
    assert.equal(await page.evaluate('trap.active'), true);
    await page.keyboard.press('Escape');
    assert.equal(await page.evaluate('trap.active'), false);
  });
});
