import * as t from './harness.js';
import {
  buttonNamed,
  click,
  expect,
  find,
  mount,
  open,
  play,
  stub,
  textOf,
  until,
  warnings,
} from './harness.js';

const SMALL = 'style="width: 280px"';

async function friendsGame() {
  const friend = play(await mount('no-save size="3" seed="friend"'), 12);
  friend.remove();
  return { code: friend.exportGame(), board: friend.state.board };
}

function scrubTo(game, moves) {
  const scrubber = find(game, '[type=range]');
  scrubber.value = moves;
  scrubber.dispatchEvent(new Event('input'));
}

const replayShown = (game) => until(() => find(game, '[type=range]'));

describe('Share', () => {
  it('hands a result and a link to the Web Share API, and the link opens that game', async () => {
    let shared;
    stub(navigator, 'share', async (data) => (shared = data));
    const game = play(await mount('seed="share"'), 10);
    await open(game, 'share');
    expect(shared, 'before it is asked to').to.equal(undefined);
    await click(buttonNamed(game, 'Share'));
    const [summary, ...rows] = shared.text.split('\n');
    expect(rows.map((row) => [...row].length)).to.eql([4, 4, 4, 4]);
    expect(t.findAll(game, '.squares i')).to.have.length(16);
    expect(summary).to.equal(
      `2048 (4×4): score ${game.state.score}, top tile ${game.state.topTile}, 10 moves.`,
    );
    expect(shared.url).to.equal(`${location.href}#game-2048=${game.exportGame()}`);
    const other = await mount('no-save size="6"');
    await other.importGame(`${shared.text}\n${shared.url}`);
    expect(other.state.board).to.eql(game.state.board);
  });

  it('copies the bare code where the page uses its fragment', async () => {
    let copied;
    stub(navigator, 'share', () => Promise.reject(new Error('not here')));
    stub(navigator, 'clipboard', { writeText: async (text) => (copied = text) });
    history.replaceState(null, '', '#/route');
    const game = play(await mount(), 3);
    await open(game, 'share');
    expect(copied, 'before it is asked to').to.equal(undefined);
    await click(buttonNamed(game, 'Copy text'));
    const lines = copied.split('\n');
    expect([lines[0], lines[5]]).to.eql([textOf(find(game, '.post b')), game.exportGame()]);
    await game.importGame(copied);
    await click(buttonNamed(game, 'Copy code'));
    expect(copied).to.equal(game.exportGame());
  });

  it('shows the text to copy when nothing else works', async () => {
    stub(navigator, 'share', () => Promise.reject(new Error('not here')));
    stub(navigator, 'clipboard', undefined);
    const game = await mount();
    await open(game, 'share');
    await click(buttonNamed(game, 'Copy link'));
    await until(() => textOf(find(game, '[role=dialog]')).includes('Select the text and copy it'));
    expect(t.focused(game).value).to.contain(game.exportGame());
  });

  it('opens a pasted code as a replay, and explains a bad one', async () => {
    stub(navigator, 'share', async () => {});
    const { code, board } = await friendsGame();
    const game = await mount();
    await open(game, 'share');
    find(game, 'input').value = code.slice(0, -3);
    await click(buttonNamed(game, 'Watch'));
    await until(() => textOf(find(game, '[role=alert]')).includes('cut short'));
    find(game, 'input').value = code;
    await click(buttonNamed(game, 'Watch'));
    await replayShown(game);
    expect(game.state.board).to.eql(board);
  });
});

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

  it("comes from a link, in the first widget that shares, and keeps the viewer's game", async () => {
    const { code } = await friendsGame();
    const main = await t.page(
      `<game-2048 controls="none" hidden no-save></game-2048><game-2048 ${SMALL}></game-2048>`,
    );
    const [bystander, game] = main.children;
    const { state } = play(game, 5);
    location.hash = `game-2048=${code}`;
    await replayShown(game);
    await click(buttonNamed(game, 'Back to my game'));
    expect([game.state, bystander.state.moves, location.hash]).to.eql([state, 0, '']);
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

describe('importGame', () => {
  it("takes the original game's gameState as an edit", async () => {
    const game = await mount();
    await game.importGame(
      JSON.stringify({
        grid: {
          size: 2,
          cells: [
            [null, { value: 8 }],
            [null, null],
          ],
        },
        score: 20,
      }),
    );
    expect(game.state).to.deep.include({
      board: [
        [0, 0],
        [8, 0],
      ],
      score: 20,
      assists: ['edit'],
      best: 0,
    });
  });

  it('ends with the last game asked for, though the one before takes longer to read', async () => {
    const long = play(await mount('no-save size="8" target="none" seed="long"'), 1100).exportGame();
    const { code, board } = await friendsGame();
    const game = await mount();
    let now = 0;
    stub(performance, 'now', () => (now += 100));
    await Promise.all([game.importGame(long), game.importGame(code)]);
    expect(game.state.board).to.eql(board);
  });
});

describe('a bad link', () => {
  it('is reported to the player until the next move', async () => {
    const game = play(await mount('seed="bad"'), 2);
    location.hash = '#game-2048=g1-cut';
    await until(() => textOf(find(game, '.status')).includes('cannot be opened'));
    await play(game, 1).updateComplete;
    expect(textOf(find(game, '.status'))).not.to.contain('cannot be opened');
  });
});
