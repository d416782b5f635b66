import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { writeCode } from '../../../src/engine/code.js';
import { withChecksum } from '../../../src/engine/envelope.js';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { savedGameOf } from '../../../src/progress/saved-game.js';
import { readProgress, writeProgress } from '../../../src/storage/format.js';
import { readOldPuzzles, readOldSave } from '../../../src/storage/migrate.js';
import { readSettings } from '../../../src/storage/settings.js';
import { asRecorded, check, fixture } from '../../support/games.js';
import { origin } from '../../support/widgets.js';

const sample = fixture('storage-v1.json');
const site = origin();
site.open().play(20).save();
const save = site.items.get(site.keys('current')[0]);

const writeGame = (model) => writeProgress({ games: [{ ...savedGameOf(model), version: [['a', 1]] }] });
const only = (kind, text) => (asked, reader) => (asked === kind ? reader(text) : undefined);
const oldSave = (kind) => (text) => readOldSave(0, [], only(kind, text));
const oldPuzzles = (kind) => (text) => readOldPuzzles(only(kind, text));

function opensOrIsRefused(read, text) {
  try {
    return read(text);
  } catch (error) {
    assert.equal(error.name, 'FormatError', error.stack);
  }
}

describe('stored formats', () => {
  it('of s3 and x4 open as they did', async () => {
    const { items, exported, widgets } = fixture('storage-v3.json');
    const imported = origin();
    await imported.open().importProgress(exported);
    for (const site of [origin(items), imported]) {
      for (const recorded of widgets) {
        const { state, session, keptGames, finishedGames } = site.open(recorded.rules);
        const kept = keptGames.map(({ moves }) => moves);
        const seen = {
          ...recorded,
          state,
          stats: session.stats,
          kept,
          finished: finishedGames.map(({ code }) => code),
        };
        assert.deepEqual(asRecorded(seen, recorded), recorded);
      }
    }
  });

  it('of version 1 open as they did', () => {
    const site = origin(sample.items);
    for (const { rules, state, offers } of sample.widgets) {
      const widget = site.open(rules);
      const { origin } = widget.state;
      // Release 1 didn't offer the player's own game while an imported one was on the board.
      const kept = offers + Number(origin === 'import');
      assert.deepEqual([asRecorded(widget.state, state), widget.keptGames.length], [state, kept]);
    }
    assert.deepEqual(readSettings(sample.items['game-2048:settings:key']), sample.choices);
    assert.deepEqual(site.warnings, []);
  });

  it('either open or are refused with our own error', () => {
    check(
      fc.property(fc.oneof(fc.json(), fc.string()), (text) => {
        for (const [tag, read] of [
          ['s3-', readProgress],
          ['p1-', readSettings],
          ['s1-', oldSave('game')],
          ['k1-', oldSave('kept')],
          ['m1-', oldSave('more')],
          ['r1-', oldSave('best')],
          ['w1-', oldSave('when')],
          ['t1-', oldSave('stats')],
          ['z1-', oldPuzzles('puzzles')],
          ['a1-', oldPuzzles('attempts')],
        ]) {
          opensOrIsRefused(read, text);
          opensOrIsRefused(read, withChecksum(tag + text));
        }
      }),
    );
  });

  it('give a playable game, whatever one field of a save holds', () => {
    const stored = JSON.parse(save.slice(3, -8));
    const [play] = stored.games;
    const places = [play, play.rules, play.checkpoints[0]].flatMap((owner) =>
      Object.keys(owner).map((key) => [owner, key]),
    );
    check(
      fc.property(fc.nat(places.length - 1), fc.jsonValue(), (index, value) => {
        const [owner, key] = places[index];
        const json = JSON.stringify(stored, function (name, old) {
          return this === owner && name === key ? value : old;
        });
        const match = opensOrIsRefused(readProgress, withChecksum(`s3-${json}`))?.games[0].model;
        if (!match) return;
        match.move(0);
        const { board, score, rules } = match.state;
        assert.ok([score, ...board.flat()].every(Number.isFinite));
        assert.equal(board.flat().length, rules.size ** 2);
      }),
      1500,
    );
  });

  it('refuse a save whose board is not of its size', () => {
    const match = new GameModel(resolveRules({ size: 3 }));
    const text = writeGame(match).slice(0, -8);
    assert.throws(() => readProgress(withChecksum(text.replace('"size":3', '"size":4'))), /damaged/);
  });

  it('refuse a save whose moves are not legal', () => {
    const blocked = save.slice(0, -8).replace(/(?<="log":")[^"]+/, (log) => 'A'.repeat(log.length));
    assert.throws(() => readProgress(withChecksum(blocked)), /damaged/);
  });

  it('keep the board and score of a game past the limit', () => {
    const match = new GameModel(resolveRules({ size: 8, target: 'none', seed: 'endless' }));
    for (let turn = 0; match.moves <= 1_000_000 && turn < 2_000_000; turn++) match.move(turn % 4);
    assert.throws(() => writeCode(match), /too long to export/);
    const [{ model: loaded }] = readProgress(writeGame(match)).games;
    assert.deepEqual(loaded.state, match.state);
    assert.equal(loaded.undo(), false);
    assert.throws(() => writeCode(loaded), /too long to export/);
  });
});
