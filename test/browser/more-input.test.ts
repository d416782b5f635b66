import { sendMouse } from '@web/test-runner-commands';
import * as t from './harness.js';
import { click, expect, find, focused, mount, open, part, until } from './harness.js';

/** Also takes chords, such as `Control+z`. */
async function press(...chords) {
  for (const chord of chords) {
    const [held, ...rest] = chord.split('+');
    await (rest.length ? t.holding(held, () => press(rest.join('+'))) : t.press(held));
  }
}

async function focusedGame(attributes = t.OPEN) {
  const game = await mount(attributes);
  game.focus();
  return game;
}

async function turnOn(game, name) {
  await open(game, 'settings');
  const field = find(game, `[name=${name}]`);
  expect(field.checked).to.equal(false);
  field.click();
  await press('Escape');
  await t.nextFrame();
  game.focus();
}

describe('undo and redo by key', () => {
  it('go back and forth through several moves, as ordinary moves', async () => {
    const game = await focusedGame();
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight');
    const { board } = game.state;
    await press('Control+z', 'Meta+z', 'Control+z');
    expect(game.state.moves).to.equal(0);
    const moves = t.record(game, ['move']);
    await press('Control+Shift+Z', 'Control+y', 'Meta+Shift+Z', 'Control+y');
    expect(moves.map(({ direction, source }) => `${source} ${direction}`)).to.eql([
      'keyboard left',
      'keyboard up',
      'keyboard right',
    ]);
    expect(game.state.board).to.eql(board);
  });

  it('redo nothing after another move or a new game', async () => {
    const game = await focusedGame();
    await press('ArrowLeft', 'Control+z', 'ArrowUp', 'Control+y');
    expect(game.state.moves).to.equal(1);
    await press('Control+z', 'n', 'Control+y');
    expect(game.state.moves).to.equal(0);
  });

  it('need the control and the focus, and stay out of a field', async () => {
    const without = t.play(await focusedGame(`${t.OPEN} controls="new"`), 1);
    await press('Control+z');
    const game = t.play(await mount(`${t.OPEN} keys="page" cheat no-save`), 1);
    without.shadowRoot.activeElement.blur();
    await press('Control+z');
    await open(game, 'edit');
    await press('4', 'Control+z');
    expect([without.state.moves, game.state.moves]).to.eql([1, 1]);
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
    await press('ArrowLeft');
    expect(pulses.length).to.equal(2);
  });
});

describe('a drag', () => {
  async function dragThrough(game, ...offsets) {
    const { x, y, width } = part(game, 'board').getBoundingClientRect();
    const at = ([across, down]) => [Math.round(x + width / 2 + across), Math.round(y + width / 2 + down)];
    const moves = t.record(game, ['move']);
    await sendMouse({ type: 'move', position: at([0, 0]) });
    await sendMouse({ type: 'down' });
    for (const offset of offsets) await sendMouse({ type: 'move', position: at(offset) });
    await t.nextFrame();
    const beforeLift = moves.length;
    await sendMouse({ type: 'up' });
    return [beforeLift, ...moves.map(({ direction }) => direction)];
  }

  it('moves before the lift, and only once', async () =>
    expect(await dragThrough(await mount(t.OPEN), [90, 0], [90, -150])).to.eql([1, 'right']));

  it('waits while its direction is unclear', async () =>
    expect(await dragThrough(await mount(t.OPEN), [40, 45])).to.eql([0, 'down']));

  it('is no move as a wobble', async () =>
    expect(await dragThrough(await mount(t.OPEN), [18, 0], [-10, 5], [3, 2])).to.eql([0]));
});

describe('the focus', () => {
  it('is on the board at the end, wherever it was during the game', async () => {
    for (const close of [(game) => click(t.buttonNamed(game, 'Close')), () => press('Escape')]) {
      const game = await mount(`${t.NEARLY_OVER} no-save`);
      await open(game, 'settings');
      await close(game);
      await until(() => !part(game, 'panel'));
      await press('ArrowLeft', 'Enter');
      expect([game.state.moves, find(game, '.more').ariaExpanded]).to.eql([0, 'false']);
    }
  });

  it('goes back to Review', async () => {
    const game = await mount(t.NEARLY_OVER);
    await t.moveAtLeisure(game, 'left');
    await t.atRest(game);
    await open(game, 'review');
    await click(t.buttonNamed(game, 'Close'));
    await until(() => focused(game) === part(game, 'review-button'));
  });

  it('stays in Share when share-mode takes its field away, with the link', async () => {
    const game = await mount(t.OPEN);
    await game.openPanel('share');
    find(game, 'input').focus();
    await Object.assign(game, { shareMode: 'result' }).updateComplete;
    await t.nextFrame();
    expect(part(game, 'panel').contains(focused(game))).to.equal(true);
    expect(t.textOf(part(game, 'panel'))).not.to.contain('#game-2048=');
  });
});

describe('the page around the widget', () => {
  const beside = async () =>
    (await t.page('<p>Text</p><game-2048></game-2048><button>Next</button>')).children;

  it('closes the menu by a click', async () => {
    const [text, game] = await beside();
    await click(find(game, '.more'));
    await click(text);
    expect(find(game, '.menu-layer').hidden).to.equal(true);
  });

  it('closes a panel by Escape, and keeps the focus', async () => {
    const [, game, next] = await beside();
    await game.openPanel('help');
    next.focus();
    await press('Escape');
    expect([part(game, 'panel'), document.activeElement === next]).to.eql([null, true]);
  });

  it('hears no key of what is typed in a field', async () => {
    const game = await mount();
    await game.openPanel('share');
    find(game, 'input').focus();
    const heard = [];
    const listening = new AbortController();
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, ({ key }) => heard.push(key), {
        capture: true,
        signal: listening.signal,
      });
    await t.type('s/ 1');
    listening.abort();
    expect([find(game, 'input').value, heard]).to.eql(['s/ 1', []]);
  });
});

describe('a bare board', () => {
  it('has the pad where it is named, and not for "all"', async () => {
    const game = await mount(`${t.OPEN} bare controls="pad"`);
    await click(part(game, 'left-button'));
    expect([game.state.moves, part(await mount('bare controls="all"'), 'left-button')]).to.eql([1, null]);
  });
});
