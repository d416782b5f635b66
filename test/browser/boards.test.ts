import { contrastOf } from './colours.js';
import * as t from './harness.js';
import { expect, find, findAll, mount, part, textOf, warnings } from './harness.js';

const WALLS = 'position="2 # 2 2/0 0 0 0/0 0 # 4" seed="walls"';
const FIBONACCI = 'merge-rule="fibonacci" position="1 2 0/3 5 0/0 0 8" seed="sums"';
const EXERCISE = 'spawn-ratio="none" position="8 0 0/0 # 0/2 2 4"';
const HOPELESS = 'spawn-ratio="none" position="4 # 4/0 # 0"';
const VARIANTS = 'controls="new share settings variants"';

const sizesOf = (game) => findAll(game, 'select[name=size] option').map(textOf);
const shapeOf = ({ state: { board } }) => `${board.length}x${board[0].length}`;

async function helpOf(attributes) {
  const game = await mount(attributes);
  await game.openPanel('help');
  return textOf(part(game, 'panel'));
}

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
      expect(contrastOf(bricks), theme).to.be.above(4.5);
    }
  });

  it('is edited in the cell that was clicked, but not in a wall', async () => {
    const game = await mount(`${WALLS} cheat`);
    await t.click(findAll(game, '[part=cell]')[7]);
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

  for (const [attributes, cause, shape] of [
    ['position="2 #/# 0"', 'no two open cells side by side', '4x4'],
    ['position="2 0 0/0 0"', 'rows differ in length', '4x4'],
    ['position="0 0/# #"', 'fill every open cell', '2x2'],
    ['rows="2" columns="3" start-tiles="6"', 'fill every open cell', '2x3'],
    ['size="3x4"', 'rows and columns', '4x4'],
    ['merge-rule="fibonacci" target="512"', 'Fibonacci number', '4x4'],
  ]) {
    it(`warns once about ${attributes}, and plays`, async () => {
      const game = await mount(attributes);
      game.theme = 'dark';
      await game.updateComplete;
      expect([warnings.length, shapeOf(game), game.state.status]).to.eql([1, shape, 'playing']);
      expect(warnings[0]).to.include(cause);
    });
  }

  it('has properties that read as the rules in force', async () => {
    const game = await mount('size="3" rows="2" target="13"');
    expect([game.rows, game.columns, game.mergeRule, game.target]).to.eql([2, 3, 'double', 64]);
    game.mergeRule = 'Fibonacci';
    expect([game.target, game.state.rules.target]).to.eql([13, 13]);
  });
});

describe('Fibonacci tiles', () => {
  it('take properties and labels by their place, and parts by their value', async () => {
    const game = await mount(
      `${FIBONACCI} tile-labels="a,b,c" controls="legend" style="--game-2048-tile-8-background: red"`,
    );
    const isRed = (value) =>
      getComputedStyle(part(game, `tile-${value}`)).backgroundColor === 'rgb(255, 0, 0)';
    expect([isRed(3), isRed(8), textOf(part(game, 'tile-3')), textOf(part(game, 'tile-5'))]).to.eql([
      true,
      false,
      'c',
      '5',
    ]);
    await t.until(() => part(game, 'legend'));
    expect(findAll(game, '.legend .face').map(textOf).join(' ')).to.equal(
      'a b c 5 8 13 21 34 55 89 144 233 377 610',
    );
  });

  it('have their rule under the board all game long, and in a replay', async () => {
    const game = t.play(await mount(FIBONACCI), 5);
    const replay = await mount(`replay="${game.exportGame()}" no-save`);
    await t.until(() => find(replay, '.replay'));
    for (const widget of [game, replay])
      expect(textOf(part(widget, 'status'))).to.equal('Join 1+1, 1+2, 2+3, 3+5… to reach 610.');
  });

  it('each have a colour of their own, on which their number reads', async () => {
    const game = await mount(
      'merge-rule="fibonacci" position="1 2 3 5 8 13/21 34 55 89 144 233/377 610 987 1597 2584 4181"',
    );
    for (const theme of ['light', 'dark', 'contrast', 'coral', 'console', 'brand']) {
      game.theme = theme;
      await game.updateComplete;
      const tiles = findAll(game, '[part~=tile]');
      expect(new Set(tiles.map((tile) => getComputedStyle(tile).backgroundColor)).size, theme).to.equal(18);
      for (const tile of tiles) expect(contrastOf(tile), `${theme} ${textOf(tile)}`).to.be.at.least(4.5);
    }
  });
});

describe('a game with no spawn', () => {
  it('reports no new tile, and says nothing of one', async () => {
    const game = await mount(EXERCISE);
    const moves = t.record(game, ['move']);
    game.move('left');
    expect(moves[0].spawned).to.eql({ row: -1, column: -1, value: 0 });
    await t.until(() => t.spoken(game).includes('Merged: 4.'));
    expect(t.spoken(game)).not.to.include('New');
  });

  it('is won by hints, and ends as a win alone', async () => {
    const game = await mount(EXERCISE);
    for (let move = 0; move < 3; move++) game.move(await game.hint());
    await game.updateComplete;
    expect([game.state.won, game.state.status]).to.eql([true, 'over']);
    expect(textOf(part(game, 'message')))
      .to.include('You win!')
      .and.not.to.include('Game over');
  });

  it('says why it is lost, and counts moves where the page hides the score', async () => {
    const game = await mount(
      'spawn-ratio="none" merge-rule="fibonacci" position="1 1 0/2 0 0" controls="moves undo"',
    );
    game.move('left');
    await game.updateComplete;
    expect(part(game, 'message').className).to.include('loss');
    expect(textOf(find(game, '.tally'))).to.equal('Moves 1');
    expect(findAll(game, '.news p:not(.hidden)').map(textOf)).to.eql(['No two tiles can join any more.']);
  });

  for (const strategy of ['ai', 'cycle']) {
    it(`stops autoplay by ${strategy} when no way leads to a merge, and says so`, async () => {
      const game = await mount(`${HOPELESS} autoplay autoplay-delay="0" autoplay-strategy="${strategy}"`);
      await t.until(
        () => !game.state.autoplaying && textOf(part(game, 'status')).includes('No way to a merge'),
      );
      expect(game.state.moves).to.be.below(10);
    });
  }

  it('answers a hint in the same words, until the board changes', async () => {
    const game = await mount(HOPELESS);
    expect(await game.hint()).to.equal(null);
    await game.updateComplete;
    expect(textOf(part(game, 'status'))).to.include('No way to a merge');
    game.newGame();
    await game.updateComplete;
    expect(textOf(part(game, 'status'))).not.to.include('No way');
  });
});

describe('the panels on another board', () => {
  it('explain its rule in Help, and no other', async () => {
    expect(await helpOf(`${FIBONACCI} scoring="half"`))
      .to.match(/1, 2, 3, 5, 8 and so on.*reach 610.*New tiles: 1 \(90%\), 2.*smaller of its two/)
      .and.not.to.match(/equal|wall/);
    expect(await helpOf(EXERCISE))
      .to.match(/stop at a wall.*reach 16.*No new tiles/)
      .and.not.to.match(/a new tile appears|New tiles:/);
  });

  it('name it in Share and Statistics, and review it', async () => {
    const game = t.play(await mount('position="0 0 #/0 0 0" merge-rule="fibonacci" seed="review"'), 200);
    await game.openPanel('share');
    expect([
      textOf(find(game, '.post b')).includes('(Fibonacci 2×3)'),
      findAll(game, '.squares i').length,
    ]).to.eql([true, 6]);
    await game.openPanel('stats');
    expect([textOf(find(game, 'h3')), findAll(game, '.small-board .wall').length]).to.eql([
      'Fibonacci 2×3 · Special rules',
      1,
    ]);
    await game.openPanel('review');
    await t.until(() => find(game, '.review[aria-busy=false]'));
    expect(textOf(find(game, '.course .note b'))).to.match(RegExp(` of ${game.state.moves}$`));
  });
});

describe('the last finished game', () => {
  it('is named in Statistics once another board is played', async () => {
    const game = t.play(await mount('rows="2" columns="3" seed="last"'), 200);
    game.rows = game.columns = null;
    await game.openPanel('stats');
    expect(textOf(find(game, '#last-facts .note'))).to.equal('2×3');
  });
});

describe('the control variants', () => {
  it('offers rectangles and Fibonacci in the list of sizes, and keeps the choice where it is named', async () => {
    const game = await mount(VARIANTS);
    await game.openPanel('settings');
    const rows = findAll(game, '.setting').length;
    await t.choose(game, 'size', '3x4');
    expect([shapeOf(game), shapeOf(await mount(VARIANTS)), shapeOf(await mount('controls="all"'))]).to.eql([
      '3x4',
      '3x4',
      '4x4',
    ]);
    await t.choose(game, 'size', 'fibonacci');
    expect([shapeOf(game), game.state.rules.mergeRule, find(game, 'select').value]).to.eql([
      '4x4',
      'fibonacci',
      'fibonacci',
    ]);
    await t.choose(game, 'size', '5');
    expect([shapeOf(game), game.state.rules.mergeRule, find(game, 'select').value]).to.eql([
      '5x5',
      'double',
      '5',
    ]);
    game.controls = null;
    await t.nextFrame();
    expect([findAll(game, '.setting').length, sizesOf(game).length]).to.eql([rows, 15]);
  });

  for (const [attributes, first] of [
    ['', '2×4 3×4 3×5 4×5 Fibonacci 2×2'],
    ['target="64" start-tiles="8"', '3×4 3×5 4×5 3×3 4×4 5×5'],
    ['rows="3"', 'Fibonacci 3×4'],
    ['size="5" merge-rule="double"', ''],
    [t.OPEN, ''],
  ]) {
    it(`offers only what ${attributes || 'a plain page'} leaves open`, async () => {
      const game = await mount(`${VARIANTS} ${attributes}`);
      await game.openPanel('settings');
      expect(sizesOf(game).slice(0, 6).join(' ')).to.equal(first);
    });
  }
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
