import * as t from '../../harness.js';
import {
  buttonNamed,
  click,
  expect,
  find,
  findAll,
  friendsGame,
  mount,
  part,
  play,
  replayShown,
  SMALL,
  textOf,
  until,
  warnings,
} from '../../harness.js';

function scrubTo(game, moves) {
  const scrubber = find(game, '[type=range]');
  scrubber.value = moves;
  scrubber.dispatchEvent(new Event('input'));
}

describe('a replay', () => {
  it('steps, scrubs and plays, firing only gamechange and saving nothing', async () => {
    const { code, board } = await friendsGame();
    const game = await mount(`replay="${code}" ${SMALL}`);
    await replayShown(game);
    const events = t.record(game);
    await click(buttonNamed(game, 'Step back'));
    scrubTo(game, 9);
    await click(buttonNamed(game, 'Step forward'));
    await click(find(game, '[aria-label=Play]'));
    await until(() => game.state.moves === 12);
    await t.atRest(game);
    expect(events.map(({ reason, state }) => `${reason} ${state.moves}`)).to.eql(
      [11, 9, 10, 11, 12].map((n) => `load ${n}`),
    );
    expect([t.screenOf(game), localStorage.length]).to.eql([board, 0]);
  });

  it('shows edits where they were made', async () => {
    const friend = play(await mount('no-save size="2" seed="edit"'), 2);
    const edited = [
      [64, 0],
      [0, 0],
    ];
    friend.setBoard(edited);
    const game = await mount(`replay="${play(friend, 2).exportGame()}" ${SMALL}`);
    await replayShown(game);
    scrubTo(game, 1);
    await click(buttonNamed(game, 'Step forward'));
    expect(game.state.board).to.eql(edited);
  });

  it('cannot be played, and New game leaves it', async () => {
    const game = await mount(`replay="${(await friendsGame()).code}"`);
    await replayShown(game);
    expect([game.move('up'), game.move('down'), game.undo(), await game.hint()]).to.eql([
      false,
      false,
      false,
      null,
    ]);
    expect(() => game.setBoard(game.state.board)).to.throw(/replay/);
    game.newGame();
    await until(() => !find(game, '[type=range]'));
    expect(game.state.rules.size).to.equal(4);
  });

  it('can be taken over, as an import that sets no record', async () => {
    const game = await mount(`replay="${(await friendsGame()).code}" ${SMALL}`);
    await replayShown(game);
    scrubTo(game, 6);
    await click(buttonNamed(game, 'Play from here'));
    play(game, 3).remove();
    expect((await mount()).state).to.include({ moves: 9, best: 0, bestTile: 0 });
  });

  it('with a bad code warns, tells the player, and leaves a game to play', async () => {
    const game = await mount('replay="g1-nonsense"');
    await until(() => textOf(find(game, '.status')).includes('cannot be opened'));
    expect(warnings.join()).to.match(/replay cannot be "g1-nonsense".*checksum/);
    expect(play(game, 1).state.moves).to.equal(1);
  });
});

describe("a finished game's replay", () => {
  it('plays from the start at its main button', async () => {
    const game = await mount(t.NEARLY_OVER);
    game.move('left');
    game.replay = game.exportGame();
    await until(() => find(game, '.replay'));
    const changes = t.record(game, ['gamechange']);
    await click(part(game, 'primary'));
    await until(() => changes.length > 1);
    expect(changes.map(({ state }) => `${state.origin} ${state.moves}`)).to.eql(['replay 0', 'replay 1']);
  });
});

describe('the replay bar', () => {
  for (const width of [280, 300, 330]) {
    it(`keeps still while it is scrubbed at ${width} px`, async () => {
      const code = play(await mount('no-save hidden size="8" target="none" seed="long"'), 1100).exportGame();
      const game = await mount(`replay="${code}" style="width: ${width}px"`);
      await replayShown(game);
      const places = () =>
        findAll(game, '.replay :is(button, input)').map((control) =>
          control.getBoundingClientRect().toJSON(),
        );
      const before = places();
      Object.assign(find(game, '[type=range]'), { value: 1 }).dispatchEvent(new Event('input'));
      await game.updateComplete;
      expect([game.state.moves, places()]).to.eql([1, before]);
    });
  }
});
