import { sendMouse } from '@web/test-runner-commands';
import {
  buttonNamed,
  click,
  drawing,
  expect,
  find,
  findAll,
  focused,
  helpOf,
  mount,
  namesOf,
  nextFrame,
  page,
  part,
  press,
  record,
  replayShown,
  screenOf,
  atRest,
  spoken,
  statusOf,
  textOf,
  until,
  warnings,
} from '../harness.js';

const RICH = 'position="256 256 0/2 4 2/8 0 0" seed="rich" target="none"';
const STUCK = 'position="2 4 2/4 2 4/2 4 8" target="none"';
const at = (row, column) => ({ row, column });

async function withPowerUps(attributes = RICH) {
  const game = await mount(`power-ups ${attributes}`);
  if (!game.bare) await until(() => part(game, 'swap-button'));
  return game;
}

const cells = (game) => findAll(game, '.picking button');
const picking = (game) => until(() => cells(game).includes(focused(game)));

describe('power-ups', () => {
  it('show their uses and what earns one, and only under the rule', async () => {
    const game = await withPowerUps();
    expect(findAll(game, '.power-ups button').map((button) => button.getAttribute('aria-label'))).to.eql([
      'Undo: 2 uses left.',
      'Swap: 1 use left. Make 256 to earn one.',
      'Remove: 0 uses left. Make 512 to earn one.',
    ]);
    expect([findAll(game, '[part~=undo-button]').length, textOf(part(game, 'remove-button'))]).to.eql([
      1,
      'Remove+1 for 512',
    ]);
    await click(part(game, 'remove-button'));
    expect(statusOf(game)).to.equal('Remove: Make 512 to earn one.');
    game.powerUps = false;
    await game.updateComplete;
    expect([part(game, 'power-ups'), game.state.powerUps, warnings]).to.eql([null, null, []]);
    expect(await helpOf('power-ups')).to.contain('Swap');
  });

  it('tell of one that is earned, on the screen and aloud', async () => {
    const game = await withPowerUps();
    game.move('left');
    await until(() => spoken(game).includes('512 earned one more: Remove.'));
    expect([statusOf(game), part(game, 'remove-button').className]).to.eql([
      '512 earned one more: Remove.',
      'earned',
    ]);
  });

  it('swap by mouse, after showing what will happen', async () => {
    const game = await withPowerUps();
    const events = record(game);
    await click(part(game, 'swap-button'));
    await picking(game);
    await click(cells(game)[0]);
    const { x, y } = cells(game)[4].getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.round(x + 20), Math.round(y + 20)] });
    await until(() => statusOf(game).startsWith('Swap 256 and 4'));
    expect([textOf(cells(game)[0]), textOf(cells(game)[4]), events]).to.eql(['4', '256', []]);
    await click(cells(game)[1]);
    await click(cells(game)[4]);
    await atRest(game);
    expect([screenOf(game)[0][0], namesOf(events), game.state.moves, game.state.assists]).to.eql([
      4,
      ['power-up'],
      0,
      [],
    ]);
    expect([cells(game), focused(game).className]).to.eql([[], 'board playing']);
  });

  it('remove by keys, also on a bare board, and Escape cancels', async () => {
    const game = await withPowerUps(`bare ${RICH}`);
    game.move('left');
    game.focus();
    const { board } = game.state;
    await press('r');
    await picking(game);
    await press('w', 'ArrowDown', 'Escape');
    expect([cells(game), game.state.board, game.state.powerUps.remove]).to.eql([[], board, 1]);
    await press('r');
    await picking(game);
    const value = board.flat()[cells(game).indexOf(focused(game))];
    expect(focused(game).getAttribute('aria-label')).to.match(
      new RegExp(`^${value}\\. Row \\d, column \\d\\. Remove every ${value}$`),
    );
    await press('Enter');
    expect([game.state.board.flat().includes(value), game.state.powerUps.remove]).to.eql([false, 0]);
    await press('u');
    expect([game.state.board, game.state.powerUps]).to.eql([board, { undo: 1, swap: 1, remove: 1 }]);
  });

  it('are only cancelled by Undo while tiles are being picked', async () => {
    const game = await withPowerUps();
    game.move('left');
    await click(part(game, 'swap-button'));
    await picking(game);
    const { state } = game;
    await click(part(game, 'undo-button'));
    await until(() => !cells(game).length);
    expect(game.state).to.eql(state);
  });

  it("start from a page's button, and stop when the board changes", async () => {
    const game = await withPowerUps();
    game.dispatchEvent(Object.assign(new Event('command'), { command: '--swap' }));
    await picking(game);
    game.move('down');
    await game.updateComplete;
    expect(cells(game)).to.eql([]);
  });

  it('offer to end a game that has no move left, and end it when the last is spent', async () => {
    const game = await withPowerUps(`bare ${STUCK}`);
    await until(() => buttonNamed(game, 'End the game'));
    const events = record(game);
    await click(buttonNamed(game, 'End the game'));
    expect([game.state.ending, namesOf(events)]).to.eql(['stuck', ['gameover', 'end']]);
    game.newGame();
    events.length = 0;
    expect([game.swapTiles(at(2, 2), at(0, 0)), namesOf(events)]).to.eql([true, ['gameover', 'power-up']]);
  });

  it('leave autoplay to end a game that has no move left', async () => {
    const game = await withPowerUps('size="2" autoplay autoplay-delay="0" target="none"');
    await until(() => game.state.status === 'over');
    expect([game.state.ending, game.state.powerUps.swap]).to.eql(['stuck', 1]);
  });

  it('are saved apart, from before the first move, and show in a replay', async () => {
    const game = await withPowerUps();
    game.swapTiles(at(1, 0), at(2, 0));
    const { board, powerUps } = game.state;
    game.remove();
    expect((await mount(RICH)).state.board).not.to.eql(board);
    const again = await withPowerUps();
    expect([again.state.board, again.state.powerUps]).to.eql([board, powerUps]);
    again.move('left');
    again.removeTiles(4);
    const friend = await mount('no-save');
    friend.replay = again.exportGame();
    await replayShown(friend);
    await click(buttonNamed(friend, 'Step back'));
    expect(friend.state.board).to.eql(board);
    await click(buttonNamed(friend, 'Step forward'));
    expect(friend.state.board).to.eql(again.state.board);
    await click(buttonNamed(friend, 'Play from here'));
    await until(() => part(friend, 'swap-button'));
  });

  it('show the picture that earns one', async () => {
    const game = await withPowerUps(`tile-images="${[1, 2, 3, 4, 5, 6, 7, 8].map(drawing).join(' ')}"`);
    await until(() => find(game, '[part~=swap-button] img'));
  });

  it('warn where another rule is ignored, and are ignored under puzzles', async () => {
    const main = await page(
      '<game-2048 power-ups max-undos="1"></game-2048><game-2048 power-ups spawn-ratio="none"></game-2048><game-2048 power-ups puzzles="levels"></game-2048>',
    );
    await until(() => main.lastChild.state.puzzle);
    await nextFrame();
    expect([...main.children].map(({ state }) => state.undosLeft)).to.eql([2, null, null]);
    expect(warnings).to.eql([
      '<game-2048>: max-undos is ignored under power-ups',
      '<game-2048>: power-ups is ignored under spawn-ratio none',
    ]);
  });
});
