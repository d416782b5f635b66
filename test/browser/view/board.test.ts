import { contrastOf } from '../colours.js';
import * as t from '../harness.js';
import {
  atRest,
  EXERCISE,
  expect,
  FIBONACCI,
  find,
  findAll,
  mount,
  part,
  play,
  press,
  screenOf,
  textOf,
  warnings,
} from '../harness.js';

const WALLS = 'position="2 # 2 2/0 0 0 0/0 0 # 4" seed="walls"';

describe('the board', () => {
  for (const [size, width] of [
    [2, 200],
    [5, 333],
    [16, 480],
  ]) {
    it(`equals the state after a burst of moves, on size ${size}`, async () => {
      const game = await mount(`size="${size}" target="none" seed="burst" style="width: ${width}px"`);
      for (const moves of [1, 1, 1, 1, 1, 1, 1000, 1, 1]) await play(game, moves).updateComplete;
      await atRest(game);
      expect(screenOf(game)).to.eql(game.state.board);
    });
  }

  it('equals the state after merges, undo, edits and rule changes, also with no animation', async () => {
    for (const duration of ['40ms', '0s']) {
      const game = await mount(
        `no-save position="2 2 2/4 4 0/0 0 0" style="--game-2048-duration: ${duration}"`,
      );
      const steps = [
        () => game.move('left'),
        () => game.undo(),
        () =>
          game.setBoard([
            [0, 3, 0],
            [0, 0, 0],
            [9, 0, 2],
          ]),
        () => (game.position = null),
      ];
      for (const step of steps) {
        step();
        await atRest(game);
        expect(screenOf(game)).to.eql(game.state.board);
      }
    }
  });

  it('is 10em taller than it is wide, so that a page can reserve its place', async () => {
    for (const width of [200, 320, 480]) {
      const game = await mount(`style="width: ${width}px"`);
      expect(game.getBoundingClientRect().height).to.be.closeTo(Math.min(width + 160, innerHeight), 0.5);
    }
  });

  it('keeps that height whatever its font and however its texts wrap', async () => {
    const wordy = 'A text that takes many lines. '.repeat(3);
    const game = await mount();
    game.setBoard(game.state.board);
    await Object.assign(game, { messages: { start: wordy, newGame: wordy } }).updateComplete;
    expect(textOf(find(game, '.start'))).to.equal(wordy.trim());
    for (const font of ['system-ui', 'serif', 'monospace']) {
      for (let width = 200; width <= 480; width += 20) {
        game.style.cssText = `width: ${width}px; --game-2048-font: ${font}`;
        expect(game.getBoundingClientRect().height, `${font} at ${width}`).to.be.closeTo(
          Math.min(width + 160, innerHeight),
          0.5,
        );
      }
    }
  });
});

describe('another board', () => {
  for (const attributes of [
    'rows="2" columns="16"',
    'rows="16" columns="2"',
    'rows="3"',
    WALLS,
    FIBONACCI,
    EXERCISE,
  ]) {
    it(`shows what its state holds, by keys, a drag and an undo: ${attributes}`, async () => {
      const game = await mount(`${attributes} style="--game-2048-duration: 20ms"`);
      game.focus();
      await t.press('ArrowLeft', 'ArrowUp');
      await t.drag(part(game, 'board'), 40, 0);
      await t.atRest(game);
      expect(game.state.moves).to.be.above(0);
      expect(t.screenOf(game)).to.eql(game.state.board);
      await t.press('u');
      await t.atRest(game);
      expect([t.screenOf(game), warnings]).to.eql([game.state.board, []]);
    });
  }

  it('keeps its cells square with any gap, in a wide box and a tall one', async () => {
    const game = await mount('bare');
    for (const box of ['width: 400px; height: 120px', 'width: 150px; height: 400px']) {
      for (const gap of ['', '--game-2048-gap: 0px', '--game-2048-gap: 5px']) {
        for (const [rows, columns] of [
          [2, 16],
          [16, 2],
          [3, 4],
        ]) {
          Object.assign(game, { rows, columns, style: `${box}; ${gap}` });
          await game.updateComplete;
          const [cell, board, widget] = [part(game, 'cell'), part(game, 'board'), game].map((element) =>
            element.getBoundingClientRect(),
          );
          expect(cell.width, `${box} ${gap} ${rows}`).to.be.closeTo(cell.height, 0.3);
          expect(
            Math.max(board.width / widget.width, board.height / widget.height),
            `${box} ${gap} ${rows}`,
          ).to.be.within(0.96, 1.005);
        }
      }
    }
  });

  it('lets a screen reader hear its walls, and passes axe', async () => {
    const game = await mount(WALLS);
    expect(findAll(game, 'tr:first-child td').map(textOf)).to.eql(['2', 'wall', '2', '2']);
    game.focus();
    await t.press('b');
    await t.until(() => t.spoken(game).includes('Row 1: 2, wall, 2, 2.'));
    await expect(game).to.be.accessible();
  });

  it('shows a wall in a colour that stands out from a cell, in every theme', async () => {
    const game = await mount(WALLS);
    for (const theme of ['light', 'dark', 'contrast', 'coral', 'console', 'brand']) {
      game.theme = theme;
      await game.updateComplete;
      const bricks = find(game, '.wall svg');
      expect(bricks.getBoundingClientRect().width).to.be.closeTo(part(game, 'cell').offsetWidth, 1);
      // The bricks have the wall's text colour.
      expect(contrastOf(bricks, part(game, 'frame')), theme).to.be.above(4.5);
      expect(getComputedStyle(bricks).stroke, theme).to.equal(
        getComputedStyle(part(game, 'frame')).backgroundColor,
      );
    }
  });

  it('is edited in the cell that was clicked, but not in a wall', async () => {
    const game = await mount(`${WALLS} cheat`);
    await t.click(findAll(game, '[part~=cell]')[7]);
    await t.until(() => t.focused(game)?.matches('input'));
    await t.type('64');
    await t.press('Enter', 'c');
    expect(game.state.board[1]).to.eql([0, 0, 0, 64]);
    await t.until(() => t.focused(game)?.matches('[role=gridcell]'));
    await t.press('Home', 'ArrowUp', 'ArrowRight', '8', 'Enter');
    expect([game.state.board[0], textOf(find(game, '#cell-error'))]).to.eql([
      [2, -1, 2, 2],
      'A wall cannot be edited.',
    ]);
  });
});

describe('bare', () => {
  it('draws only the board, while controls still decide the keys', async () => {
    const game = t.play(await mount('bare controls="undo" style="width: 300px"'), 2);
    await game.updateComplete;
    expect([part(game, 'header'), part(game, 'toolbar'), part(game, 'board').offsetWidth]).to.eql([
      null,
      null,
      300,
    ]);
    game.focus();
    await press('u', 'n');
    expect(game.state.moves).to.equal(1);
  });
});
