import * as t from '../harness.js';
import { expect, focusedGame, mount, movesIn, movesOf, open, OPEN, page, part, press } from '../harness.js';

const keyDown = (target, init) =>
  target.dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init }),
  );

describe('the keyboard', () => {
  it('plays with arrows and WASD, only while the board has the focus', async () => {
    const game = await mount(OPEN);
    const moves = movesIn(game);
    await press('ArrowLeft');
    game.focus();
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'a', 'w', 'd', 's');
    const round = ['left', 'up', 'right', 'down'].map((direction) => `keyboard ${direction}`);
    expect(movesOf(moves)).to.eql([...round, ...round]);
  });

  it('goes by position on other layouts, and leaves composition and modifiers alone', async () => {
    const game = await mount(OPEN);
    const moves = movesIn(game);
    for (const init of [{ ctrlKey: true }, { altKey: true }, { metaKey: true }, { isComposing: true }]) {
      expect(keyDown(part(game, 'board'), { key: 'ArrowDown', ...init })).to.equal(true);
    }
    keyDown(part(game, 'board'), { key: 'z', code: 'KeyW' });
    keyDown(part(game, 'board'), { key: 'ф', code: 'KeyA' });
    keyDown(part(game, 'board'), { key: 'г', code: 'KeyU' });
    expect([movesOf(moves), game.state.moves]).to.eql([['keyboard up', 'keyboard left'], 1]);
  });

  for (const keys of ['focus', 'page']) {
    it(`keeps its own keys from the page, and no others, with keys="${keys}"`, async () => {
      const game = await mount(`${OPEN} keys="${keys}"`);
      const heard = [];
      const listening = new AbortController();
      for (const type of ['keydown', 'keyup'])
        addEventListener(type, ({ key }) => heard.push(key), listening);
      if (keys === 'focus') game.focus();
      await press('ArrowDown', 'x');
      listening.abort();
      expect([heard, game.state.moves, scrollY]).to.eql([['x', 'x'], 1, 0]);
    });
  }

  it('leaves fields and other widgets their keys, with keys="page"', async () => {
    const tag = `<game-2048 ${OPEN} keys="page" style="width: 200px"></game-2048>`;
    const main = await page(
      `<input><p contenteditable>x</p><div role="slider" tabindex="0"></div>${tag}${tag}`,
    );
    const [field, editable, slider, first, second] = main.children;
    for (const element of [field, editable, slider, second]) {
      element.focus();
      await press('a');
    }
    expect([field.value, first.state.moves, second.state.moves]).to.eql(['a', 0, 1]);
    second.shadowRoot.activeElement.blur();
    await press('d');
    expect([first.state.moves, second.state.moves]).to.eql([1, 1]);
  });

  it('leaves a closed shadow root and another widget\'s buttons their keys, with keys="page"', async () => {
    const main = await page(
      `<game-2048 ${OPEN} keys="page"></game-2048><game-2048></game-2048><x-field></x-field>`,
    );
    const [game, other, custom] = main.children;
    const field = custom.attachShadow({ mode: 'closed' }).appendChild(document.createElement('input'));
    for (const element of [field, part(other, 'hint-button')]) {
      element.focus();
      await press('a');
    }
    expect([field.value, game.state.moves]).to.eql(['a', 0]);
  });

  it('leaves the page its arrows while the game is hidden or over, with keys="page"', async () => {
    for (const attributes of [`${OPEN} hidden`, 'position="2 4/8 16"']) {
      const game = await mount(`${attributes} keys="page"`);
      const isTaken = !keyDown(document.body, { key: 'ArrowDown' });
      expect([isTaken, game.state.moves], attributes).to.eql([false, 0]);
      game.remove();
    }
  });

  it('leaves alone a field in a slot, and everything with keys="none"', async () => {
    const game = await mount(OPEN, '<input slot="title" size="3">');
    game.firstChild.focus();
    await press('a');
    game.keys = 'none';
    game.focus();
    await press('a');
    expect([game.firstChild.value, game.state.moves]).to.eql(['a', 0]);
  });

  it('has shortcuts only for the controls on offer', async () => {
    const game = t.play(await mount('controls="no-undo"'), 3);
    game.focus();
    await press('u');
    expect(game.state.moves).to.equal(3);
    game.controls = null;
    await press('u');
    expect(game.state.moves).to.equal(2);
    await press('n');
    expect(game.state.moves).to.equal(0);
  });

  it('lets Tab leave', async () => {
    const [game, next] = (await page('<game-2048></game-2048><input>')).children;
    game.focus();
    await press('Tab');
    expect(document.activeElement === next).to.equal(true);
  });
});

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
