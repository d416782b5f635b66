import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Game, slide } from '../../../src/engine/index.js';
import { createSpawner } from '../../../src/engine/spawn.js';
import { TILE_LISTS } from '../../../src/engine/tiles.js';
import { boardsOf, check, cycle, DIRECTIONS, fixture, played, ruleSets } from '../../support/games.js';

const tilesOf = (game) => game.state.board.flat().filter(Boolean);
const aboutToWin = (afterWin) =>
  new Game({ position: '4 4 0/0 0 0/0 0 0', target: 8, afterWin, seed: 'win' });

describe('a game', () => {
  it('starts with its start tiles, on every size', () => {
    for (let size = 2; size <= 16; size++) {
      assert.equal(tilesOf(new Game({ size })).length, 2);
      assert.equal(tilesOf(new Game({ size, startTiles: size * size - 1 })).length, size * size - 1);
    }
  });

  it('neither spawns nor counts on a blocked move', () => {
    const game = new Game({ position: '2 0/4 0' });
    const before = game.state;
    assert.equal(game.move('left'), false);
    assert.deepEqual(game.state, before);
  });

  for (const [scoring, start, score] of [
    ['merged', 0, 12],
    ['half', 0, 6],
    ['sum', 12, 14],
  ]) {
    it(`scores by "${scoring}"`, () => {
      const game = new Game({ position: '2 2/4 4', spawnRatio: '1:0', scoring });
      assert.equal(game.state.score, start);
      game.move('left');
      assert.equal(game.state.score, score);
    });
  }

  it('waits after a win until it is told to go on, and wins only once', () => {
    const game = aboutToWin('ask');
    game.move('left');
    assert.equal(game.state.status, 'won');
    assert.equal(game.move('down'), false);
    game.keepPlaying();
    assert.equal(game.move('down'), true);
    assert.deepEqual([game.state.status, game.state.won], ['playing', true]);
  });

  it('wins with a tile above the target, and an edit ends the wait', () => {
    const game = new Game({ position: '0 64/0 0', target: 8 });
    game.move('left');
    assert.equal(game.state.status, 'won');
    game.setBoard(game.state.board);
    assert.equal(game.state.status, 'playing');
  });

  it('plays on or ends at a win, if the rules say so', () => {
    for (const [afterWin, status] of [
      ['continue', 'playing'],
      ['stop', 'over'],
    ]) {
      const game = aboutToWin(afterWin);
      game.move('left');
      game.keepPlaying();
      assert.deepEqual([game.state.status, game.state.won], [status, true]);
    }
  });

  it('is over exactly when no move changes the board', () => {
    const crowded = boardsOf(fc.constantFrom(2, 4, 8, 16, 32, 64, 3, 2 ** 30), 2, 3);
    check(
      fc.property(crowded, (position) => {
        const stuck = DIRECTIONS.every((direction) => !slide(position, direction).moved);
        assert.equal(new Game({ position }).state.status, stuck ? 'over' : 'playing');
      }),
    );
  });

  it('starts again from state.rules', () => {
    const game = played({ size: 5, difficulty: 7 }, 40);
    assert.deepEqual(played(game.state.rules, 40).state, game.state);
  });

  it('gives out snapshots', () => {
    const game = new Game({ position: '2 0/0 0' });
    const before = JSON.stringify(game.state);
    const { board, rules, assists } = game.state;
    board[0][0] = rules.position[0][0] = rules.size = 64;
    assists.push('edit');
    assert.equal(JSON.stringify(game.state), before);
  });

  it('keeps the score through an edit, which can revive it', () => {
    const game = played({ size: 2, seed: 'edit' }, 100);
    const { score, status } = game.state;
    game.setBoard([
      [3, 0],
      [0, 0],
    ]);
    assert.deepEqual([status, game.state.status], ['over', 'playing']);
    assert.deepEqual([game.state.score, game.state.assists], [score, ['edit']]);
  });

  it('refuses a bad edit, and changes nothing', () => {
    const game = new Game({ size: 2 });
    const before = game.state;
    for (const first of [0, -2, 1.5, NaN, 2 ** 30 + 1, null]) {
      assert.throws(
        () =>
          game.setBoard([
            [first, 0],
            [0, 0],
          ]),
        /board cannot be/,
      );
    }
    assert.throws(() => game.setBoard(new Game().state.board), /size 2/);
    assert.deepEqual(game.state, before);
  });
});

describe('undo', () => {
  it('goes back through every position, and never re-rolls', () => {
    check(
      fc.property(ruleSets, (rules) => {
        const game = new Game(rules);
        const history = [];
        for (let turn = 0; turn < 40; turn++) {
          const before = game.state;
          if (game.move(DIRECTIONS[turn % 4])) history.push([before, DIRECTIONS[turn % 4], game.state]);
          game.keepPlaying();
        }
        for (const [before, direction, after] of history.reverse()) {
          assert.ok(game.undo() && game.move(direction));
          assert.deepEqual(game.state, { ...after, assists: ['undo'] });
          game.undo();
          assert.deepEqual(game.state, { ...before, assists: ['undo'] });
        }
        assert.equal(game.undo(), false);
      }),
      40,
    );
  });

  it('crosses the resting points of a long game', () => {
    const rules = { size: 8, target: 'none', seed: 'long' };
    const game = played(rules, 1030);
    for (let step = 0; step < 10; step++) game.undo();
    assert.deepEqual(game.state.board, played(rules, 1020).state.board);
  });

  it('stops at the last edit', () => {
    const game = played({ size: 3, seed: 'a' }, 5);
    const board = [
      [2, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ];
    game.setBoard(board);
    cycle(game, 1);
    assert.deepEqual([game.undo(), game.undo(), game.state.board], [true, false, board]);
  });
});

describe('spawns', () => {
  it('give the known games', () => {
    for (const { rules, start, moves, end } of fixture('seeded-games.json')) {
      assert.deepEqual(new Game(rules).state.board, start);
      const { board, score } = played(rules, moves).state;
      assert.deepEqual({ board, score }, end);
    }
  });

  it('follow the ratio, and are uniform over the empty cells', () => {
    const spawn = createSpawner({ seed: 'frequencies', spawnRatio: '7:2:1' }, TILE_LISTS.double);
    const shares = {};
    for (let turn = 1; turn <= 100_000; turn++) {
      const cells = [0, 16, 0, 0, 16, 0];
      const cell = spawn(cells, turn);
      for (const name of [`cell ${cell}`, cells[cell]]) shares[name] = (shares[name] ?? 0) + 1e-5;
    }
    const expected = {
      2: 0.7,
      4: 0.2,
      8: 0.1,
      'cell 0': 0.25,
      'cell 2': 0.25,
      'cell 3': 0.25,
      'cell 5': 0.25,
    };
    assert.deepEqual(Object.keys(shares).sort(), Object.keys(expected).sort());
    for (const name in expected) assert.ok(Math.abs(shares[name] - expected[name]) < 0.005, name);
  });
});
