import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { makePlayer } from '../../../src/ai/player.js';
import { dateAt, nextDateAt, timeZoneParser } from '../../../src/engine/dates.js';
import { fromBase64Url, withChecksum, toBase64Url } from '../../../src/engine/envelope.js';
import { Game } from '../../../src/engine/index.js';
import { parse } from '../../../src/engine/values.js';
import { act, actions, asRecorded, check, cycle, fixture, played, ruleSets } from '../../support/games.js';

const forge = (code, change) =>
  withChecksum(code.slice(0, 3) + toBase64Url(change(fromBase64Url(code.slice(3, -8)))));

describe('limits', () => {
  it('end the game after its last move, which an undo takes back', () => {
    const game = played({ maxMoves: '10 moves', seed: 'a' }, 20);
    assert.deepEqual([game.state.moves, game.state.status, game.state.ending], [10, 'over', 'moves']);
    assert.deepEqual([game.undo(), game.state.status, game.state.ending], [true, 'playing', null]);
  });

  it('count undos, also in a code', () => {
    const game = played({ maxUndos: 2, seed: 'a' }, 5);
    game.undo();
    const copy = Game.import(game.export());
    assert.deepEqual(
      [copy.state.undosLeft, copy.undo(), copy.undo(), copy.state.undosLeft],
      [1, true, false, 0],
    );
    assert.equal(played({ maxUndos: 0 }, 3).undo(), false);
  });

  for (const [ending, rules] of [
    ['stuck', { position: '4 4/16 32', spawnRatio: '1:0', target: 8, afterWin: 'stop', maxMoves: 1 }],
    ['win', { position: '4 4 0/0 0 0/0 0 0', target: 8, afterWin: 'stop', maxMoves: 1 }],
    ['moves', { position: '4 4 0/0 0 0/0 0 0', target: 8, maxMoves: 1 }],
  ]) {
    it(`give "${ending}" as the first of several causes`, () => {
      const game = new Game(rules);
      game.move('left');
      assert.deepEqual([game.state.ending, game.end()], [ending, false]);
    });
  }

  it('refuse a bad value by name', () => {
    for (const rules of [{ maxMoves: 0 }, { maxMoves: 1_000_001 }, { maxUndos: -1 }, { maxUndos: 'few' }]) {
      assert.throws(() => new Game(rules), /max(Moves|Undos) cannot be/);
    }
  });
});

describe('a game that was ended', () => {
  it('is revived by nothing', () => {
    const game = played({ seed: 'a' }, 5);
    assert.deepEqual([game.end(), game.end(), game.undo()], [true, false, false]);
    game.setBoard(game.state.board);
    game.keepPlaying();
    for (const { state } of [cycle(game, 1), Game.import(game.export())]) {
      assert.deepEqual([state.status, state.ending, state.moves], ['over', 'host', 5]);
    }
  });
});

describe('g2 codes', () => {
  it('are written only for a limit or an ending, and give the same game back', () => {
    const limit = (lowest) => fc.oneof(fc.constant('none'), fc.integer({ min: lowest, max: 40 }));
    check(
      fc.property(
        ruleSets,
        limit(1),
        limit(0),
        actions,
        fc.boolean(),
        (rules, maxMoves, maxUndos, steps, ends) => {
          const game = new Game({ ...rules, maxMoves, maxUndos });
          for (const step of steps) act(game, step);
          const isPlain = !(ends && game.end()) && maxMoves === 'none' && maxUndos === 'none';
          assert.equal(game.export().slice(0, 3), isPlain ? 'g1-' : 'g2-');
          assert.deepEqual(Game.import(game.export()).state, game.state);
        },
      ),
    );
  });

  it('of the first release that had them open as they did', () => {
    for (const { code, state } of fixture('codes-v2.json')) {
      assert.deepEqual(
        [asRecorded(Game.import(code).state, state), Game.import(code).export()],
        [state, code],
      );
    }
  });

  it('are refused if they break their own limits', () => {
    const game = played({ maxMoves: 20, maxUndos: 3, seed: 'a' }, 20);
    game.undo();
    const code = game.export();
    assert.throws(
      () => Game.import(forge(code, (text) => text.replace('20,3]', '10,3]'))),
      /move 11 is illegal/,
    );
    assert.throws(
      () => Game.import(forge(code, (text) => text.replace('20,3]', '20,0]'))),
      /undos cannot be "1"/,
    );
  });

  it('are refused at once when a server caps their moves', () => {
    const code = played({ seed: 'a' }, 30).export();
    assert.equal(Game.import(code, { maxMoves: 30 }).state.moves, 30);
    assert.throws(() => Game.import(code, { maxMoves: 29 }), /30 moves, and maxMoves is 29/);
  });
});

describe('dates', () => {
  for (const [zone, time, date, next] of [
    ['UTC', '2030-01-01T23:59:59.999Z', '2030-01-01', '2030-01-02T00:00:00Z'],
    ['America/Los_Angeles', '2030-01-02T01:00:00Z', '2030-01-01', '2030-01-02T08:00:00Z'],
    // Days of 23 and of 25 hours, and one that has no midnight.
    ['Europe/Berlin', '2026-03-28T23:00:00Z', '2026-03-29', '2026-03-29T22:00:00Z'],
    ['Europe/Berlin', '2026-10-24T22:00:00Z', '2026-10-25', '2026-10-25T23:00:00Z'],
    ['America/Santiago', '2024-09-07T12:00:00Z', '2024-09-07', '2024-09-08T04:00:00Z'],
    ['Asia/Kathmandu', '2030-01-01T18:14:00Z', '2030-01-01', '2030-01-01T18:15:00Z'],
  ]) {
    it(`are ${date} at ${time} in ${zone}, until ${next}`, () => {
      assert.deepEqual(
        [dateAt(Date.parse(time), zone), nextDateAt(Date.parse(time), zone)],
        [date, Date.parse(next)],
      );
    });
  }

  it('take a zone as people type it, and refuse what is none', () => {
    for (const typed of ['america/new_york', ' America / New York ', '“America/New_York”']) {
      assert.equal(parse('time-zone', timeZoneParser, typed), 'America/New_York');
    }
    for (const typed of ['Mars/Olympus', '+02:00', 'Berlin']) {
      assert.throws(() => parse('time-zone', timeZoneParser, typed), /IANA name/);
    }
  });
});

describe('the AI under max-moves', () => {
  it('takes the most points with its last move', () => {
    const player = makePlayer({ size: 4, spawnRatio: '9:1', target: 2048 }, { depth: 2 });
    const board = [
      [0, 0, 0, 2],
      [64, 0, 0, 4],
      [64, 4, 4, 2],
      [2, 16, 8, 8],
    ];
    assert.match(player.bestMove(board, 5, 1), /up|down/);
  });

  it('scores more in its last moves than if it did not know', () => {
    const player = makePlayer({ size: 4, spawnRatio: '9:1', target: 2048 }, { depth: 1 });
    const total = (knows) => {
      let sum = 0;
      for (let seed = 0; seed < 60; seed++) {
        const game = new Game({ seed, maxMoves: 40 });
        for (let left = 40; left > 0; left--)
          game.move(player.bestMove(game.state.board, 5, knows ? left : undefined));
        sum += game.state.score;
      }
      return sum;
    };
    assert.ok(total(true) > total(false));
  });
});
