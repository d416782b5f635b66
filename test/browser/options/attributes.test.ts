import { expect, mount, namesOf, page, play, record, shapeOf, warnings } from '../harness.js';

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

describe('other spellings of attributes', () => {
  it('let data-controls win over a controls that a minifier has emptied, in either order', async () => {
    for (const attributes of ['controls data-controls="score"', 'data-controls="score" controls="all"']) {
      const game = await mount(attributes);
      expect(game.controls).to.eql(['score']);
      game.removeAttribute('data-controls');
      expect(game.controls).to.include('undo');
    }
  });

  it('are read without hyphens, unless the hyphenated one is there', async () => {
    const game = await mount('nosave spawnRatio="3:1" max-moves="9" maxmoves="5"');
    expect([game.noSave, game.spawnRatio, game.maxMoves]).to.eql([true, '3:1', 9]);
    game.maxMoves = 20;
    game.setAttribute('maxmoves', '6');
    expect(game.maxMoves).to.equal(20);
    game.removeAttribute('max-moves');
    expect(game.maxMoves).to.equal(6);
  });
});

describe('the options of another board', () => {
  for (const [attributes, cause, shape] of [
    ['position="2 #/# 0"', 'no two open cells side by side', '4x4'],
    ['position="2 0 0/0 0"', 'rows differ in length', '4x4'],
    ['position="2;2/0;0"', 'row 1 has "2;2" as one cell', '4x4'],
    ['position="4096 0/0 2" target="8"', 'already holds the target 8', '2x2'],
    ['position="32 0/0 2"', 'already holds the target 32', '2x2'],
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

  it('does not warn of a position that is below its target, or has none', async () => {
    await mount('position="4 0/0 4" target="8"');
    await mount('position="4096 0/0 2" target="none"');
    expect(warnings).to.eql([]);
  });

  it('has properties that read as the rules in force', async () => {
    const game = await mount('size="3" rows="2" target="13"');
    expect([game.rows, game.columns, game.mergeRule, game.target]).to.eql([2, 3, 'double', 64]);
    game.mergeRule = 'Fibonacci';
    expect([game.target, game.state.rules.target]).to.eql([13, 13]);
  });
});
