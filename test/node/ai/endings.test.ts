import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { reviewGame } from '../../../src/ai/index.js';
import { loadWeights } from '../../../src/ai/load-weights.js';
import { endingModels, learnedModels } from '../../../src/ai/models.js';
import { pack } from '../../../src/ai/packed/pack.js';
import { makePlayer } from '../../../src/ai/player.js';
import { finish } from '../../../src/engine/finish.js';
import { Game, slide } from '../../../src/engine/index.js';
import { check, DIRECTIONS } from '../../support/games.js';

const { rules } = new Game().state;
const weights = await loadWeights(rules);
const [wholeGame] = learnedModels(rules, weights).map(finish);
const [four, five] = endingModels(rules, weights).map(finish);

const boardOf = (text) => text.split('/').map((row) => row.split(' ').map(Number));
const sumOf = (board) => board.flat().reduce((sum, value) => sum + value);
const transpose = (board) => board.map((_, row) => board.map((line) => line[row]));
const mirror = (board) => board.map((row) => [...row].reverse());
const viewsOf = (board) =>
  [board, transpose(board)]
    .flatMap((view) => [view, mirror(view)])
    .flatMap((view) => [view, [...view].reverse()]);

/** The board as a network sees it. */
function scaled(board, { scale }) {
  const halves = pack(board, scale);
  const exponentAt = (row, column) => (halves[row >> 1] >>> (16 * (row & 1) + 4 * column)) & 15;
  return (
    halves && board.map((cells, row) => cells.map((value, column) => value && 2 ** exponentAt(row, column)))
  );
}

const worthOf = (board, model) =>
  model.evaluate(Int32Array.from(pack(board, { topExponent: 15, lowestGap: 4 })), 0) / model.won;

/** The last boards of those seeded games that last until their tiles add up to `sum`. */
function survivors(position, sum, games, known = weights) {
  const player = makePlayer(rules, { weights: known, depth: 1 });
  return Array.from({ length: games }, (_, index) => {
    const game = new Game({ position, seed: `ending-${index}`, target: 'none' });
    let { state } = game;
    for (; state.status === 'playing' && sumOf(state.board) < sum; { state } = game)
      assert.ok(game.move(player.bestMove(state.board)));
    return state.status === 'playing' ? [state.board] : [];
  }).flat();
}

describe('scaling a board for a network', () => {
  it('gives any four large tiles the same values', () => {
    for (const row of ['8192 4096 2048 1024', '16384 8192 4096 2048', '131072 32768 4096 1024'])
      assert.deepEqual(
        scaled(boardOf(`${row}/2 64 256 512/0 0 4 0/0 0 0 0`), four),
        boardOf('16384 8192 4096 1024/2 64 256 512/0 0 4 0/0 0 0 0'),
      );
  });

  it('lets a 512 complete a chain of three', () => {
    const seen = (second) => scaled(boardOf(`8192 4096 1024 512/${second}/0 0 4 0/0 0 0 0`), four);
    assert.deepEqual(seen('2 64 128 256'), boardOf('16384 8192 4096 1024/2 64 128 256/0 0 4 0/0 0 0 0'));
    assert.deepEqual(seen('2 0 0 512'), boardOf('16384 8192 4096 1024/2 0 0 1024/0 0 4 0/0 0 0 0'));
  });

  it('leaves a shorter chain, a longer one and one that has begun to merge to other networks', () => {
    for (const rows of [
      '8192 4096 2048 256/64 0 0 0',
      '8192 4096 1024 512/64 0 0 1024',
      '16384 8192 4096 2048/64 0 0 1024',
      '16384 8192 4096 2048/64 0 0 2048',
    ])
      assert.equal(scaled(boardOf(`${rows}/0 0 0 0/0 0 0 0`), four), null);
  });

  it('does not hide a value that is about to be made', () => {
    const seen = (row) => scaled(boardOf(`${row}/2 0 0 0/0 0 0 0/0 0 0 0`), wholeGame)[0].join(' ');
    assert.equal(seen('16384 8192 2048 1024'), '8192 4096 2048 1024');
    assert.equal(seen('16384 8192 2048 2048'), '8192 4096 1024 1024');
  });

  it('keeps the same moves legal', () => {
    const large = fc.shuffledSubarray([1024, 2048, 4096, 8192, 16384, 32768], { minLength: 3, maxLength: 5 });
    const others = fc.array(fc.constantFrom(2, 4, 8, 16, 32, 64, 128, 512), { minLength: 13, maxLength: 13 });
    const legalOn = (board) => DIRECTIONS.map((direction) => slide(board, direction).moved);
    const fitted = new Set();
    check(
      fc.property(large, others, fc.constantFrom(2, 1024, 2048), (chain, small, extra) => {
        const cells = [...chain, extra, ...small];
        const board = [0, 4, 8, 12].map((first) => cells.slice(first, first + 4));
        for (const model of [wholeGame, four, five].filter((network) => scaled(board, network))) {
          fitted.add(model);
          assert.deepEqual(legalOn(scaled(board, model)), legalOn(board));
        }
      }),
      500,
    );
    assert.equal(fitted.size, 3);
  });
});

describe('the network for the whole game', () => {
  it('merges two 4096s, however deep it searches', () => {
    const position = '4096 4096 2 0/8 16 0 0/4 2 0 0/2 0 0 0';
    for (const depth of [1, 2, 3, 4]) {
      const game = new Game({ position, seed: 'pair', target: 'none' });
      game.move(makePlayer(rules, { weights, depth }).bestMove(game.state.board));
      assert.equal(game.state.topTile, 8192, `at depth ${depth}`);
    }
  });

  it('lets a review call that merge good', async () => {
    const game = new Game({ position: '4096 4096 2 0/8 16 0 0/4 2 0 0/2 0 0 0', target: 'none' });
    game.move('left');
    const { moves } = await reviewGame(game.export());
    assert.equal(moves[0].grade, 'good');
  });
});

describe('the networks for the endings', () => {
  it('give a board one value, however it is turned', () => {
    for (const [model, text] of [
      [four, '16384 8192 4096 1024/32 128 256 512/16 8 4 2/0 0 2 0'],
      [five, '16384 8192 4096 2048/128 256 512 1024/32 8 4 2/0 0 2 0'],
    ]) {
      const values = viewsOf(boardOf(text)).map((view) => worthOf(view, model));
      assert.equal(new Set(values).size, 1);
      assert.ok(values[0] > 0.3 && values[0] < 1, `a tidy board is worth ${values[0]}`);
    }
  });

  it('count a merge as less than a win if it leaves the large tiles out of their row', () => {
    assert.equal(worthOf(boardOf('16384 8192 4096 2048/2 4 0 0/0 0 0 0/0 0 0 0'), four), 1);
    assert.ok(worthOf(boardOf('16384 8192 4096 2/2048 4 0 0/0 0 0 0/0 0 0 0'), four) < 0.9);
  });

  for (const [row, left] of [
    ['16384 4096 2048 1024', '16384 8192'],
    ['16384 8192 2048 1024', '16384 8192 4096'],
    ['16384 8192 4096 1024', '16384 8192 4096 2048'],
  ]) {
    it(`turn ${row} into ${left}, and keep the corner`, () => {
      const position = `${row}/0 0 256 512/0 2 0 0/0 0 0 2`;
      const boards = survivors(position, sumOf(boardOf(position)) + 380, 20);
      const inRow = (view) => view[0].join(' ').startsWith(left);
      const tidy = boards.filter((board) => viewsOf(board).some(inRow));
      assert.ok(tidy.length >= 15, `${tidy.length} of 20 games`);
    });
  }

  it('make 32768 from a chain of seven in most games', () => {
    const boards = survivors('16384 8192 4096 2048/0 256 512 1024/0 2 0 0/0 0 0 2', 32768 + 64, 40);
    const made = boards.filter((board) => board.flat().includes(32768));
    assert.ok(made.length > 20, `${made.length} of 40 games`);
  });

  it('are not read until a game has a tile of 8192', () => {
    const player = makePlayer(rules, { weights: [weights[0], 'no network'], depth: 1 });
    assert.ok(player.bestMove(boardOf('4096 2048 1024 512/2 0 0 0/0 0 0 0/0 0 0 0')));
    assert.throws(() => player.bestMove(boardOf('8192 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0')));
  });

  it('are each loaded only for a game that has come near', async () => {
    for (const [tile, count] of [
      [4096, 1],
      [8192, 2],
      [16384, 3],
    ]) {
      const loaded = await loadWeights(rules, boardOf(`${tile} 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0`));
      assert.equal(loaded.length, count);
    }
  });

  it('leave a broken chain to the network for the whole game', () => {
    const position = '8192 4 512 8/16 32 2048 0/2 16384 0 0/0 4 0 0';
    assert.ok(scaled(boardOf(position), four));
    const sum = sumOf(boardOf(position)) + 20;
    assert.deepEqual(survivors(position, sum, 5), survivors(position, sum, 5, weights.slice(0, 1)));
  });

  it('can be left out', () => {
    const position = '16384 4096 2048 1024/0 0 256 512/0 2 0 0/0 0 0 2';
    const boards = survivors(position, sumOf(boardOf(position)) + 380, 20, weights.slice(0, 1));
    assert.ok(boards.length >= 12, `${boards.length} of 20 games`);
  });

  it('leave the moves of a later, smaller game as they were', () => {
    const [fresh, used] = [0, 1].map(() => makePlayer(rules, { weights, depth: 1 }));
    used.bestMove(boardOf('8192 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0'));
    const game = new Game({
      position: '4096 2048 1024 512/0 0 0 64/0 2 0 0/0 0 0 2',
      seed: 'later',
      target: 'none',
    });
    for (let count = 0; count < 100; count++) {
      const move = fresh.bestMove(game.state.board);
      assert.equal(used.bestMove(game.state.board), move);
      game.move(move);
    }
  });

  it('leave time to search while they are read', () => {
    let now = 0;
    let searched = 0;
    const clock = (work) => ((searched = work), now++);
    // Other text, so that the tables above are not shared.
    const player = makePlayer(rules, { weights: [weights[0], `${weights[1]} `], budgetMs: 100, clock });
    player.bestMove(boardOf('8192 16 8 2/2 4 2 0/0 0 0 0/0 0 0 0'));
    assert.ok(searched > 0);
  });

  it('let a review call it a blunder to pull the chain apart', async () => {
    const game = new Game({
      position: '16384 8192 4096 2048/64 256 512 1024/8 4 0 0/2 0 0 0',
      target: 'none',
    });
    game.move('down');
    const { moves } = await reviewGame(game.export());
    assert.deepEqual([moves[0].grade, moves[0].best], ['blunder', 'right']);
  });
});
