import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { solve } from '../../../src/puzzles/index.js';
import { check } from '../../support/games.js';
import { isSolved, plainPar, slide } from '../../support/plain-puzzles.js';

const boardsOf = (...values) =>
  fc.tuple(fc.integer({ min: 2, max: 3 }), fc.integer({ min: 2, max: 4 })).chain(([rows, columns]) =>
    fc.array(
      fc.array(fc.constantFrom(0, 0, 0, 0, -1, ...values), { minLength: columns, maxLength: columns }),
      {
        minLength: rows,
        maxLength: rows,
      },
    ),
  );

describe('solve', () => {
  for (const [mergeRule, values] of [
    ['double', [2, 2, 4]],
    ['fibonacci', [1, 2, 3]],
  ]) {
    it(`finds as short a way as a plain search, or none where that finds none: ${mergeRule}`, () => {
      let solved = 0;
      const property = fc.property(boardsOf(...values), (board) => {
        const solution = solve(board, { mergeRule });
        assert.equal(solution?.length ?? null, plainPar(board, mergeRule));
        if (!solution?.length) return;
        solved++;
        assert.ok(isSolved(solution.reduce((now, move) => slide(now, move, mergeRule).board, board)));
      });
      check(property, 500);
      assert.ok(solved > 40, `only ${solved} boards had a solution`);
    });
  }

  it('takes a position as people type it, and leaves a board as it was', () => {
    const board = [
      [4, -1, 4],
      [0, 0, 0],
    ];
    for (const position of [board, ' 4 # 4 / 0 0 0 ', '4,x,4\n0,0,0'])
      assert.deepEqual(solve(position), ['down', 'right']);
    assert.deepEqual(board[0], [4, -1, 4]);
    assert.deepEqual(solve('3 5/0 0', { mergeRule: ' Fibonacci' }), ['right']);
  });

  it('names what it cannot take', () => {
    assert.throws(() => solve('4 4/0'), /rows differ in length/);
    assert.throws(() => solve('4 4/0 0', { mergeRule: 'triple' }), /mergeRule cannot be "triple"/);
    const crowded = '2 0 4 0 8 0/0 # 0 2 0 16/32 0 0 # 4 0/0 8 0 16 0 #/# 0 2 0 32 0/64 0 0 64 0 2';
    assert.throws(() => solve(crowded), /too large to solve.* 100000 positions/);
  });
});
