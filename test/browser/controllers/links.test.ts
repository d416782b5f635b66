import * as t from '../harness.js';
import {
  buttonNamed,
  click,
  expect,
  FAR_DOWN,
  find,
  friendsGame,
  isInWindow,
  mount,
  part,
  play,
  replayShown,
  setClock,
  SMALL,
  textOf,
  until,
} from '../harness.js';
import { mountPuzzle, solveOn, TWO, untilPuzzle } from '../puzzling.js';

describe('a link', () => {
  it('scrolls to its game, and Back leaves the replay', async () => {
    const game = (await t.page(`${FAR_DOWN}<game-2048></game-2048>`)).lastChild;
    location.hash = `game-2048=${play(game, 3).exportGame()}`;
    await replayShown(game);
    expect(isInWindow(game)).to.equal(true);
    history.back();
    await until(() => game.state.origin === 'own');
  });
});

describe('a replay', () => {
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

describe("a puzzle's link", () => {
  it('opens in the first widget of its kind, and leaves the address when the player goes on', async () => {
    history.replaceState(null, '', '#game-2048-puzzle=2).');
    const { children } = await t.page(
      `<game-2048 puzzles="daily"></game-2048><game-2048 puzzles="levels" puzzle-id="9"></game-2048><game-2048 ${TWO}></game-2048>`,
    );
    const [daily, levels, own] = await Promise.all([...children].map((game) => untilPuzzle(game)));
    expect([daily.state.puzzle.id.length, levels.state.puzzle.id, own.state.puzzle.id]).to.eql([
      10,
      '2',
      '1',
    ]);
    await click(buttonNamed(await solveOn(levels), 'Next'));
    await untilPuzzle(levels, '3');
    expect(location.hash).to.equal('');
  });

  it('tells the player of a date that has not come', async () => {
    setClock('2026-03-03T12:00Z');
    const game = await mountPuzzle('puzzles="daily"');
    location.hash = '#game-2048-puzzle=2026-03-04';
    await until(() => textOf(part(game, 'status')).includes('not here, or not yet'));
    await t.nextFrame();
    await game.updateComplete;
    expect([game.state.puzzle.id, textOf(part(game, 'status')).includes('not yet')]).to.eql([
      '2026-03-03',
      true,
    ]);
  });
});
