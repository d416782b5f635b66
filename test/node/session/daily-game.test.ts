import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { asRecorded, fixture } from '../../support/games.js';
import { origin } from '../../support/widgets.js';

const HOUR = 3600_000;
const PUZZLE = { seed: 'daily', maxMoves: 10, maxUndos: 3 };

describe('a daily puzzle', () => {
  it('keeps its limits, and its one attempt, through a reload', () => {
    const site = origin();
    const first = site.open(PUZZLE).play(4);
    first.session.undo();
    first.save();
    assert.equal(site.open(PUZZLE).play(10).save().state.undosLeft, 2);
    assert.deepEqual(
      [site.open(PUZZLE).state.ending, site.open(PUZZLE).session.snapshot.daily.streak],
      ['moves', 1],
    );
  });

  it("gives no second attempt by way of yesterday's game", () => {
    const site = origin();
    site.open(PUZZLE).play(4).save();
    site.now += 24 * HOUR;
    const today = site.open(PUZZLE).play(10);
    today.resume(today.keptGames[0]);
    assert.equal(today.play(1).save().state.rules.seed, '2030-01-01');
    const { rules, moves } = site.open(PUZZLE).state;
    assert.deepEqual([rules.seed, moves], ['2030-01-02', 10]);
  });

  for (const [kind, moves, seed] of [
    ['untouched', 0, '2030-01-02'],
    ['finished', 10, '2030-01-02'],
    ['in progress', 4, '2030-01-01'],
  ]) {
    it(`that is ${kind} at midnight is then the game of ${seed}`, () => {
      const site = origin();
      const widget = site.open(PUZZLE).play(moves);
      site.now += 11 * HOUR;
      widget.session.followDate();
      assert.equal(widget.state.rules.seed, '2030-01-01');
      site.now += HOUR;
      widget.session.followDate();
      assert.equal(widget.state.rules.seed, seed);
    });
  }
});

describe('a game that the page has ended', () => {
  it('counts, stays ended after a reload, and wins over its earlier version', () => {
    const site = origin();
    const widget = site.open().play(5).save();
    const otherTab = site.open();
    widget.session.end();
    widget.save();
    assert.deepEqual(
      [otherTab.move('left'), otherTab.state.ending, site.open().session.stats.played],
      [false, 'host', 1],
    );
  });
});

describe('saves with limits or an ending', () => {
  it('of the first release that had them open as they did', () => {
    const { items, widgets } = fixture('saves-with-limits.json');
    for (const { rules, state } of widgets)
      assert.deepEqual(asRecorded(origin(items).open(rules).state, state), state);
  });
});
