import * as t from '../../harness.js';
import {
  buttonNamed,
  choose,
  click,
  expect,
  find,
  findAll,
  focusedGame,
  mount,
  open,
  part,
  press,
  shapeOf,
  textOf,
  until,
  VARIANTS,
} from '../../harness.js';

const DARK_PAPER = 'rgb(23, 21, 29)';

const sizesOf = (game) => findAll(game, 'select[name=size] option').map(textOf);
const toggle = (game, name) => click(find(game, `input[name=${name}]`));
const paperOf = (game) => getComputedStyle(find(game, '.frame')).backgroundColor;

async function turnOn(game, name) {
  await open(game, 'settings');
  const field = find(game, `[name=${name}]`);
  expect(field.checked).to.equal(false);
  field.click();
  await press('Escape');
  await t.nextFrame();
  game.focus();
}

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

  it('turn on the pad, and remember it', async () => {
    const first = await mount('controls="settings"');
    await open(first, 'settings');
    await toggle(first, 'pad');
    first.remove();
    const game = await mount(`controls="settings" ${t.OPEN}`);
    await click(find(game, '.pad button'));
    expect([game.state.moves, game.controls]).to.eql([1, ['settings']]);
  });

  it('offer only the switches that would do something', async () => {
    const game = await mount();
    await open(game, 'settings');
    await Object.assign(game, { keys: 'none' }).updateComplete;
    expect(findAll(game, '[type=checkbox]').map(({ name }) => name)).to.eql(['sound', 'pad']);
  });

  it('turn off the letters under keys="page", and Help follows', async () => {
    const first = await mount('keys="page"');
    await open(first, 'settings');
    await toggle(first, 'letterKeys');
    first.remove();
    const game = await mount(`keys="page" ${t.OPEN}`);
    await press('ArrowLeft', 'd', 'n', 'u');
    expect(game.state.moves).to.equal(1);
    await open(game, 'help');
    expect(findAll(game, 'kbd').map(textOf)).to.eql(['↑ ← ↓ →', 'Enter', 'Ctrl+Z', 'Ctrl+Y']);
  });
});

describe('a setting', () => {
  it('turns on Vim keys, and moves the hint to T', async () => {
    const game = await focusedGame(`${t.OPEN} size="4"`);
    const moves = t.record(game, ['move']);
    await press('j');
    await turnOn(game, 'vimKeys');
    await press('h', 'j', 'l', 'k');
    expect([moves.map(({ direction }) => direction), game.state.assists]).to.eql([
      ['left', 'down', 'right', 'up'],
      [],
    ]);
    await press('t');
    await until(() => game.state.assists.includes('hint'));
  });

  it('turns on vibration, on a device that has it', async () => {
    const pulses = [];
    t.stub(navigator, 'vibrate', (pattern) => pulses.push(pattern));
    t.stub(navigator, 'maxTouchPoints', 5);
    const game = await mount(t.NEARLY_OVER);
    game.move('left');
    game.undo();
    expect(pulses).to.eql([]);
    await turnOn(game, 'vibration');
    // It comes with the sounds' chunk.
    await until(() => (game.undo(), game.move('left'), pulses.length));
    expect(pulses.length).to.equal(2);
  });
});

describe('the control variants', () => {
  it('offers rectangles and Fibonacci in the list of sizes, and keeps the choice where it is named', async () => {
    const game = await mount(VARIANTS);
    await game.openPanel('settings');
    const rows = findAll(game, '.setting').length;
    await t.choose(game, 'size', '3x4');
    expect([shapeOf(game), shapeOf(await mount(VARIANTS)), shapeOf(await mount('controls="all"'))]).to.eql([
      '3x4',
      '3x4',
      '4x4',
    ]);
    await t.choose(game, 'size', 'fibonacci');
    expect([shapeOf(game), game.state.rules.mergeRule, find(game, 'select').value]).to.eql([
      '4x4',
      'fibonacci',
      'fibonacci',
    ]);
    await t.choose(game, 'size', '5');
    expect([shapeOf(game), game.state.rules.mergeRule, find(game, 'select').value]).to.eql([
      '5x5',
      'double',
      '5',
    ]);
    game.controls = null;
    await t.nextFrame();
    expect([findAll(game, '.setting').length, sizesOf(game).length]).to.eql([rows, 15]);
  });

  for (const [attributes, first] of [
    ['', '2×4 3×4 3×5 4×5 Fibonacci 2×2'],
    ['target="64" start-tiles="8"', '3×4 3×5 4×5 3×3 4×4 5×5'],
    ['rows="3"', 'Fibonacci 3×4'],
    ['size="5" merge-rule="double"', ''],
    [t.OPEN, ''],
  ]) {
    it(`offers only what ${attributes || 'a plain page'} leaves open`, async () => {
      const game = await mount(`${VARIANTS} ${attributes}`);
      await game.openPanel('settings');
      expect(sizesOf(game).slice(0, 6).join(' ')).to.equal(first);
    });
  }
});
