import * as t from './harness.js';
import {
  buttonNamed,
  choose,
  click,
  expect,
  find,
  findAll,
  focused,
  mount,
  open,
  part,
  press,
  textOf,
  until,
} from './harness.js';

const paperOf = (game) => getComputedStyle(find(game, '.frame')).backgroundColor;
const DARK_PAPER = 'rgb(23, 21, 29)';

describe('a panel', () => {
  for (const control of ['settings', 'help', 'share', 'stats']) {
    it(`for ${control} takes the focus, and gives it back on Escape`, async () => {
      const game = await mount(`${t.OPEN} controls="${control}"`);
      part(game, `${control}-button`).focus();
      await press('Enter');
      await until(() => focused(game)?.matches('[role=dialog]'));
      await press('ArrowLeft', 'Escape');
      expect([find(game, '[role=dialog]'), game.state.moves]).to.eql([null, 0]);
      expect(focused(game).getAttribute('part')).to.contain(control);
    });
  }
});

describe('Settings', () => {
  it('are remembered, and apply only while they are among the controls', async () => {
    const first = await mount();
    await open(first, 'settings');
    for (const choice of [
      ['size', 5],
      ['difficulty', 7],
      ['theme', 'dark'],
      ['speed', 'off'],
    ])
      await choose(first, ...choice);
    expect([first.size, first.theme]).to.eql([4, 'auto']);
    first.remove();
    const game = await mount();
    expect(game.state.rules).to.include({ size: 5, spawnRatio: '3:1' });
    expect([paperOf(game), getComputedStyle(t.placeOf(part(game, 'tile'))).transitionDuration]).to.eql([
      DARK_PAPER,
      '0s',
    ]);
    game.controls = 'no-settings';
    await t.nextFrame();
    expect(game.state.rules).to.include({ size: 4, spawnRatio: '9:1' });
    expect(paperOf(game)).not.to.equal(DARK_PAPER);
  });

  it("don't offer what the page has fixed", async () => {
    const game = await mount('size="4" spawn-ratio="9:1"');
    await open(game, 'settings');
    expect(findAll(game, 'select').map(({ name }) => name)).to.eql(['theme', 'speed']);
  });

  it("let the player's theme win until the page changes its own", async () => {
    const game = await mount('theme="coral"');
    const coral = paperOf(game);
    await open(game, 'settings');
    await choose(game, 'theme', 'dark');
    game.remove();
    const reloaded = await mount('theme="coral"');
    expect(paperOf(reloaded)).to.equal(DARK_PAPER);
    for (const theme of ['light', 'coral']) await Object.assign(reloaded, { theme }).updateComplete;
    expect(paperOf(reloaded)).to.equal(coral);
  });

  it('give way to a theme that the page has changed between two visits', async () => {
    const game = await mount('theme="coral"');
    await open(game, 'settings');
    await choose(game, 'theme', 'dark');
    game.remove();
    expect(paperOf(await mount('theme="light"'))).not.to.equal(DARK_PAPER);
  });

  it('take no held Enter for an answer', async () => {
    const game = t.play(await mount('seed="best"'), 20);
    await open(game, 'settings');
    let now = performance.now();
    t.stub(performance, 'now', () => now);
    buttonNamed(game, 'Clear best score').focus();
    await t.holding('Enter', async () => {
      now += 1000;
      await press('Enter');
    });
    expect(textOf(find(game, '.dialog [role=status]'))).to.contain('Clear the best score of');
    expect(game.state.best).to.be.above(0);
  });

  it('clear the best score, after asking', async () => {
    const game = t.play(await mount('seed="best"'), 20);
    await open(game, 'settings');
    let now = performance.now();
    t.stub(performance, 'now', () => now);
    await click(buttonNamed(game, 'Clear best score'));
    await click(buttonNamed(game, 'Clear best score'));
    expect(game.state.best, 'after a double tap').to.be.above(0);
    now += 1000;
    await click(buttonNamed(game, 'Clear best score'));
    expect(game.state).to.include({ best: 0, bestTile: 0 });
  });
});

describe('Help', () => {
  it('explains the rules, scoring and keys in force, and names the version', async () => {
    const game = await mount('size="3" scoring="sum" difficulty="7" controls="help undo"');
    await open(game, 'help');
    const text = textOf(find(game, '[role=dialog]'));
    expect(text).to.match(/reach 512.*2 \(75%\), 4 \(25%\).*sum of all tiles.*Undo.*Version \d/);
    expect(text).not.to.contain('Hint');
  });
});

describe('cheat mode', () => {
  const CHEAT = 'cheat style="width: 280px"';
  const fieldHasFocus = (game) => until(() => focused(game)?.matches('input'));

  it('edits the cell that is clicked, marks the game, and still swipes', async () => {
    const game = await mount(`${t.OPEN} ${CHEAT}`);
    await click(findAll(game, '[part=cell]')[3]);
    await fieldHasFocus(game);
    await t.type('1,024');
    await press('Enter');
    expect(game.state.board[0]).to.eql([0, 0, 0, 1024]);
    expect(textOf(find(game, '.status'))).to.contain('Assisted');
    await t.drag(part(game, 'board'), -60, 0);
    expect(game.state.board[0][0]).to.equal(1024);
  });

  it('revives a finished game by keyboard alone', async () => {
    const game = await mount(`position="2 4/8 16" ${CHEAT}`);
    game.focus();
    await press('c');
    await until(() => focused(game)?.matches('[role=gridcell]'));
    await press('ArrowDown', 'ArrowRight', '0', 'Enter', 'Escape');
    expect(game.state).to.deep.include({
      board: [
        [2, 4],
        [8, 0],
      ],
      status: 'playing',
    });
    expect(focused(game) === part(game, 'board')).to.equal(true);
  });

  it('explains a bad entry beside the field, and changes nothing', async () => {
    const game = await mount(`position="2 0/0 0" ${CHEAT}`);
    const { state } = game;
    await click(part(game, 'cell'));
    for (const [entry, reason] of [
      ['-4', 'whole number'],
      ['0', 'at least one tile'],
    ]) {
      await fieldHasFocus(game);
      await t.type(entry);
      await press('Enter');
      expect(textOf(find(game, `#${focused(game).getAttribute('aria-describedby')}`))).to.contain(reason);
    }
    expect(game.state).to.eql(state);
  });

  it('is not there without the attribute', async () => {
    const game = await mount(t.OPEN);
    await click(part(game, 'cell'));
    await press('c');
    await open(game, 'help');
    expect([find(game, '[role=grid]'), part(game, 'edit-button')]).to.eql([null, null]);
  });
});
