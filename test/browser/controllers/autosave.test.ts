import * as t from '../harness.js';
import { expect, find, mount, page, play, stub, textOf, until, warnings } from '../harness.js';

const saveKey = () => Object.keys(localStorage).find((key) => key.startsWith('game-2048:current:'));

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

describe('consent', () => {
  it('changes nothing on screen, whichever way it goes', async () => {
    play(await mount(), 5).remove();
    const game = play(await mount('no-save'), 60);
    for (const noSave of [false, true, false]) {
      const { state } = game;
      game.noSave = noSave;
      expect(game.state).to.eql(state);
      play(game, 3);
    }
    const { state } = game;
    game.remove();
    expect((await mount()).state).to.eql(state);
  });

  it('keeps the size that the player chose before it', async () => {
    const game = await mount('no-save');
    await t.open(game, 'settings');
    await t.choose(game, 'size', 5);
    const { state } = play(game, 4);
    game.noSave = false;
    expect(game.state).to.eql(state);
    game.remove();
    expect((await mount()).state).to.eql(state);
  });
});

describe('a widget that is attached again', () => {
  it('shows what was played meanwhile', async () => {
    const first = play(await mount(), 5);
    const main = first.parentElement;
    first.remove();
    const second = play(await mount(), 20);
    const { state } = second;
    second.remove();
    main.append(first);
    await t.atRest(first);
    expect([first.state, t.screenOf(first)]).to.eql([state, state.board]);
  });
});
