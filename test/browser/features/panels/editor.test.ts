import * as t from '../../harness.js';
import {
  click,
  expect,
  FAR_DOWN,
  find,
  findAll,
  focused,
  isInWindow,
  mount,
  open,
  part,
  press,
  textOf,
  until,
} from '../../harness.js';

describe('cheat mode', () => {
  const CHEAT = 'cheat style="width: 280px"';
  const fieldHasFocus = (game) => until(() => focused(game)?.matches('input'));

  it('edits the cell that is clicked, marks the game, and still swipes', async () => {
    const game = await mount(`${t.OPEN} ${CHEAT}`);
    await click(findAll(game, '[part~=cell]')[3]);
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

describe('the cell editor', () => {
  async function edit(game) {
    game.focus();
    await press('c');
    await until(() => focused(game)?.matches('[role=gridcell]'));
    return game;
  }

  it('scrolls its cell into the window', async () => {
    const game = await edit((await t.page(`${FAR_DOWN}<game-2048 cheat></game-2048>`)).lastChild);
    scrollBy(0, focused(game).getBoundingClientRect().bottom - innerHeight);
    await press('ArrowDown', 'ArrowDown');
    expect(isInWindow(focused(game))).to.equal(true);
  });

  it('shows the current value after an undo', async () => {
    const game = await mount('cheat position="0 8/0 0"');
    game.move('left');
    await edit(game);
    expect(find(game, '.entry input').value).to.equal('8');
    game.undo();
    await until(() => find(game, '.entry input').value === '0');
  });

  it('gives way to the message when the game ends', async () => {
    const game = await edit(await mount(`cheat ${t.NEARLY_OVER}`));
    game.move('left');
    await until(() => part(game, 'message') && focused(game) === part(game, 'board'));
  });

  it('closes on Escape with the focus on the board', async () => {
    const game = await edit(await mount('cheat'));
    game.focus();
    await press('Escape');
    expect(find(game, '[role=grid]')).to.equal(null);
  });

  for (const [lang, typed, value] of [
    ['ar', '١٦', 16],
    ['ar', '١٬٠٢٤', 1024],
    ['de', '1.024', 1024],
    ['en', '1.024', 2],
  ]) {
    it(`leaves ${value} for ${typed} in ${lang}`, async () => {
      const game = await edit(await mount(`cheat lang="${lang}" position="2 0/0 0" target="none"`));
      await press('Enter');
      find(game, '.entry input').value = typed;
      await press('Enter');
      expect(game.state.board[0][0]).to.equal(value);
    });
  }
});
