import 'axe-core/axe.min.js';
import * as t from './harness.js';
import { atRest, expect, find, findAll, mount, open, press, until } from './harness.js';
import { mountPuzzle, solveOn } from './puzzling.js';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Every theme has the same markup, so beyond the first only the colours need a look. */
const rulesFor = ({ theme }) => (theme === 'auto' ? TAGS : ['color-contrast']);

async function expectNoViolations(game, runOnly = TAGS) {
  await atRest(game);
  const { violations } = await window.axe.run(game, { runOnly, resultTypes: ['violations'] });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).to.eql([]);
}

describe('axe finds nothing', () => {
  for (const [puzzles, theme] of [
    ['daily', 'light'],
    ['levels', 'dark'],
  ]) {
    it(`in puzzles="${puzzles}": playing, solved, among the others, and starting again`, async () => {
      const game = await mountPuzzle(`puzzles="${puzzles}" theme="${theme}" style="width: 340px"`);
      await expectNoViolations(game);
      await expectNoViolations(await solveOn(game));
      await open(game, 'stats');
      await expectNoViolations(game);
      await press('Escape');
      game.newGame();
      await expectNoViolations(game);
    });
  }

  for (const theme of ['auto', 'light', 'dark', 'contrast', 'coral', 'console']) {
    it(`in ${theme}: playing, each panel, won, over and in a replay`, async function () {
      this.timeout(120_000);
      t.stub(navigator, 'share', async () => {});
      const game = await mount(`theme="${theme}" controls="all" cheat ${t.NEARLY_WON} style="width: 320px"`);
      await expectNoViolations(game, rulesFor(game));
      await t.click(find(game, '.more'));
      await expectNoViolations(game, rulesFor(game));
      await press('Escape');
      for (const control of ['settings', 'help', 'share', 'stats', 'edit']) {
        await open(game, control);
        await expectNoViolations(game, rulesFor(game));
        await press('Escape');
      }
      game.move('left');
      await expectNoViolations(game, rulesFor(game));
      game.setBoard([
        [2, 4, 8],
        [16, 32, 64],
        [2, 4, 8],
      ]);
      await expectNoViolations(game, rulesFor(game));
      game.replay = game.exportGame();
      await until(() => find(game, '[type=range]'));
      await expectNoViolations(game, rulesFor(game));
    });
  }

  for (const theme of ['light', 'dark']) {
    it(`in ${theme}: a daily ending, a prize, and Statistics with a finished game`, async () => {
      const form = '<form slot="prize"><label>Email <input></label></form>';
      const game = await mount(
        `theme="${theme}" seed="daily" after-win="stop" ${t.NEARLY_WON} controls="new share stats review fullscreen"`,
        form,
      );
      game.move('left');
      await expectNoViolations(game);
      game.newGame();
      await game.openPanel('stats');
      await expectNoViolations(game);
    });
  }

  it('at 200 px', async () => expectNoViolations(await mount('controls="all" cheat style="width: 200px"')));
});

describe('touch targets', () => {
  it('are 44 px on a phone', async () => {
    const game = await mount('controls="all" style="width: 343px"');
    await t.click(find(game, '.more'));
    const sides = findAll(game, 'button').flatMap(({ offsetWidth, offsetHeight }) => [
      offsetWidth,
      offsetHeight,
    ]);
    expect(Math.min(...sides)).to.be.at.least(44);
  });

  it("include a replay's slider, whose label does not cover it", async () => {
    const game = await mount(`${t.NEARLY_WON} style="width: 343px"`);
    game.move('left');
    game.replay = game.exportGame();
    await until(() => find(game, '[type=range]'));
    const slider = find(game, '[type=range]');
    slider.scrollIntoView({ block: 'center' });
    const { x, width, height, bottom } = slider.getBoundingClientRect();
    expect(height).to.be.at.least(44);
    expect(game.shadowRoot.elementFromPoint(x + width / 2, bottom - 2) === slider).to.equal(true);
  });
});
