import * as t from '../harness.js';
import { expect, until } from '../harness.js';
import { untilPuzzle } from '../puzzling.js';

/** Gives the game, and a way to press a button of the page's for it. */
async function withButton(attributes) {
  const [button, game] = (
    await t.page(`<button commandfor="game">Press</button><game-2048 id="game" ${attributes}></game-2048>`)
  ).children;
  await game.updateComplete;
  async function press(command) {
    button.setAttribute('command', command);
    if ('commandForElement' in button) await t.click(button);
    else game.dispatchEvent(Object.assign(new Event('command'), { command }));
    await game.updateComplete;
  }
  return [game, press];
}

describe("a page's command button", () => {
  it('moves, undoes, hints and starts again, whatever controls says, and leaves the arrows to the board', async () => {
    const [game, press] = await withButton(`${t.OPEN} bare controls="none"`);
    const moves = t.movesIn(game);
    for (const command of ['--up', '--right', '--down', '--left', '--undo']) await press(command);
    await t.press('ArrowLeft');
    expect(t.movesOf(moves)).to.eql(['pad up', 'pad right', 'pad down', 'pad left', 'keyboard left']);
    await press('--hint');
    await until(() => game.state.assists.includes('hint'));
    await press('--autoplay');
    expect(game.state.autoplaying).to.equal(true);
    await press('--new');
    expect([game.state.moves, game.state.autoplaying, t.warnings]).to.eql([0, false, []]);
  });

  it('opens each panel, and closes it to play on', async () => {
    const [game, press] = await withButton(`${t.NEARLY_OVER} controls="none"`);
    await press('--left');
    const panels = t.record(game, ['panelchange']);
    for (const name of ['share', 'settings', 'help', 'stats', 'review']) {
      await press(`--${name}`);
      await until(() => panels.at(-1)?.panel === name);
    }
    await press('--undo');
    expect([game.state.moves, t.part(game, 'panel')]).to.eql([0, null]);
  });

  it("shows a puzzle's solution, and lets autoplay solve none", async () => {
    const [game, press] = await withButton('puzzles="levels" puzzle-id="7" controls="none"');
    await untilPuzzle(game);
    await press('--autoplay');
    expect(game.state.autoplaying).to.equal(false);
    await press('--solution');
    await until(() => game.state.origin === 'replay');
  });

  it('does nothing while the game is inert, and warns of an unknown command', async () => {
    const [game, press] = await withButton(`${t.OPEN} inert`);
    for (const command of ['--left', '--edit']) await press(command);
    expect(game.state.moves).to.equal(0);
    expect(t.warnings.join()).to.match(/command cannot be "--edit": it takes one of --new, --undo/);
  });
});
