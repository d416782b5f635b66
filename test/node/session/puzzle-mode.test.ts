import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { withChecksum } from '../../../src/engine/envelope.js';
import { NO_PROGRESS } from '../../../src/progress/progress.js';
import { mergePuzzleResults } from '../../../src/progress/puzzle-results.js';
import { solve } from '../../../src/puzzles/index.js';
import { puzzleStatsOf, starsFor } from '../../../src/session/puzzle-mode.js';
import { readProgress, writeProgress } from '../../../src/storage/format.js';
import { check } from '../../support/games.js';
import { entriesIn, origin } from '../../support/widgets.js';

const LONG = { level: 55 };
const solveIn = (widget) => (solve(widget.state.board).forEach(widget.move), widget);
const starsIn = (widget) =>
  Object.entries(widget.session.stats.puzzles).map(([id, { stars }]) => `${id}: ${stars}`);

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
      isBegunOnItsDay: fc.boolean(),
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
          isBegunOnItsDay: list.some((one) => one.isBegunOnItsDay),
          isHinted: list.some((one) => one.isHinted),
        };
        for (const order of [list, [...list, ...list].reverse()]) {
          const stored = readProgress(writeProgress({ ...NO_PROGRESS, puzzles: mergeAll(order) })).puzzles;
          assert.deepEqual(stored.get('2026-01-01'), { moves, par: 5, stars, migrated: undefined, ...marks });
        }
      }),
    );
  });

  it('make a streak only of dates that were solved on their day', () => {
    const results = new Map(
      [1, 2, 3, 4, 5, 6].map((day) => [`2026-03-0${day}`, { stars: 1, isOnItsDay: day !== 4 }]),
    );
    const streaks = ['06', '07', '08'].map((day) => puzzleStatsOf(results, `2026-03-${day}`).streak);
    assert.deepEqual([streaks, puzzleStatsOf(results, '2026-03-08').bestStreak], [[2, 2, 0], 3]);
  });

  it('are put back when another tab has written over them', () => {
    const [site, other] = [origin(), origin()];
    const mine = solveIn(site.open({ level: 1 })).save();
    solveIn(other.open({ level: 2 })).save();
    const [key] = site.keys('results');
    site.items.set(key, other.items.get(key));
    mine.store.sync();
    mine.save();
    assert.deepEqual(starsIn(site.open(LONG)), ['1: 3', '2: 3']);
  });

  it('wait for consent and for room, and then merge', () => {
    const site = origin();
    solveIn(site.open({ level: 1 })).save();
    const widget = site.open({ level: 2 }, undefined, { storage: undefined, page: undefined });
    solveIn(widget).setRules(LONG);
    assert.deepEqual([starsIn(widget.play(2).save()), starsIn(site.open(LONG))], [['2: 3'], ['1: 3']]);
    site.full = true;
    widget.setSaving(true);
    assert.equal(widget.save().session.snapshot.saveFailing, true);
    site.full = false;
    widget.save();
    assert.deepEqual([starsIn(site.open(LONG)), site.open(LONG).state.moves], [['1: 3', '2: 3'], 2]);
  });

  it('are refused if they are damaged', () => {
    for (const rows of [
      '[["1",5,5,4,0]]',
      '[["__proto__",5,5,3,0]]',
      '[["1",5,5,3,1]]',
      '[["2026-99-01",5,5,3,1]]',
      '{}',
    ])
      assert.throws(() => readProgress(withChecksum(`s3-{"puzzles":${rows}}`)), /damaged/);
  });

  it('are imported and exported by a widget that plays no puzzles', async () => {
    const [classic, device] = [origin().open(), origin().open(LONG)];
    await classic.importProgress(solveIn(origin().open({ level: 1 })).exportProgress());
    await device.importProgress(classic.exportProgress());
    assert.deepEqual(starsIn(device), ['1: 3']);
  });
});

describe('a begun puzzle', () => {
  it('goes from tab to tab', () => {
    const site = origin();
    const [first, second] = [site.open(LONG), site.open(LONG)];
    first.play(8).save();
    second.play(1).save();
    assert.equal(site.open(LONG).state.moves, 9);
  });

  it('leaves the board of a tab with another puzzle alone', () => {
    const site = origin();
    const other = site.open({ level: 54 }).play(2).save();
    site.open(LONG).play(5).save();
    assert.deepEqual([other.play(1).state.moves, other.state.puzzle.id], [3, '54']);
  });

  it('is in exported progress, with its undo', async () => {
    const [phone, desk] = [origin().open(LONG).play(3), origin().open(LONG)];
    await desk.importProgress(phone.exportProgress());
    assert.deepEqual([desk.state, desk.session.undo()], [phone.state, true]);
  });

  it('is deleted by Start again, and an older export does not bring it back', async () => {
    const widget = origin().open(LONG).play(3);
    const file = widget.exportProgress();
    widget.session.newGame();
    await widget.importProgress(file);
    assert.deepEqual([widget.state.moves, widget.progress.games.length], [0, 1]);
  });

  it("costs no whole game its save, and is never among the player's finished games", () => {
    const site = origin();
    for (let post = 0; post < 50; post++)
      site
        .open({ seed: `${post}` })
        .play(1)
        .save();
    const widget = solveIn(site.open({ level: 1 })).save();
    site.open(LONG).play(5).save();
    const finished = [...entriesIn(widget.exportProgress()).values()].flatMap((entry) => entry.finished);
    assert.deepEqual([site.keys('current').length, finished], [52, []]);
  });
});

describe('a solved puzzle', () => {
  it('opens to be played again, and keeps its stars', () => {
    const site = origin();
    assert.equal(solveIn(site.open({ level: 2 })).save().state.puzzle.stars, 3);
    const widget = site.open({ level: 2 });
    assert.deepEqual([widget.state.moves, widget.state.puzzle.stars, starsIn(widget)], [0, 0, ['2: 3']]);
  });
});
