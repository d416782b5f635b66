import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finish } from '../../../src/engine/finish.js';
import { seededDraws } from '../../../src/engine/random.js';
import { range, sumOf } from '../../../src/engine/range.js';
import { dateOfNumber } from '../../../src/puzzles/daily.js';
import { dailyPuzzle } from '../../../src/puzzles/index.js';
import { LEVEL_COUNT, makeLevel } from '../../../src/puzzles/levels.js';
import { fixture } from '../../support/games.js';
import { plainPar, reachesPar } from '../../support/plain-puzzles.js';

const released = fixture('puzzles-v1.json');
const asText = ({ position, par }) => `${position.map((row) => row.join(' ')).join('/')} in ${par}`;
const levels = range(LEVEL_COUNT).map((index) => finish(makeLevel(index + 1)));
/** From Monday, the 5th of January. */
const fortnight = range(14).map((day) => dailyPuzzle(dateOfNumber(day + 5)));

describe('version 1 of the puzzle generator', () => {
  it('gives each date the puzzle that it always has', () => {
    const dates = Object.keys(released.dates);
    assert.deepEqual(
      Object.fromEntries(dates.map((date) => [date, asText(dailyPuzzle(date))])),
      released.dates,
    );
  });

  it('gives each level the puzzle that it always has', () =>
    assert.deepEqual(levels.map(asText), released.levels));
});

describe('the daily puzzles', () => {
  it('have the par that a plain search finds, and another without their walls', () => {
    for (const { position, par } of fortnight) {
      assert.equal(plainPar(position), par);
      assert.notEqual(plainPar(position.map((row) => row.map((value) => Math.max(value, 0)))), par);
    }
  });

  it('grow harder from Monday to Sunday, and change their goal each day', () => {
    for (const week of [fortnight.slice(0, 7), fortnight.slice(7)])
      assert.match(week.map(({ par }) => par).join(), /^4,5,6,7,8,9,1[01]$/);
    const goals = fortnight.map(({ position }) => sumOf(position.flat().filter((value) => value > 0)));
    assert.ok(goals.every((goal, day) => goal !== goals[day - 1] && Number.isInteger(Math.log2(goal))));
  });

  it('are never solved at par by greed', () => {
    const draw = seededDraws('greed');
    let draws = 0;
    const hits = (puzzles) =>
      puzzles.filter((puzzle) => range(30).some(() => reachesPar(puzzle, () => draw(draws++), true)));
    assert.deepEqual([hits(fortnight).length, hits(levels.slice(0, 5)).length], [0, 5]);
  });

  it('are numbered from 2026-01-01, and take a date as people type it', () => {
    assert.deepEqual([dailyPuzzle('2026-01-01').number, dailyPuzzle('2028-03-01').number], [1, 791]);
    for (const typed of [
      ' 2026-3-2',
      '2026/03/02',
      '2026.03.02',
      '2026\u201303\u201302',
      '\uff12\uff10\uff12\uff16-03-02',
    ])
      assert.deepEqual(dailyPuzzle(typed), dailyPuzzle('2026-03-02'));
  });

  it('refuse what is no date, or too early', () => {
    assert.throws(() => dailyPuzzle('2025-12-31'), /before the first puzzle/);
    for (const bad of ['2026-02-30', '2026-13-01', '01/02/2026', '', undefined])
      assert.throws(() => dailyPuzzle(bad), /date cannot be .* with the year first/);
  });
});

describe('the levels', () => {
  it('rise from par 1 to par 12, and all differ', () => {
    const pars = levels.map(({ par }) => par);
    assert.deepEqual([pars[0], pars.at(-1), pars], [1, 12, [...pars].sort((a, b) => a - b)]);
    assert.equal(new Set(levels.map(asText)).size, 60);
  });

  it('have the par that a plain search finds', () => {
    for (const { position, par } of levels.filter((_, index) => index < 20 || index % 8 === 3))
      assert.equal(plainPar(position), par);
  });
});
