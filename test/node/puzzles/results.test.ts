import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { seal } from '../../../src/engine/envelope.js';
import { mergePuzzleResults, puzzleStatsOf, starsFor } from '../../../src/progress/puzzle-results.js';
import { PUZZLE_RESULTS_FORMAT } from '../../../src/storage/formats/puzzles.js';
import { PuzzleBook } from '../../../src/storage/puzzle-book.js';
import { check, fixture } from '../../support/games.js';
import { origin } from '../../support/widgets.js';

const bookIn = (site, saves = () => true) => {
  const { raw } = site.open().storage;
  return new PuzzleBook('key', () => (saves() ? raw : undefined));
};
const solved = (stars, moves, more = {}) => ({ stars, moves, par: 5, ...more });

describe("a puzzle's results", () => {
  it('have three stars at par, two within two moves, and at most two after a hint', () => {
    const starsOf = (isHinted) => [5, 6, 7, 8].map((moves) => starsFor(moves, 5, isHinted));
    assert.deepEqual([starsOf(false), starsOf(true)].map(String), ['3,2,2,1', '2,2,2,1']);
  });

  it('merge alike in any order, and never lose a star or a mark', () => {
    const result = fc.record({
      stars: fc.integer({ min: 1, max: 3 }),
      moves: fc.integer({ min: 5, max: 9 }),
      par: fc.constant(5),
      isOnItsDay: fc.boolean(),
      isHinted: fc.boolean(),
    });
    const mergeAll = (list) =>
      list.map((one) => new Map([['2026-01-01', one]])).reduce((a, b) => mergePuzzleResults(a, b));
    check(
      fc.property(fc.array(result, { minLength: 1, maxLength: 5 }), (list) => {
        const stars = Math.max(...list.map((one) => one.stars));
        const moves = Math.min(...list.filter((one) => one.stars === stars).map((one) => one.moves));
        const marks = {
          isOnItsDay: list.some((one) => one.isOnItsDay),
          isHinted: list.some((one) => one.isHinted),
        };
        for (const order of [list, [...list, ...list].reverse()]) {
          const stored = PUZZLE_RESULTS_FORMAT.read(PUZZLE_RESULTS_FORMAT.write(mergeAll(order)));
          assert.deepEqual(stored.get('2026-01-01'), { moves, par: 5, stars, ...marks });
        }
      }),
    );
  });

  it('make a streak only of dates that were solved on their day', () => {
    const book = bookIn(origin());
    for (const day of [1, 2, 3, 4, 5, 6])
      book.record(`2026-03-0${day}`, solved(1, 9, { isOnItsDay: day !== 4 }));
    const streaks = ['06', '07', '08'].map((day) => puzzleStatsOf(book.results, `2026-03-${day}`).streak);
    assert.deepEqual([streaks, puzzleStatsOf(book.results, '2026-03-08').bestStreak], [[2, 2, 0], 3]);
  });
});

describe('the book of puzzles', () => {
  it('puts back what another tab has written over', () => {
    const site = origin();
    const [mine, theirs] = [bookIn(site), bookIn(origin())];
    mine.record('1', solved(3, 5));
    theirs.record('2', solved(2, 6));
    site.items.set('game-2048:puzzles:key', theirs.export());
    mine.save();
    assert.deepEqual([...bookIn(site).results.keys()], ['1', '2']);
  });

  it('waits for consent and for room, and then merges', () => {
    const site = origin();
    bookIn(site).record('1', solved(3, 5));
    let hasConsent = false;
    const book = bookIn(site, () => hasConsent);
    book.record('1', solved(1, 9, { isHinted: true }));
    book.keep(['2', '01', [], false]);
    assert.deepEqual([book.resultOf('1').stars, site.items.size, book.isFailing], [1, 1, false]);
    hasConsent = site.full = true;
    book.save();
    assert.equal(book.isFailing, true);
    site.full = false;
    book.save();
    const later = bookIn(site);
    assert.deepEqual(
      [later.resultOf('1').stars, later.resultOf('1').isHinted, later.attemptAt('2')[1]],
      [3, true, '01'],
    );
  });

  it('keeps the latest 20 begun puzzles, and forgets one that was started again', () => {
    const book = bookIn(origin());
    for (let level = 1; level <= 21; level++) book.keep([`${level}`, '0', [], false]);
    book.keep(['21', '', [], false]);
    assert.deepEqual(
      ['1', '2', '20', '21'].map((key) => !!book.attemptAt(key)),
      [false, true, true, false],
    );
  });

  it('puts damaged results aside, and takes none from damaged text', () => {
    const site = origin({ 'game-2048:puzzles:key': 'z1-[["1",5' });
    const book = bookIn(site);
    for (const body of [
      '[["1",5,5,4,0]]',
      '[["__proto__",5,5,3,0]]',
      '[["1",5,5,3,1]]',
      '[["2026-99-01",5,5,3,1]]',
      '{}',
    ])
      assert.throws(() => book.import(seal(`z1-${body}`)), /damaged/);
    assert.deepEqual([book.results.size, site.keys('aside').length], [0, 1]);
  });

  it('opens the samples of z1 and a1 whole', () => {
    const { items, results, attempts } = fixture('puzzle-progress-v1.json');
    const book = bookIn(origin(items));
    assert.deepEqual(Object.fromEntries(book.results), results);
    assert.deepEqual(
      attempts.map(([key]) => book.attemptAt(key)),
      attempts,
    );
  });
});
