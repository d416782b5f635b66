import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SCRIPT, useBrowser } from '../support/visits.js';

const web = useBrowser();

/** The faults of a sound widget, once `css` has spoiled it from inside. */
async function faultsWith(css, situation = 'playing') {
  const page = await web.visit(`${SCRIPT}<body>`, { viewport: { width: 1100, height: 1000 } });
  return page.evaluate(
    async (rules, scene) => {
      const { addScene, faultsOf } = await import('/test/support/scenes.js');
      const game = await addScene(document.body, scene);
      const before = faultsOf(game);
      const style = document.createElement('style');
      style.textContent = rules.replaceAll(';', ' !important;');
      game.shadowRoot.append(style);
      return { before, after: faultsOf(game) };
    },
    css,
    { box: 'phone', situation },
  );
}

describe('faultsOf', () => {
  for (const [fault, css, message, situation] of [
    ['two rows that overlap', '.board { translate: 0 -60px; }', /overlaps .*board/],
    ['a row beside the widget', '.board { translate: 100px; }', /board.* is out of the widget/],
    ['a row below the widget', '.status { translate: 0 600px; }', /status.* is out of the widget/],
    [
      'a panel outside the widget',
      '[role=dialog] { translate: 100px; }',
      /panel.* is out of the widget/,
      'help',
    ],
    ['text that is too large for its tile', '[part~=tile] { font-size: 200px; }', /tile.* cuts its text/],
    [
      'text that runs out of a panel sideways',
      '[role=dialog] p { translate: 400px; }',
      /panel.* cuts its text/,
      'help',
    ],
    [
      'a small button',
      '[part~=undo-button] { min-height: 0; height: 20px; padding: 0; }',
      /undo-button.* is under 24 px/,
    ],
    ['a cell that is not square', '[part~=cell] { scale: 1 0.9; }', /^a cell is [\d.]+ by [\d.]+ px/],
    ['a small board', '.board { scale: 0.3; }', /^the board is only \d+ px/],
  ]) {
    it(`finds ${fault}`, async () => {
      const { before, after } = await faultsWith(css, situation);
      assert.deepEqual(before, []);
      assert.match(after.join('\n'), new RegExp(message, 'm'));
    });
  }

  for (const [allowed, css, situation] of [
    ['what is hidden', '.status { translate: 0 600px; display: none; }'],
    ['a panel that scrolls down', '[role=dialog] p { margin-top: 900px; }', 'help'],
  ]) {
    it(`allows ${allowed}`, async () => assert.deepEqual((await faultsWith(css, situation)).after, []));
  }
});
