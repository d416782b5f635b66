import {
  expect,
  mount,
  namesOf,
  NEARLY_OVER,
  NEARLY_WON,
  OPEN,
  page,
  play,
  record,
  warnings,
} from './harness.js';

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

describe('attributes and properties', () => {
  it('settle together, with one gamechange', async () => {
    const game = await mount();
    const events = record(game);
    Object.assign(game, { startTiles: 20, size: '5×5', difficulty: 7 });
    await Promise.resolve();
    expect(namesOf(events)).to.eql(['new']);
    expect(game.state.rules).to.include({ size: 5, startTiles: 20, spawnRatio: '3:1' });
    expect([warnings, game.getAttributeNames()]).to.eql([[], []]);
  });

  it('read back parsed, or as the default', async () => {
    const game = await mount('size="3" cheat="false" tile-labels="a, b" spawn-ratio="75:25"');
    expect(game).to.deep.include({
      size: 3,
      target: 512,
      cheat: false,
      tileLabels: ['a', 'b'],
      spawnRatio: '3:1',
    });
    game.removeAttribute('size');
    expect([game.size, game.seed, game.state.rules.size]).to.eql([4, null, 4]);
  });

  it('do nothing when set to an equal value', async () => {
    const game = play(await mount('difficulty="7"'), 3);
    const events = record(game);
    Object.assign(game, { size: '4x4', spawnRatio: '75:25', controls: game.controls });
    expect([game.state.moves, events]).to.eql([3, []]);
  });

  it('warn once about a bad value, and play on with the default', async () => {
    const game = await mount('size="4x6" start-tiles="16"');
    game.size = '4x6';
    game.theme = 'dark';
    expect(game.state.rules).to.include({ size: 4, startTiles: 2 });
    expect(warnings).to.eql([
      '<game-2048>: size cannot be "4x6": it takes a whole number from 2 to 16; for a rectangle, use rows and columns',
      `<game-2048>: start-tiles cannot be "16": it takes a whole number from 1 to 15, so that the start tiles don't fill every open cell`,
    ]);
  });

  it('count when they were set before the upgrade', async () => {
    const main = await page('');
    const template = Object.assign(document.createElement('template'), { innerHTML: '<game-2048 size="3">' });
    const game = Object.assign(template.content.firstChild, { size: 6, scoring: 'half' });
    main.append(game);
    expect(game.state.rules).to.include({ size: 6, scoring: 'half' });
    game.setAttribute('size', '2');
    expect(game.state.rules.size).to.equal(2);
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
