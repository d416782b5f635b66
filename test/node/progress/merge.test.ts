import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { withCurrent } from '../../../src/progress/game-list.js';
import { mergeProgress, NO_PROGRESS } from '../../../src/progress/progress.js';
import { clearRecords, NO_RECORDS, raiseRecords } from '../../../src/progress/records.js';
import { isUnfinished, savedGameOf } from '../../../src/progress/saved-game.js';
import { covers, touch } from '../../../src/progress/versions.js';
import { readProgress, writeProgress } from '../../../src/storage/format.js';
import { check } from '../../support/games.js';
import { seedChance } from '../session/model-chance.js';

function copyOf(progress) {
  const text = writeProgress(progress);
  return text ? readProgress(text) : NO_PROGRESS;
}

/** Plays on in a copy, as another device would. Each sitting is in a new game or in one of the list. */
function playOn(start, sittings) {
  let progress = copyOf(start);
  for (const { pick, moves, time } of sittings) {
    const chosen = progress.games[pick] ?? savedGameOf(new GameModel(resolveRules({ size: 3 })));
    progress = { ...progress, ...withCurrent(progress, chosen, time) };
    const [game] = progress.games;
    for (const direction of moves) game.model.move(direction);
    touch(game, game.touchedAt);
    const { score, topTile: tile, won } = game.model;
    progress.records = raiseRecords(progress.records, score, tile, time);
    progress.results = new Map(progress.results).set(game.id, { date: '2030-01-01', tile, won });
  }
  return progress;
}

// Few times, so that they are often equal, or out of order.
const sittings = fc.array(
  fc.record({ pick: fc.nat(3), moves: fc.array(fc.nat(3), { maxLength: 6 }), time: fc.nat(6) }),
  { maxLength: 6 },
);

/** Runs a check on pairs of accounts that have a past in common. */
function forPairs(test, checkPair) {
  const restartChance = seedChance(test);
  const property = fc.property(sittings, sittings, sittings, (shared, here, there) => {
    restartChance();
    const past = playOn(NO_PROGRESS, shared);
    const [a, b] = [playOn(past, here), playOn(past, there)];
    checkPair(a, b, mergeProgress(a, b));
  });
  check(property, 200);
}

const positionsIn = ({ games }) => games.map(({ id, model }) => `${id} ${model.log.join('')}`);

describe('the merge', () => {
  it('changes nothing when either side comes again', (t) =>
    forPairs(t, (a, b, merged) => {
      for (const side of [a, b, merged])
        assert.deepEqual(writeProgress(mergeProgress(merged, copyOf(side))), writeProgress(merged));
    }));

  it('gives the same games, whichever side comes first', (t) =>
    forPairs(t, (a, b, merged) => assert.deepEqual(positionsIn(mergeProgress(b, a)), positionsIn(merged))));

  it('loses an unfinished game only to its ending, or to a full list of longer ones', (t) =>
    forPairs(t, (a, b, { games, tombstones }) => {
      const owed = [...a.games, ...b.games].filter((game) => isUnfinished(game) && !covers(tombstones, game));
      for (const { id, model } of owed) {
        if (games.some((game) => game.id === id && game.model.continues(model))) continue;
        assert.equal(games.length, 12);
        assert.ok(games.slice(2).every((game) => game.model.moves >= model.moves));
      }
    }));

  it('loses no record and no result', (t) =>
    forPairs(t, (a, b, { records, results }) => {
      for (const field of ['score', 'tile'])
        assert.equal(records[field], Math.max(a.records[field], b.records[field]));
      assert.equal(results.size, new Set([...a.results.keys(), ...b.results.keys()]).size);
      for (const [id, { tile }] of [...a.results, ...b.results]) assert.ok(results.get(id).tile >= tile);
    }));

  it('brings back no record that was cleared since, whatever the clock says', () =>
    check(
      fc.property(fc.nat(9), fc.nat(9), fc.nat(9), (setAt, clearedAt, setAgainAt) => {
        const old = raiseRecords(NO_RECORDS, 900, 64, setAt);
        const anew = raiseRecords(clearRecords(old, clearedAt), 4, 4, setAgainAt);
        const [a, b] = [old, anew].map((records) => copyOf({ ...NO_PROGRESS, records }));
        assert.deepEqual([mergeProgress(a, b).records.score, mergeProgress(b, a).records.score], [4, 4]);
      }),
    ));
});
