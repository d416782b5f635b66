import * as t from '../harness.js';
import {
  expect,
  find,
  findAll,
  finish,
  mount,
  play,
  pressButton,
  SHORT,
  statusOf,
  textOf,
  until,
} from '../harness.js';
import { untilPuzzle } from '../puzzling.js';

const CHANGES = {
  'storage key': (game) => (game.storageKey = 'bob'),
  rules: (game) => (game.scoring = 'half'),
};

describe('a change of the storage key', () => {
  for (const [method, source] of [
    ['importProgress', 'exportProgress'],
    ['importGame', 'exportGame'],
  ]) {
    it(`makes ${method}() reject, and stores nothing`, async () => {
      const text = play(await mount('no-save'), 9)[source]();
      const game = await mount('storage-key="ann"');
      const empty = game.exportProgress();
      const importing = game[method](text).catch(String);
      game.storageKey = 'bob';
      expect(await importing).to.contain('storage key has changed');
      game.remove();
      expect([game.state.moves, game.exportProgress(), localStorage.length]).to.eql([0, empty, 0]);
    });
  }

  it("leaves nothing of the last player's in the live region", async () => {
    const game = play(await mount(), 3);
    await until(() => t.spoken(game).includes('Score'));
    await Object.assign(game, { storageKey: 'bob' }).updateComplete;
    expect(t.spoken(game)).to.equal('');
  });

  it('is noticed by an import while the element is not in a page', async () => {
    const text = play(await mount('no-save'), 9).exportProgress();
    const game = document.createElement('game-2048');
    const importing = game.importProgress(text).catch(String);
    game.storageKey = 'bob';
    expect([await importing, game.state.moves]).to.eql([
      'Error: The storage key has changed, so nothing was imported',
      0,
    ]);
  });
});

for (const [what, change] of Object.entries(CHANGES)) {
  describe(`a change of the ${what}`, () => {
    it('leaves no finished game in Statistics, and closes its Share', async () => {
      const game = finish(await mount(SHORT));
      game.newGame();
      await game.openPanel('stats');
      await pressButton(game, 'Share');
      await until(() => find(game, '.post'));
      change(game);
      await game.updateComplete;
      expect(find(game, '.dialog')).to.equal(null);
      await game.openPanel('stats');
      expect(findAll(game, '.finished li')).to.have.length(0);
    });

    it('makes an open Share show the new game', async () => {
      const game = play(await mount(), 9);
      await game.openPanel('share');
      change(game);
      await game.updateComplete;
      expect(textOf(find(game, '.post b'))).to.contain('0 moves');
    });

    it("stops the player's autoplay, and leaves the game that comes untouched", async () => {
      const game = await mount('autoplay-delay="0" autoplay-strategy="cycle"');
      const { storageKey, scoring } = game;
      change(game);
      const { state } = play(game, 30);
      Object.assign(game, { storageKey, scoring });
      await t.click(t.part(game, 'autoplay-button'));
      await until(() => game.state.moves);
      change(game);
      await t.nextFrame();
      await t.nextFrame();
      expect(game.state).to.eql(state);
    });

    it("lets the page's autoplay go on", async () => {
      const game = await mount('autoplay autoplay-delay="0" autoplay-strategy="cycle"');
      await until(() => game.state.moves);
      change(game);
      expect(game.state).to.include({ moves: 0, autoplaying: true });
      await until(() => game.state.moves);
    });

    it('ends a hint and the cell editor', async () => {
      const game = await mount('cheat');
      await game.hint();
      await t.open(game, 'edit');
      const hinting = game.hint();
      change(game);
      await game.updateComplete;
      expect([find(game, '.hint'), find(game, '.editor'), await hinting, game.state.assists]).to.eql([
        null,
        null,
        null,
        [],
      ]);
    });

    it('closes a review, also where the game that comes is over too', async () => {
      const game = await mount(SHORT);
      const { storageKey, scoring } = game;
      change(game);
      finish(Object.assign(finish(game), { storageKey, scoring }));
      await game.openPanel('review');
      change(game);
      await game.updateComplete;
      expect([game.state.status, find(game, '.dialog')]).to.eql(['over', null]);
    });

    it('keeps a replay, and a notice', async () => {
      const [watching, warned] = [
        await mount(`replay="${play(await mount('no-save'), 4).exportGame()}"`),
        await mount('replay="g1-broken"'),
      ];
      await until(() => watching.state.origin === 'replay' && statusOf(warned).includes('code'));
      const notice = statusOf(warned);
      [watching, warned].forEach(change);
      await warned.updateComplete;
      expect([watching.state.origin, watching.state.moves, statusOf(warned)]).to.eql(['replay', 4, notice]);
    });
  });
}

describe('a widget', () => {
  it('ends nothing when `no-save` is set or removed', async () => {
    const game = play(await mount('cheat autoplay-delay="60000"'), 3);
    await game.hint();
    await t.click(t.part(game, 'autoplay-button'));
    await t.open(game, 'edit');
    for (const noSave of [true, false]) {
      await Object.assign(game, { noSave }).updateComplete;
      expect([game.state.autoplaying, !!find(game, '.editor'), !!find(game, '.hint')]).to.eql([
        true,
        true,
        true,
      ]);
    }
  });

  it('closes the cell editor for a new game', async () => {
    const game = await mount('cheat');
    await t.open(game, 'edit');
    await t.click(t.part(game, 'new-button'));
    expect(find(game, '.editor')).to.equal(null);
  });

  it('keeps a notice when a language arrives', async () => {
    const game = await mount('replay="g1-broken"');
    await until(() => statusOf(game).includes('code'));
    game.lang = 'de';
    await until(() => textOf(t.part(game, 'score')).includes('Punkte'));
    expect(statusOf(game)).to.contain('Code');
  });

  it('adds no listener for swipes when puzzles replace the board', async () => {
    const game = await mount();
    const added = [];
    t.stub(find(game, '.game'), 'addEventListener', (type) => added.push(type));
    game.puzzles = 'levels';
    await t.drag(t.part(await untilPuzzle(game), 'board'), -60, 0);
    expect([added, game.state.moves]).to.eql([[], 1]);
  });

  it('opens its menu inside a closed shadow root', async () => {
    const root = (await t.page('<div></div>')).firstChild.attachShadow({ mode: 'closed' });
    const game = root.appendChild(document.createElement('game-2048'));
    await game.updateComplete;
    await t.open(game, 'help');
    expect(t.part(game, 'panel').getAttribute('aria-label')).to.equal('Help');
  });
});
