import * as t from '../harness.js';
import { expect, find, findAll, mount, press, spoken, until } from '../harness.js';

describe('a screen reader', () => {
  it('finds the board in a table outside the play surface', async () => {
    const game = await mount('position="2 0/0 4" tile-labels="Egg"');
    const rows = findAll(game, 'tr').map((row) => [...row.cells].map(t.textOf));
    expect(rows).to.eql([
      ['Egg', 'empty'],
      ['empty', '4'],
    ]);
    expect(find(game, '[role=application] table')).to.equal(null);
  });

  const cellsOf = (game) => findAll(game, 'td').map((cell) => +cell.textContent || 0);

  it('finds the last of a burst of moves in the table, once there is a pause', async () => {
    const game = await mount('seed="burst"');
    t.play(game, 5);
    await until(() => cellsOf(game).join() === game.state.board.join());
  });

  it('finds a move in the table as soon as updateComplete has settled', async () => {
    const game = await mount('seed="burst"');
    await t.play(game, 1).updateComplete;
    expect(cellsOf(game)).to.eql(game.state.board.flat());
  });

  it('hears what a move did, how the game ended, and what Enter does', async () => {
    const game = await mount(t.NEARLY_OVER);
    game.focus();
    await press('ArrowUp');
    await until(() => spoken(game) === 'Up is blocked.');
    await press('ArrowLeft');
    await until(() => spoken(game).startsWith('Left'));
    expect(spoken(game)).to.equal(
      'Left. Merged: 8. New 2 at row 1, column 2. Score 8. Game over You reached 32. New best score: 8! Enter: Play again.',
    );
  });

  it('hears the board on B, and after an undo', async () => {
    const game = await mount('position="0 2/4 0"');
    game.focus();
    await press('b');
    await until(() => spoken(game) === 'Row 1: empty, 2. Row 2: 4, empty. Score 0.');
    await press('a', 'u');
    await until(() => spoken(game).startsWith('Undo. Row 1: empty, 2.'));
  });

  it('hears only the last of quick moves', async () => {
    const game = await mount('seed="quick"');
    const heard = [];
    new MutationObserver(() => heard.push(spoken(game))).observe(find(game, '[aria-live]'), {
      childList: true,
    });
    t.play(game, 20);
    await until(() => heard.length);
    expect(heard.join('|')).to.match(new RegExp(`^[^|]*Score ${game.state.score}\\.$`));
  });

  it('hears nothing of autoplay', async () => {
    const game = await mount('size="6" autoplay autoplay-strategy="cycle" autoplay-delay="250"');
    await until(() => game.state.moves > 2);
    expect(spoken(game)).to.equal('');
  });
});
