import * as t from './harness.js';
import {
  buttonNamed,
  click,
  expect,
  find,
  mount,
  part,
  play,
  press,
  setClock,
  textOf,
  until,
} from './harness.js';

const CYCLE = 'autoplay autoplay-strategy="cycle" autoplay-delay="0" size="8"';

describe('limits', () => {
  it('are seen and heard, whatever the controls', async () => {
    const game = await mount(`${t.OPEN} max-moves="3" max-undos="1" controls="undo"`);
    game.focus();
    await press('ArrowLeft');
    await until(() => t.spoken(game).endsWith('Moves left 2.'));
    expect([textOf(part(game, 'moves')), part(game, 'undo-button').title]).to.eql([
      'Moves left 2',
      'Undo: 1 undo left',
    ]);
    await press('u');
    await until(() => t.spoken(game).startsWith('Undo. 0 undos left.'));
    await play(game, 3).updateComplete;
    expect([game.undo(), textOf(part(game, 'message').querySelector('b'))]).to.eql([false, 'Out of moves']);
  });

  it('make the last hint the move with the most points', async () => {
    const game = await mount('position="0 0 0 2/64 0 0 4/64 4 4 2/2 16 8 8" max-moves="1"');
    expect(await game.hint()).to.be.oneOf(['up', 'down']);
  });

  it('warn once of a bad value', async () => {
    const game = await mount('max-moves="0" time-zone="Mars" share-mode="all"');
    expect([game.maxMoves, game.timeZone, game.shareMode, t.warnings.length]).to.eql([
      'none',
      'UTC',
      'play',
      3,
    ]);
  });
});

describe('a daily puzzle', () => {
  const PUZZLE = 'seed="daily" time-zone="America/New_York" max-moves="2" controls="score share"';

  it('ends with the streak and the time to the next', async () => {
    setClock('2030-01-02T01:29:30Z');
    const game = play(await mount(PUZZLE), 2);
    await game.updateComplete;
    expect(game.state.rules.seed).to.equal('2030-01-01');
    expect(textOf(part(game, 'message'))).to.match(/Streak: 1 day\. Next puzzle in 3 h 31 min\. ?Share$/);
  });

  it('gives way to the next in a tab that is left open', async () => {
    setClock('2030-01-02T04:59:58Z');
    const game = play(await mount(PUZZLE), 2);
    const events = t.record(game);
    await until(() => game.state.rules.seed === '2030-01-02');
    expect([t.namesOf(events), game.stats.streak]).to.eql([['new'], 1]);
  });

  it("that is finished after midnight offers today's", async () => {
    setClock('2030-01-01T20:00:00Z');
    const game = play(await mount(PUZZLE), 1);
    setClock('2030-01-02T20:00:00Z');
    play(game, 1).focus();
    await game.updateComplete;
    await press('Enter');
    expect(game.state).to.include({ moves: 0, status: 'playing' });
  });
});

describe('share-mode', () => {
  it('result shares the title, date, score, squares and address, and neither gives nor opens a code', async () => {
    setClock('2030-01-01T12:00:00Z');
    let copied;
    t.stub(navigator, 'clipboard', { writeText: async (text) => (copied = text) });
    const game = play(await mount('seed="daily" share-mode="result"', '<b slot="title">Daily Tiles</b>'), 9);
    location.hash = `game-2048=${game.exportGame()}`;
    await game.openPanel('share');
    await click(buttonNamed(game, 'Copy text'));
    await until(() => copied);
    const lines = copied.split('\n');
    expect([lines[0], lines.length, lines.at(-1)]).to.eql([
      'Daily Tiles 2030-01-01',
      7,
      location.href.split('#')[0],
    ]);
    expect(lines[1]).to.contain(`Score ${game.state.score}`);
    expect([find(game, 'input'), game.state.origin]).to.eql([null, 'own']);
  });

  it('watch opens a link that cannot be taken over', async () => {
    const game = play(await mount('share-mode="watch"'), 3);
    location.hash = `game-2048=${game.exportGame()}`;
    await until(() => buttonNamed(game, 'Back to my game'));
    expect(buttonNamed(game, 'Play from here')).to.equal(undefined);
  });
});

describe('the page', () => {
  it('can end the game, once, and not a replay', async () => {
    const game = play(await mount(), 9);
    const events = t.record(game);
    expect([game.endGame(), game.endGame(), game.undo(), t.namesOf(events)]).to.eql([
      true,
      false,
      false,
      ['gameover', 'end'],
    ]);
    await until(() => t.spoken(game).includes('The game has ended'));
    game.replay = play(await mount('no-save'), 2).exportGame();
    await until(() => game.state.origin === 'replay');
    expect(game.endGame()).to.equal(false);
  });

  it('can open any panel, whatever the controls', async () => {
    const game = await mount('bare controls="none"');
    for (const name of ['share', 'settings', 'help', 'stats']) {
      await game.openPanel(name);
      expect(part(game, 'panel').parentElement.localName).to.contain(name);
    }
    expect(await game.openPanel('editor').catch(String)).to.match(/panel cannot be "editor"/);
  });

  it('closes the panel that it opened by starting a new game', async () => {
    const game = await mount('bare controls="none"');
    await game.openPanel('share');
    game.newGame();
    await game.updateComplete;
    expect(game.shadowRoot.querySelectorAll('[role=dialog]').length).to.equal(0);
  });

  it('can offer Settings from a button of its own, and the choices then apply', async () => {
    const game = await mount('controls="none"');
    await game.openPanel('settings');
    await t.choose(game, 'size', 5);
    game.remove();
    expect([game.state.rules.size, (await mount('controls="none"')).state.rules.size]).to.eql([5, 5]);
  });

  for (const [how, pause] of Object.entries({
    inert: (game, on) => (game.inert = on),
    'an inert parent': (game, on) => (game.parentElement.inert = on),
    'hidden visibility': (game, on) => (game.style.visibility = on ? 'hidden' : ''),
  })) {
    it(`pauses keys and autoplay with ${how}`, async () => {
      const game = await mount(`keys="page" ${CYCLE}`);
      await until(() => game.state.moves > 0);
      pause(game, true);
      const { moves } = game.state;
      await press('ArrowLeft', 'ArrowUp');
      const clock = await mount(`no-save ${CYCLE} style="position: fixed; top: 0; right: 0; width: 200px"`);
      await until(() => clock.state.moves > 10);
      expect(game.state).to.include({ moves, autoplaying: true });
      pause(game, false);
      await until(() => game.state.moves > moves);
    });
  }
});
