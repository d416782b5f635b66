import 'axe-core/axe.min.js';
import * as t from './harness.js';
import { atRest, expect, find, findAll, mount, open, press, spoken, until } from './harness.js';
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

describe('a screen reader', () => {
  it('finds the board in a table outside the play surface', async () => {
    const game = await mount('position="2 0/0 4" tile-labels="Egg"');
    const rows = findAll(game, 'tr').map((row) => [...row.cells].map(t.textOf));
    expect(rows).to.eql([
      ['Egg', 'empty'],
      ['empty', '4'],
    ]);
    expect(find(game, '[role=application] table')).to.equal(null);
  });

  const cellsOf = (game) => findAll(game, 'td').map((cell) => +cell.textContent || 0);

  it('finds the last of a burst of moves in the table, once there is a pause', async () => {
    const game = await mount('seed="burst"');
    t.play(game, 5);
    await until(() => cellsOf(game).join() === game.state.board.join());
  });

  it('finds a move in the table as soon as updateComplete has settled', async () => {
    const game = await mount('seed="burst"');
    await t.play(game, 1).updateComplete;
    expect(cellsOf(game)).to.eql(game.state.board.flat());
  });

  it('hears what a move did, how the game ended, and what Enter does', async () => {
    const game = await mount(t.NEARLY_OVER);
    game.focus();
    await press('ArrowUp');
    await until(() => spoken(game) === 'Up is blocked.');
    await press('ArrowLeft');
    await until(() => spoken(game).startsWith('Left'));
    expect(spoken(game)).to.equal(
      'Left. Merged: 8. New 2 at row 1, column 2. Score 8. Game over You reached 32. New best score: 8! Enter: Play again.',
    );
  });

  it('hears the board on B, and after an undo', async () => {
    const game = await mount('position="0 2/4 0"');
    game.focus();
    await press('b');
    await until(() => spoken(game) === 'Row 1: empty, 2. Row 2: 4, empty. Score 0.');
    await press('a', 'u');
    await until(() => spoken(game).startsWith('Undo. Row 1: empty, 2.'));
  });

  it('hears only the last of quick moves', async () => {
    const game = await mount('seed="quick"');
    const heard = [];
    new MutationObserver(() => heard.push(spoken(game))).observe(find(game, '[aria-live]'), {
      childList: true,
    });
    t.play(game, 20);
    await until(() => heard.length);
    expect(heard.join('|')).to.match(new RegExp(`^[^|]*Score ${game.state.score}\\.$`));
  });

  it('hears nothing of autoplay', async () => {
    const game = await mount('size="6" autoplay autoplay-strategy="cycle" autoplay-delay="250"');
    await until(() => game.state.moves > 2);
    expect(spoken(game)).to.equal('');
  });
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
});
