import * as t from '../harness.js';
import {
  buttonNamed,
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
  partFocused,
  press,
  until,
} from '../harness.js';

describe('the focus', () => {
  for (const key of ['u', 'n']) {
    it(`goes to the board when ${key} takes Play again away`, async () => {
      const game = await mount(t.NEARLY_OVER);
      await t.moveAtLeisure(game, 'left');
      buttonNamed(game, 'Play again').focus();
      await press(key);
      await until(() => partFocused(game) === 'board');
    });
  }

  it('goes to the board when an arrow takes the offer away', async () => {
    const game = t.play(await mount('size="6"'), 3);
    game.newGame();
    await t.play(game, 9).updateComplete;
    buttonNamed(game, 'Back to your game').focus();
    await press('ArrowLeft', 'ArrowUp');
    await until(() => partFocused(game) === 'board');
  });

  it("goes to the board at a click on the message's text", async () => {
    const game = await mount('position="2 4/8 16"');
    await t.atRest(game);
    await click(part(game, 'message').querySelector('b'));
    expect(partFocused(game)).to.equal('board');
  });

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
    expect(t.textOf(part(game, 'panel'))).not.to.contain('#game-2048-');
  });

  it("goes back to the menu's button from a dialog that the menu opened", async () => {
    const game = await mount();
    await open(game, 'settings');
    await press('Escape');
    await until(() => focused(game)?.matches('.more'));
  });

  it('stays in a field that the player went to while a panel was loading', async () => {
    const [game, field] = (await t.page('<game-2048></game-2048><input>')).children;
    part(game, 'settings-button').click();
    field.focus();
    await until(() => find(game, '[role=dialog]'));
    await t.type('hi');
    expect(field.value).to.equal('hi');
  });

  it('is brought into the window by a dialog', async () => {
    const game = (await t.page(`${FAR_DOWN}<game-2048 keys="page"></game-2048>`)).lastChild;
    await press('?');
    await until(() => focused(game)?.matches('[role=dialog]'));
    expect(isInWindow(focused(game))).to.equal(true);
  });

  it('keeps the focus on a button while others come and go around it', async () => {
    const game = await mount('controls="undo help"');
    part(game, 'help-button').focus();
    await Object.assign(game, { controls: 'new hint settings help' }).updateComplete;
    expect(findAll(game, 'button').map(({ title }) => title)).to.eql([
      'New game',
      'Hint',
      'Settings',
      'Help',
    ]);
    expect(t.focused(game)?.title).to.equal('Help');
  });
});
