import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Game } from '../../../src/engine/index.js';

const rulesOf = (rules) => new Game(rules).state.rules;

describe('rules', () => {
  it('have defaults', () => {
    assert.deepEqual(rulesOf({ seed: 'x', size: '', target: null }), {
      size: 4,
      spawnRatio: '9:1',
      scoring: 'merged',
      startTiles: 2,
      target: 2048,
      afterWin: 'ask',
      seed: 'x',
      position: null,
      maxMoves: 'none',
      maxUndos: 'none',
      rows: null,
      columns: null,
      mergeRule: 'double',
    });
    assert.deepEqual(
      [2, 3, 5].map((size) => rulesOf({ size }).target),
      [32, 512, 2048],
    );
    assert.notEqual(rulesOf({}).seed, rulesOf({}).seed);
  });

  it('take difficulty as a ratio, unless one is given', () => {
    assert.equal(rulesOf({ difficulty: 7 }).spawnRatio, '3:1');
    assert.equal(rulesOf({ difficulty: 7, spawnRatio: '1:0' }).spawnRatio, '1:0');
  });

  it('take their size from a position', () => {
    assert.equal(rulesOf({ size: 6, startTiles: 30, position: '2 0/0 0' }).size, 2);
  });

  it('date a daily seed in UTC', (test) => {
    test.mock.method(Date, 'now', () => Date.parse('2030-01-02T23:30:00-05:00'));
    assert.equal(rulesOf({ seed: 'daily' }).seed, '2030-01-03');
  });

  for (const [name, clean, ...typed] of [
    ['size', 5, ' 5 ', '５', '5x5', '5×5', '5 X 5', '“5”'],
    ['spawnRatio', '9:1', '9/1', '9 to 1', '90%:10%', '９：１', '0.9:0.1', '18:2:0', [9, 1]],
    ['scoring', 'half', 'HALF', ' Half\n'],
    ['target', 2048, '2,048', '2 048', '２０４８'],
    ['target', 'none', 'None'],
    ['seed', 'Café', ' Cafe\u0301 '],
    [
      'position',
      [
        [2, 128],
        [0, 4],
      ],
      '2,128/0,4',
      ' 2  128 / 0, 4 ',
    ],
  ]) {
    it(`read ${name} ${clean} as people type it`, () => {
      for (const value of typed) assert.deepEqual(rulesOf({ [name]: value })[name], clean, `${value}`);
    });
  }

  for (const [name, ...values] of [
    ['size', 1, 17, '4x6', 4.5, 1_000_000, 'big'],
    ['spawnRatio', '0.1', '3', 3, '0:0', '1:2:3:4', '-1:2', '0,9:0,1'],
    ['difficulty', 0, 10],
    ['startTiles', 0, 16],
    ['target', 4, 1000, 'never'],
    ['afterWin', 'maybe'],
    ['seed', 'x'.repeat(201), {}],
    ['position', '0 0/0 0', '2 2/2', '2 y/0 0', '2 '.repeat(5_000_000)],
  ]) {
    it(`refuse a bad ${name}, by name`, () => {
      const named = new RegExp(`${name.replace(/[A-Z]/, '-?$&')} cannot be .{0,70}: it takes`, 'i');
      for (const value of values) assert.throws(() => new Game({ [name]: value }), named);
    });
  }
});
