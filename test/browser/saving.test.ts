import * as t from './harness.js';
import {
  buttonNamed,
  click,
  expect,
  find,
  mount,
  page,
  play,
  stub,
  textOf,
  until,
  warnings,
} from './harness.js';

const saveKey = () => Object.keys(localStorage).find((key) => key.startsWith('game-2048:game:'));

describe('saving', () => {
  it("happens soon after a move, but not on the move's path", async () => {
    const game = play(await mount(), 5);
    await game.updateComplete;
    expect(localStorage).to.have.length(0);
    await until(saveKey);
  });

  it('happens at once when the page is hidden or the element removed', async () => {
    const game = play(await mount(), 5);
    dispatchEvent(new Event('pagehide'));
    expect(saveKey()).to.be.a('string');
    const { state } = play(game, 5);
    game.remove();
    expect((await mount()).state).to.eql(state);
  });

  it('never touches storage with no-save', async () => {
    const touched = [];
    for (const name of ['getItem', 'setItem', 'removeItem', 'key'])
      stub(Storage.prototype, name, () => touched.push(name));
    const game = play(await mount('no-save'), 9);
    const { state } = game;
    game.size = 3;
    expect(game.state.moves).to.equal(0);
    game.size = 4;
    expect(game.state).to.eql(state);
    game.remove();
    expect(touched).to.eql([]);
  });

  it('takes the game along when it is turned on', async () => {
    const game = play(await mount('no-save'), 9);
    game.noSave = false;
    expect(game.state.moves).to.equal(9);
    await until(saveKey);
  });

  it('tells the player quietly when storage is full', async () => {
    stub(Storage.prototype, 'setItem', () => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    const game = play(await mount(), 5);
    await until(() => textOf(find(game, '.status')).includes('not being saved'));
    expect(play(game, 1).state.moves).to.equal(6);
  });

  it('warns once, however much is damaged', async () => {
    play(await mount(), 9).remove();
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{oops');
    expect((await mount()).state.moves).to.equal(0);
    expect(warnings).to.have.length(1);
  });

  it('lets a stray New game be taken back, even without undo', async () => {
    const game = play(await mount('controls="new" style="width: 300px"'), 6);
    const { state } = game;
    await click(t.part(game, 'new-button'));
    await click(buttonNamed(game, 'Back to your game: 6 moves'));
    expect(game.state).to.eql(state);
  });

  it('takes that game back once, however quickly its button is pressed again', async () => {
    const game = play(await mount(), 6);
    const { state } = game;
    await click(t.part(game, 'new-button'));
    const offer = buttonNamed(game, 'Back to your game');
    offer.click();
    offer.click();
    expect(game.state).to.eql(state);
  });

  it('keeps each game where it is when an element is moved', async () => {
    const main = await page('<game-2048></game-2048><game-2048></game-2048>');
    const [first, second] = main.children;
    const { state } = play(first, 4);
    const events = t.record(main);
    main.append(first);
    await t.nextFrame();
    expect([first.state, second.state.moves, events]).to.eql([state, 0, []]);
  });

  it('hands the game on in a route change', async () => {
    const leaving = play(await mount(), 4);
    const coming = await mount();
    leaving.remove();
    await until(() => coming.state.moves === 4);
  });
});
