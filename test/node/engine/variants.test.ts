import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { fromBase64Url, withChecksum, toBase64Url } from '../../../src/engine/envelope.js';
import { Game, slide } from '../../../src/engine/index.js';
import { asRecorded, check, cycle, DIRECTIONS, directions, fixture, played } from '../../support/games.js';
import {
  anyBoards,
  boardOf,
  mergeRules,
  merges,
  slowSlide,
  variantRules,
  WALL,
} from '../../support/variants.js';

const rulesOf = (rules) => new Game(rules).state.rules;
const sum = (numbers) => numbers.reduce((total, value) => total + value, 0);
const tilesOf = (board) => board.flat().filter((value) => value > 0);
const moveLists = fc.array(directions, { maxLength: 40, size: 'max' });

describe('a slide on any board', () => {
  for (const [mergeRule, before, direction, after] of [
    ['fibonacci', '1 1 2', 'left', '2 2 0'],
    ['fibonacci', '1 2 3', 'left', '3 3 0'],
    ['fibonacci', '2 2 3', 'left', '2 5 0'],
    ['fibonacci', '3 5 8', 'right', '0 3 13'],
    ['fibonacci', '4 4 1 4', 'left', '4 4 1 4'],
    ['double', '2 # 2 2', 'left', '2 # 4 0'],
  ]) {
    it(`turns ${before} into ${after}, to the ${direction}, under ${mergeRule}`, () => {
      const inTopRow = (row) => boardOf(`${row}/${row.replace(/\S+/g, '0')}`);
      assert.deepEqual(slide(inTopRow(before), direction, { mergeRule }).board, inTopRow(after));
      assert.deepEqual(slowSlide(inTopRow(before), direction, mergeRule).board, inTopRow(after));
    });
  }

  it('agrees with the slow model, on all shapes, with walls, under both rules', () => {
    check(
      fc.property(anyBoards, directions, mergeRules, (before, direction, mergeRule) => {
        const { board, moved, pairs } = slowSlide(before, direction, mergeRule);
        assert.deepEqual(slide(before, direction, { mergeRule }), {
          board,
          moved,
          gained: sum(pairs.flat()),
        });
      }),
      3000,
    );
  });
});

describe('a game of any variant', () => {
  it('moves, spawns, scores and gets stuck as the slow model says', () => {
    check(
      fc.property(variantRules, moveLists, (rules, moves) => {
        const { mergeRule, spawnRatio, scoring } = rules;
        const game = new Game({ ...rules, target: 'none', maxMoves: 'none' });
        for (const direction of moves) {
          const before = game.state;
          const tiles = tilesOf(before.board);
          const hasPair = tiles.some((a, at) => tiles.slice(at + 1).some((b) => merges(a, b, mergeRule)));
          const canMove = DIRECTIONS.some((way) => slowSlide(before.board, way, mergeRule).moved);
          const isStuck = !canMove || (spawnRatio === 'none' && !hasPair);
          assert.equal(before.ending, isStuck ? 'stuck' : null);

          const { board, moved, pairs } = slowSlide(before.board, direction, mergeRule);
          assert.equal(game.move(direction), moved && !isStuck);
          if (!moved || isStuck) continue;
          const slid = board.flat();
          const added = game.state.board.flat().filter((value, cell) => value !== slid[cell]);
          assert.equal(added.length, spawnRatio === 'none' ? 0 : 1);
          assert.equal(sum(game.state.board.flat()) - sum(slid), sum(added));
          assert.ok(added.every((value) => (mergeRule === 'double' ? [2, 4, 8] : [1, 2, 3]).includes(value)));
          const points = { merged: pairs.flat(), half: pairs.map((pair) => Math.min(...pair)), sum: added };
          assert.equal(game.state.score - before.score, sum(points[scoring]));
        }
      }),
      400,
    );
  });

  it('comes back whole from its code, starts again from its rules, and undoes to its start', () => {
    check(
      fc.property(variantRules, moveLists, (rules, moves) => {
        const game = new Game(rules);
        const start = game.state;
        moves.forEach((direction) => game.move(direction));
        assert.deepEqual(Game.import(game.export()).state, game.state);
        assert.deepEqual(new Game(game.state.rules).state, start);
        moves.forEach(() => game.undo());
        assert.deepEqual([game.state.board, game.state.score], [start.board, start.score]);
      }),
    );
  });

  it('is won, and not stuck, when its last two tiles make the target that stops it', () => {
    const game = new Game({ position: '4 4/0 0', spawnRatio: 'none', afterWin: 'stop' });
    game.move('left');
    assert.deepEqual([game.state.status, game.state.ending, game.state.won], ['over', 'win', true]);
  });

  it('takes an edit that keeps its walls, and no other', () => {
    const game = new Game({ position: '2 # 0/0 0 0' });
    game.setBoard(boardOf('0 # 8/0 0 8'));
    for (const board of ['2 0 0/0 0 0', '2 # #/0 0 0', '# 2 0/0 0 0'])
      assert.throws(() => game.setBoard(boardOf(board)), /neither add nor remove a wall/);
    assert.throws(() => game.setBoard(boardOf('2 #/0 0/0 0')), /size 2x3/);
    assert.throws(() => game.setBoard(boardOf('0 # 0/0 0 0')), /at least one tile/);
    assert.deepEqual(Game.import(game.export()).state.board, boardOf('0 # 8/0 0 8'));
  });
});

describe('the rules of a variant', () => {
  it('have rows and columns only on a rectangle, and let each win over size', () => {
    const shapeOf = (rules) => ['size', 'rows', 'columns'].map((name) => rulesOf(rules)[name]);
    assert.deepEqual(shapeOf({ rows: 3 }), [4, 3, 4]);
    assert.deepEqual(shapeOf({ size: 2, rows: ' １６ ' }), [16, 16, 2]);
    assert.deepEqual(shapeOf({ size: 3, rows: 5, columns: 5 }), [5, null, null]);
    assert.deepEqual(shapeOf({ rows: 5, position: '2 0 0/0 0 0' }), [3, 2, 3]);
    assert.deepEqual(shapeOf({ ...rulesOf({}), size: 5 }), [5, null, null]);
  });

  for (const [rules, target] of [
    [{ rows: 2, columns: 3 }, 64],
    [{ rows: 2 }, 256],
    [{ rows: 3 }, 2048],
    [{ mergeRule: 'fibonacci' }, 2584],
    [{ mergeRule: ' Fibonacci', size: 2 }, 34],
    [{ mergeRule: 'fibonacci', size: 3 }, 610],
    [{ mergeRule: 'fibonacci', rows: 2 }, 233],
    [{ position: '0 # 0/0 0 0' }, 'none'],
    [{ position: '8 # 4/0 0 4', spawnRatio: 'none' }, 16],
    [{ position: '8 4/0 0', spawnRatio: 'none' }, 'none'],
    [{ position: '2 2/0 0', spawnRatio: 'none' }, 'none'],
    [{ position: '8 3/0 2', spawnRatio: 'NONE', mergeRule: 'fibonacci' }, 13],
    [{ startTiles: 8, spawnRatio: 'none' }, 16],
  ]) {
    it(`give ${JSON.stringify(rules)} the target ${target}`, () =>
      assert.equal(rulesOf(rules).target, target));
  }

  it('read a wall however it is typed', () => {
    for (const position of [
      '2 # #/0 0 0',
      '2 x X / 0 0 0',
      '2##/0,0,0',
      '2 ＃ ×\n0 0 0',
      '2 -1 -1/0 0 0',
      [
        [2, '#', -1],
        [0, 0, 0],
      ],
    ])
      assert.deepEqual(rulesOf({ position }).position, boardOf('2 # #/0 0 0'));
  });

  it('deal start tiles among walls, and the smallest ones with no spawn', () => {
    const { board } = new Game({
      position: '0 # 0/0 0 #',
      startTiles: 3,
      spawnRatio: 'none',
      mergeRule: 'fibonacci',
    }).state;
    assert.deepEqual([tilesOf(board), board[0][1], board[1][2]], [[1, 1, 1], WALL, WALL]);
  });

  it('keep a full or finished position', () => {
    for (const position of ['2 4 #/8 # 16', '2 4 8/4 8 2'])
      assert.equal(new Game({ position }).state.ending, 'stuck');
  });

  for (const [rules, cause] of [
    [{ position: '2 #/# 0' }, /no two open cells side by side/],
    [{ position: '0 0/# #' }, /fill every open cell/],
    [{ rows: 2, columns: 3, startTiles: 6 }, /fill every open cell/],
    [{ position: '2 0 0/0 0' }, /rows differ in length/],
    [{ size: '3x4' }, /rows and columns/],
    [{ rows: 17 }, /rows cannot be "17"/],
    [{ mergeRule: 'triple' }, /double, fibonacci/],
    [{ target: 13 }, /target cannot be "13"/],
    [{ target: 2048, mergeRule: 'fibonacci' }, /target cannot be "2048".*Fibonacci number/],
  ]) {
    it(`refuse ${JSON.stringify(rules)}, and name the cause`, () =>
      assert.throws(() => new Game(rules), cause));
  }
});

describe('the code of a variant', () => {
  const bytesOf = (code) => fromBase64Url(code.slice(3, -8));
  const altered = (code, change) => withChecksum(code.slice(0, 3) + toBase64Url(change(bytesOf(code))));

  for (const [rules, named] of [
    [{ rows: 3 }, { rows: 3, columns: 4 }],
    [
      { mergeRule: 'fibonacci', size: 5, target: 89 },
      { mergeRule: 'fibonacci', size: 5, target: 89 },
    ],
    [
      { position: '2 # 0/0 0 0', maxUndos: 1 },
      { position: boardOf('2 # 0/0 0 0'), maxUndos: 1 },
    ],
    [
      { spawnRatio: 'none', startTiles: 4 },
      { spawnRatio: 'none', startTiles: 4 },
    ],
  ]) {
    it(`names only what is unusual in ${JSON.stringify(rules)}`, () => {
      const code = played({ ...rules, seed: 's' }, 1).export();
      assert.match(code, /^g3-/);
      assert.deepEqual(JSON.parse(bytesOf(code).split('\n')[0])[0], { ...named, seed: 's' });
    });
  }

  it('is not used for a square that is given by its rows and columns', () =>
    assert.equal(
      played({ rows: 5, columns: 5, mergeRule: 'double', seed: 's' }, 9).export(),
      played({ size: 5, seed: 's' }, 9).export(),
    ));

  it('is refused with a rule that we lack, and in an earlier version', () => {
    const later = altered(played({ rows: 3, seed: 's' }, 0).export(), (bytes) =>
      bytes.replace('{', '{"hexagons":1,'),
    );
    assert.throws(() => Game.import(later), /later release.*hexagons/);
    const smuggled = altered(played({ seed: 's' }, 0).export(), (bytes) => bytes.replace('9:1', 'none'));
    assert.throws(() => Game.import(smuggled), /need a later version/);
  });

  for (const { name, rules, moves, code, state } of fixture('codes-v3.json')) {
    it(`opens, and is still written alike: ${name}`, () => {
      assert.deepEqual(asRecorded(Game.import(code).state, state), state);
      assert.equal(cycle(new Game(rules), moves).export(), code);
    });
  }
});
