import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Game } from '../../../src/engine/index.js';
import { autoplay, keptMoves, leave, origin, retry } from '../../support/widgets.js';

/** The score is the sum of the board, and so grows with every move. */
const RULES = { size: 8, target: 'none', scoring: 'sum', spawnRatio: '1:0' };

/** Ends games of these lengths, and starts a new one after each. */
function finish(widget, lengths) {
  for (const moves of lengths) {
    widget.play(moves).session.end();
    widget.session.newGame();
  }
  return widget;
}

const finishedMoves = ({ finishedGames }) => finishedGames.map(({ code }) => Game.import(code).state.moves);

describe('finished games', () => {
  it('are the five latest and the ten best, whole, after a reload and on another device', async () => {
    const site = origin();
    const best = [21, 22, 23, 24, 25, 26, 27, 28, 29, 30];
    const widget = finish(site.open(RULES), [20, ...best, 1, 2, 3, 4, 5, 6]).save();
    const device = origin().open(RULES);
    await device.importProgress(widget.exportProgress());
    for (const each of [widget, site.open(RULES), device])
      assert.deepEqual(finishedMoves(each), [6, 5, 4, 3, 2, ...best.toReversed()]);
  });

  it('have their date, score and top tile', () => {
    const widget = origin()
      .open({ ...RULES, seed: 'daily' })
      .play(30);
    widget.session.end();
    const [{ date, score, tile }] = widget.finishedGames;
    assert.deepEqual([date, score, tile], ['2030-01-01', widget.state.score, widget.state.topTile]);
  });

  it('include no copy and no game without a move, and outlast a retry that is played to its end', () => {
    const widget = origin().open(RULES).play(20);
    widget.session.end();
    retry(widget, 10).play(30).session.end();
    widget.session.newGame();
    autoplay(widget, 40).session.end();
    widget.session.newGame();
    assert.deepEqual(finishedMoves(finish(widget, [0])), [20]);
  });

  it('let no edited game push out one of the best', () => {
    const widget = finish(origin().open(RULES), [11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
    widget.session.edit(widget.state.board.map((row, at) => (at ? row : row.map(() => 4096))));
    finish(widget, [9, 1, 2, 3, 4, 5]);
    assert.deepEqual(finishedMoves(widget), [5, 4, 3, 2, 1, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11]);
  });

  it('list a game once, and not while its ending is undone', () => {
    const widget = origin().open({ size: 2, target: 'none' }).play(500);
    widget.session.undo();
    assert.deepEqual(widget.finishedGames, []);
    assert.equal(widget.play(500).finishedGames.length, 1);
  });

  it('belong to one storage key and one rule set', () => {
    const widget = finish(origin().open(RULES), [5]);
    const counts = [{ storageKey: 'bob' }, { storageKey: 'key', rules: {} }, { rules: RULES }].map(
      (changes) => {
        widget.use(changes);
        return widget.finishedGames.length;
      },
    );
    assert.deepEqual(counts, [0, 0, 1]);
  });

  it('make room for an unfinished game in full storage, the lowest score first', () => {
    const site = origin();
    const widget = finish(site.open(RULES), [30, 10, 20, 40, 50, 60]).save();
    site.quota = site.length;
    leave(widget, [7]).play(3).save();
    const later = site.open(RULES);
    const left = finishedMoves(later);
    assert.deepEqual(
      [later.state.moves, keptMoves(later), widget.session.snapshot.saveFailing],
      [3, [7], false],
    );
    assert.ok(left.includes(60) && !left.includes(10), `${left}`);
  });

  it('stay where deleting all of them would not help', () => {
    for (const fill of [(site) => (site.full = true), (site) => (site.quota = site.length)]) {
      const site = origin();
      const widget = finish(site.open(RULES), [3]).save();
      fill(site);
      leave(widget, [4, 5, 6, 7]).save();
      assert.deepEqual([widget.session.snapshot.saveFailing, finishedMoves(site.open(RULES))], [true, [3]]);
    }
  });

  it('are deleted before any unfinished game where the saves outgrow their limit', () => {
    const site = origin();
    finish(site.open(RULES), [10]).save();
    site.open({ seed: 'begun' }).play(1).save();
    const [key] = site.keys('finished');
    const text = site.items.get(key);
    for (let copy = 0; copy < 21; copy++) site.items.set(`${key} ${copy}`.padEnd(50_000), text);
    const before = site.keys('finished').length;
    site.open({ seed: 'one more' }).play(1).save();
    assert.ok(site.keys('finished').length < before && site.length < 1_010_000);
    assert.equal(site.open({ seed: 'begun' }).state.moves, 1);
  });
});
