import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'node:test';
import fc from 'fast-check';
import { check } from '../../support/games.js';
import { origin } from '../../support/widgets.js';

const TINY = { size: 2, target: 'none' };
const { TZ = 'UTC' } = process.env;
const travelTo = (zone) => (process.env.TZ = zone);
afterEach(() => travelTo(TZ));

function streakAfter(times, setup = {}) {
  const site = origin();
  const widget = site.open(TINY);
  widget.use(setup);
  for (const time of times) {
    site.now = Date.parse(time);
    widget.play(500).session.newGame();
  }
  return widget.session.stats.streak;
}

describe('the date of a game', () => {
  const MONDAY_NOON_AND_TUESDAY_EVENING = ['2030-01-07T12:00-08:00', '2030-01-08T19:00-08:00'];

  it("is the visitor's own, unless the page sets a zone", () => {
    travelTo('America/Los_Angeles');
    assert.equal(streakAfter(MONDAY_NOON_AND_TUESDAY_EVENING), 2);
    assert.equal(streakAfter(MONDAY_NOON_AND_TUESDAY_EVENING, { timeZone: 'UTC' }), 1);
  });

  it('is that of UTC for a daily game', () => {
    travelTo('America/Los_Angeles');
    const site = origin();
    site.now = Date.parse('2030-01-08T19:00-08:00');
    assert.equal(site.open({ seed: 'daily' }).state.rules.seed, '2030-01-09');
  });

  it("follows the device into another zone under 'local'", () => {
    travelTo('Europe/London');
    const widget = origin().open({ seed: 'daily' });
    widget.use({ timeZone: 'local' });
    assert.equal(widget.state.rules.seed, '2030-01-01');
    travelTo('Pacific/Auckland');
    widget.session.followDate();
    assert.equal(widget.state.rules.seed, '2030-01-02');
  });
});

it('whatever is stored can be read again, whatever the clock and the zone', () => {
  const times = fc.oneof(
    fc.constantFrom(0, -1, 8.6e15),
    fc.integer({ min: -1e11, max: 1e11 }),
    fc.maxSafeNat().map((time) => time % 8e15),
  );
  const zones = fc.constantFrom('America/New_York', 'Pacific/Kiritimati', 'local', 'UTC');
  travelTo('America/New_York');
  check(
    fc.property(times, zones, fc.constantFrom('daily', ''), (now, timeZone, seed) => {
      const site = Object.assign(origin(), { now });
      const widget = site.open({ ...TINY, seed }, undefined, { timeZone });
      widget.session.clearBest();
      const { best } = widget.play(500).save().state;
      const { stats, state } = site.open({ ...TINY, seed }, undefined, { timeZone }).session;
      assert.deepEqual([site.warnings, stats.played, stats.streak, state.best], [[], 1, 1, best]);
    }),
    80,
  );
});
