import * as t from './harness.js';
import {
  expect,
  mount,
  namesOf,
  NEARLY_OVER,
  NEARLY_WON,
  OPEN,
  page,
  part,
  play,
  press,
  pressButton,
  record,
  until,
} from './harness.js';

const CYCLE = 'autoplay autoplay-strategy="cycle" autoplay-delay="0" size="8"';

describe('events', () => {
  it("come in the contract's order, with the final state", async () => {
    const game = await mount('position="4 4/16 32" spawn-ratio="1:0" target="8"');
    const events = record(game.parentElement);
    expect(game.move('left')).to.equal(true);
    const { state } = game;
    expect(events).to.eql([
      {
        type: 'move',
        direction: 'left',
        source: 'api',
        gained: 8,
        spawned: { row: 0, column: 1, value: 2 },
        state,
      },
      { type: 'merge', row: 0, column: 0, value: 8, state },
      { type: 'win', state },
      { type: 'gameover', newBest: true, state },
      { type: 'gamechange', reason: 'move', state },
    ]);
    expect(state).to.include({ status: 'over', won: true, best: 8, bestTile: 32, autoplaying: false });
  });

  it('do not come for a blocked move, or for a game that starts finished', async () => {
    const events = record(await page(''));
    const game = Object.assign(document.createElement('game-2048'), { position: '2 4/8 16' });
    document.querySelector('main').append(game);
    expect([game.move('up'), game.state.status, namesOf(events)]).to.eql([false, 'over', ['new']]);
  });

  it('tell of everything else through gamechange', async () => {
    const game = await mount(NEARLY_WON);
    game.move('left');
    const events = record(game);
    game.keepPlaying();
    game.undo();
    game.setBoard(game.state.board);
    game.clearBest();
    game.newGame();
    await game.importGame(game.exportGame());
    expect(namesOf(events)).to.eql(['continue', 'undo', 'edit', 'best', 'new', 'load']);
  });

  it('queue behind those pending when a listener acts', async () => {
    const game = await mount(NEARLY_OVER);
    game.addEventListener('merge', () => game.newGame());
    const events = record(game);
    game.move('left');
    expect(events.map(({ type, state }) => `${type} ${state.moves}`)).to.eql([
      'move 1',
      'merge 1',
      'gameover 1',
      'gamechange 1',
      'gamechange 0',
    ]);
  });
});

describe('methods', () => {
  it('work on an element that is in no page, whose updateComplete still settles', async () => {
    await page('');
    const game = Object.assign(document.createElement('game-2048'), { size: 3 });
    await game.updateComplete;
    expect(play(game, 2).state).to.include({ moves: 2 });
  });

  it('name a bad argument, and change nothing', async () => {
    const game = await mount(OPEN);
    const { state } = game;
    expect(() => game.move('north')).to.throw(/direction cannot be "north"/);
    expect(() =>
      game.setBoard([
        [2, 0],
        [0, 0],
      ]),
    ).to.throw(/size 4/);
    expect(await game.importGame('hello').catch(String)).to.match(/not a game code/);
    expect(await game.importGame(7).catch(String)).to.match(/must be text/);
    expect(game.state).to.eql(state);
  });

  it('work whatever the controls are', async () => {
    const game = play(await mount('controls="none" keys="none"'), 2);
    expect([game.undo(), game.state.moves]).to.eql([true, 1]);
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
    for (const [name, heading] of Object.entries({
      share: 'Share',
      settings: 'Settings',
      help: 'Help',
      stats: 'Statistics',
    })) {
      await game.openPanel(name);
      expect(part(game, 'panel').getAttribute('aria-label')).to.equal(heading);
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

describe('the page hears', () => {
  it('of each panel that shows, and when none does', async () => {
    const game = await mount();
    const events = t.record(game.parentElement, ['panelchange']);
    await game.openPanel('help');
    await game.openPanel('help');
    await game.openPanel('stats');
    await t.press('Escape');
    await until(() => events.length > 2);
    expect(events.map(({ panel, state }) => [panel, state.moves])).to.eql([
      ['help', 0],
      ['stats', 0],
      [null, 0],
    ]);
  });

  it('of what was shared, and how, but not of a sheet that was cancelled', async () => {
    const copied = [];
    let isCancelled = true;
    t.stub(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    t.stub(navigator, 'share', async () => {
      if (isCancelled) throw new DOMException('', 'AbortError');
    });
    const game = t.play(await mount(t.OPEN), 1);
    const events = t.record(game.parentElement, ['share']);
    await game.openPanel('share');
    for (const name of ['Copy text', 'Copy link', 'Share']) await pressButton(game, name);
    isCancelled = false;
    await pressButton(game, 'Share');
    expect(events.map(({ method, text, state }) => [method, text, state.moves])).to.eql([
      ['text', copied[0], 1],
      ['link', copied[1], 1],
      ['native', copied[0], 1],
    ]);
  });
});
