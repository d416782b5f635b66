import * as t from '../harness.js';
import {
  expect,
  FIBONACCI,
  find,
  friendsGame,
  mount,
  part,
  play,
  statusOf,
  stub,
  textOf,
  until,
  VARIANTS,
} from '../harness.js';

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

describe("a variant's code", () => {
  const codeOf = async () => t.play(await mount(`${FIBONACCI} no-save`), 3).exportGame();
  const REFUSAL = 'does not offer';

  for (const [attributes, opens] of [
    ['', false],
    [VARIANTS, true],
    ['rows="3"', true],
  ]) {
    it(`${opens ? 'opens' : 'is refused, with the reason,'} on ${attributes || 'a plain page'}, as a link and when pasted`, async () => {
      const code = await codeOf();
      const pasted = await mount(attributes);
      await pasted.openPanel('share');
      find(pasted, 'input').value = code;
      await t.click(t.buttonNamed(pasted, 'Watch'));
      await t.until(() =>
        opens ? pasted.state.origin === 'replay' : textOf(find(pasted, '#code-error')).includes(REFUSAL),
      );

      for (const main of document.querySelectorAll('main')) main.replaceChildren();
      history.replaceState(null, '', `#game-2048=${code}`);
      const linked = await mount(attributes);
      await t.until(() =>
        opens ? linked.state.origin === 'replay' : textOf(part(linked, 'status')).includes(REFUSAL),
      );
      expect([pasted, linked].map(({ state }) => state.rules.mergeRule === 'fibonacci')).to.eql([
        opens,
        opens,
      ]);
    });
  }

  it('opens wherever the page itself brings it', async () => {
    const code = await codeOf();
    const [replaying, importing] = [await mount(`replay="${code}"`), await mount('storage-key="other"')];
    await importing.importGame(code);
    await t.until(() => replaying.state.origin === 'replay');
    await t.atRest(importing);
    expect([replaying.state.board, t.screenOf(importing)]).to.eql([
      importing.state.board,
      importing.state.board,
    ]);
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
