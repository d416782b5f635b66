import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { entryOf, HUNDRED_MOVES, play } from './games.js';

const HOUR = 3_600_000;

async function open(test, options) {
  const server = await createServer({ database: ':memory:', contests: [HUNDRED_MOVES], ...options });
  test.after(() => server.close());
  return {
    get: async (query = '') => (await server.inject(`/api/scores${query}`)).json(),
    async post(seed, name) {
      const payload = entryOf(play({ seed }), name);
      const { error, date } = (await server.inject({ method: 'POST', url: '/api/scores', payload })).json();
      return error ?? date;
    },
  };
}

const summary = ({ date, closed, entries }) => [date, closed, entries.map(({ name }) => name)];

// The clocks change at that midnight in Santiago, and on the day before it in Berlin.
for (const [timeZone, midnight, older, yesterday, today] of [
  ['UTC', '2031-01-01T00:00Z', '2030-12-30', '2030-12-31', '2031-01-01'],
  ['Asia/Kolkata', '2030-05-17T18:30Z', '2030-05-16', '2030-05-17', '2030-05-18'],
  ['Europe/Berlin', '2024-03-31T22:00Z', '2024-03-30', '2024-03-31', '2024-04-01'],
  ['America/Santiago', '2024-09-08T04:00Z', '2024-09-06', '2024-09-07', '2024-09-08'],
]) {
  it(`takes yesterday's game into yesterday's list for an hour after midnight in ${timeZone}`, async (test) => {
    let time = Date.parse(midnight) - 1;
    const { get, post } = await open(test, { timeZone, now: () => time });
    assert.deepEqual([await post(yesterday, 'Early'), await post(today, 'Ann')], [yesterday, 'other-date']);

    time += 1;
    assert.deepEqual([await post(today, 'Ann'), await post(older, 'Bob')], [today, 'other-date']);

    time += HOUR - 1;
    assert.equal(await post(yesterday, 'Late'), yesterday);
    assert.deepEqual(summary(await get()), [today, false, ['Ann']]);
    assert.deepEqual(summary(await get(`?date=${yesterday}`)), [yesterday, false, ['Early', 'Late']]);

    time += 1;
    assert.equal(await post(yesterday, 'Too late'), 'other-date');
    assert.deepEqual(summary(await get(`?date=${yesterday}`)), [yesterday, true, ['Early', 'Late']]);
  });
}

it('refuses a date that is not one', async (test) => {
  const { get } = await open(test, {});
  for (const date of [
    '',
    'today',
    '2030-02-30',
    '2030-5-17',
    '2030-05-17T00:00Z',
    '2030-05-17&date=2030-05-17',
  ])
    assert.equal((await get(`?date=${date}`)).error, 'bad-request', date);
});

it('writes the same date on a Node that has only English locale data', async (test) => {
  const { DateTimeFormat } = Intl;
  test.mock.method(Intl, 'DateTimeFormat', function (locale, options) {
    return new DateTimeFormat('en-US', options);
  });
  // The engine keeps a zone's format, so no other test here uses this zone.
  const { get } = await open(test, { timeZone: 'Asia/Tokyo', now: () => Date.parse('2030-05-17T20:00Z') });
  assert.equal((await get()).date, '2030-05-18');
});
