import * as t from './harness.js';
import { buttonNamed, click, expect, find, mount, part, play, press, textOf, until } from './harness.js';

const CYCLE = 'autoplay-strategy="cycle" autoplay-delay="0"';
const statusOf = (game) => textOf(find(game, '.status'));

async function codeOf(attributes, moves) {
  const friend = play(await mount(`no-save ${attributes}`), moves);
  friend.remove();
  return friend.exportGame();
}

async function watch(game, code) {
  game.replay = code;
  await until(() => find(game, '[type=range]'));
}

describe('a displaced game', () => {
  it('is offered back for the first ten moves of the next', async () => {
    const game = play(await mount('size="6"'), 30);
    game.focus();
    await press('n');
    await play(game, 9).updateComplete;
    expect(statusOf(game)).to.equal('Back to your game: 30 moves');
    await play(game, 1).updateComplete;
    expect(statusOf(game)).not.to.contain('Back');
  });

  it('is not offered where the page has taken New game away', async () => {
    const game = play(await mount('controls="none"'), 5);
    game.newGame();
    await game.updateComplete;
    expect(t.findAll(game, 'button')).to.have.length(0);
  });
});

describe('autoplay', () => {
  it("stops at the player's New game, but not at the page's", async () => {
    const game = await mount(`size="8" autoplay ${CYCLE}`);
    game.newGame();
    expect(game.state.autoplaying).to.equal(true);
    await click(part(game, 'new-button'));
    expect(game.state).to.include({ autoplaying: false, moves: 0 });
  });

  it("leaves the player's own game to go back to, which still sets records", async () => {
    const game = play(await mount(`size="8" seed="own" ${CYCLE}`), 12);
    const { board } = game.state;
    game.focus();
    await press('p');
    await until(() => game.state.moves > 30);
    await click(buttonNamed(game, 'Back to your game: 12 moves'));
    expect(game.state).to.deep.include({ board, assists: [], autoplaying: false });
    const { best, score } = play(game, 30).state;
    expect(best).to.equal(score);
  });

  it('rests under a panel, and stops when the player chooses other rules there', async () => {
    const game = await mount(`autoplay autoplay-strategy="cycle" autoplay-delay="50" target="none"`);
    await until(() => game.state.moves > 0);
    await t.open(game, 'settings');
    const { moves } = game.state;
    const clock = await mount(
      `no-save size="8" autoplay autoplay-strategy="cycle" autoplay-delay="50" style="position: fixed; top: 0; right: 0; width: 200px"`,
    );
    await until(() => clock.state.moves > 3);
    expect(game.state).to.include({ moves, autoplaying: true });
    await t.choose(game, 'size', 5);
    expect(game.state).to.include({ moves: 0, autoplaying: false });
  });
});

describe('the message at game over', () => {
  const endings = {
    'edits or autoplay sets no record': (game) => game.setBoard(game.state.board),
    'An imported game sets no record': (game) => game.importGame(game.exportGame()),
  };
  for (const [reason, prepare] of Object.entries(endings)) {
    it(`says "${reason}"`, async () => {
      const game = await mount(t.NEARLY_OVER);
      await prepare(game);
      const events = t.record(game, ['gameover']);
      await t.moveAtLeisure(game, 'left');
      expect([events[0].newBest, textOf(part(game, 'message')).includes(reason)]).to.eql([false, true]);
    });
  }

  it('takes its claim back when the best is cleared', async () => {
    const game = await mount(t.NEARLY_OVER);
    game.move('left');
    game.clearBest();
    await game.updateComplete;
    expect(textOf(part(game, 'message'))).to.contain('The best score was cleared');
  });
});

describe("a friend's game", () => {
  it('is marked when it is taken over, and the way back stays, even without New game', async () => {
    const code = await codeOf('size="5" seed="friend"', 12);
    const game = play(await mount('controls="score share"'), 7);
    const own = game.state;
    await watch(game, code);
    expect(game.state).to.include({ origin: 'replay', canUndo: false });
    await click(buttonNamed(game, 'Step back'));
    await click(buttonNamed(game, 'Play from here'));
    await play(game, 20).updateComplete;
    expect(game.state).to.deep.include({ origin: 'import', assists: ['undo', 'takeover'] });
    expect(statusOf(game)).to.contain('sets no record');
    await click(buttonNamed(game, 'Back to your game: 7 moves'));
    expect(game.state).to.eql(own);
  });

  it("never shows the page's prize", async () => {
    const code = await codeOf(t.NEARLY_WON, 0);
    const game = await mount('', '<p slot="win">A prize</p>');
    await watch(game, code);
    await click(buttonNamed(game, 'Play from here'));
    await t.moveAtLeisure(game, 'left');
    expect([game.state.status, game.state.assists]).to.eql(['won', ['takeover']]);
    expect(game.firstChild.getClientRects()).to.have.length(0);
  });

  it('shows in a replay that it was edited', async () => {
    const friend = await mount('no-save');
    friend.setBoard(friend.state.board);
    const game = await mount();
    await watch(game, friend.exportGame());
    expect(statusOf(game)).to.equal('Assisted');
  });

  it('is kept, not shown, when a later call overtakes its import', async () => {
    const code = await codeOf('size="5" seed="slow"', 12);
    const game = await mount();
    const importing = game.importGame(code);
    game.newGame();
    const { state } = play(game, 3);
    await importing;
    expect(game.state).to.eql(state);
    expect(game.exportProgress()).to.contain('slow');
  });

  it('is shown when the later import turns out to be no game', async () => {
    const code = await codeOf('size="5" seed="slow"', 12);
    const game = await mount();
    await Promise.allSettled([game.importGame(code), game.importGame('nonsense')]);
    expect(game.state.rules.seed).to.equal('slow');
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

describe('migrate-original', () => {
  const column = (value) => [{ value }, null, null, null];
  const gameState = JSON.stringify({ grid: { size: 4, cells: [64, 64, 2, 4].map(column) }, score: 500 });

  it("brings the game as the player's own, once, and leaves the original's keys", async () => {
    Object.assign(localStorage, { gameState, bestScore: '600' });
    const game = await mount('migrate-original');
    await until(() => game.state.score === 500);
    await t.moveAtLeisure(game, 'left');
    expect(game.state).to.deep.include({ origin: 'own', assists: ['edit'], best: 628 });
    expect(statusOf(game)).not.to.contain('Assisted');
    game.clearBest();
    game.remove();
    const again = await mount('migrate-original');
    await again.importGame('nonsense').catch(() => undefined);
    expect([again.state.best, localStorage.gameState, localStorage.bestScore]).to.eql([0, gameState, '600']);
  });
});
