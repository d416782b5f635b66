import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { writeCode } from '../../../src/engine/code.js';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { DIRECTIONS } from '../../support/games.js';
import { origin } from '../../support/widgets.js';

const DAY = 24 * 3600_000;
const TINY = { size: 2, target: 'none', seed: 'twice' };
const NO_STATS = { played: 0, won: 0, topTiles: {}, streak: 0, bestStreak: 0, puzzles: {} };

const ASSISTED = {
  edited: ({ session }) => session.edit(session.state.board),
  autoplayed: ({ session }) => DIRECTIONS.some((direction) => session.move(direction, 'autoplay')),
  imported: ({ session }) => session.import(new GameModel(resolveRules(TINY))),
};

/** Plays to the end, and gives what the event and the message say of the record. */
function finish(widget) {
  const claims = [];
  widget.store.events.subscribe(({ type, detail }) => type === 'gameover' && claims.push(detail.newBest));
  widget.play(1000);
  return [...claims, widget.session.snapshot.verdict];
}

describe('the verdict on a record', () => {
  it('is that it was set, also after a reload', () => {
    const site = origin();
    const widget = site.open(TINY);
    assert.deepEqual(finish(widget), [true, 'set']);
    widget.save();
    assert.equal(site.open(TINY).session.snapshot.verdict, 'set');
  });

  for (const [kind, assist] of Object.entries(ASSISTED)) {
    it(`claims none for a game that was ${kind} after its first merge`, () => {
      const widget = origin().open({ seed: 'a' }).play(6);
      assert.ok(widget.state.best > 0);
      assist(widget);
      assert.deepEqual(finish(widget), [false, kind === 'imported' ? kind : 'assisted']);
    });
  }

  it('claims none for a game that only equals the best', () => {
    const widget = origin().open(TINY).play(500);
    widget.session.newGame();
    assert.deepEqual(finish(widget), [false, 'lower']);
  });

  it('claims none once the best score was undone', () => {
    const widget = origin().open({ seed: 'a' }).play(30);
    for (let undos = 0; undos < 20; undos++) widget.session.undo();
    assert.equal(widget.session.snapshot.verdict, 'undone');
  });

  it('claims none once the best is cleared', () => {
    const { session } = origin().open(TINY).play(500);
    session.clearBest();
    assert.equal(session.snapshot.verdict, 'cleared');
  });
});

describe('a best score', () => {
  it('that is set after all storage was cleared survives a tab that cleared the one before', () => {
    const site = origin();
    const first = site.open({ seed: 'a' }).play(20).save();
    first.session.clearBest();
    first.save();
    site.items.clear();
    const { best } = site.open({ seed: 'a' }).play(10).save().state;
    first.session.sync();
    first.save();
    assert.ok(best > 0);
    assert.deepEqual([first.state.best, site.open({ seed: 'a' }).state.best], [best, best]);
  });
});

describe('an imported score of 2^53 - 1', () => {
  it('leaves the save readable after a merge and an edit', () => {
    const site = origin();
    const widget = site.open().play(10);
    const rules = resolveRules({ size: 2, seed: 'rich' });
    const start = new GameModel(rules).checkpoint(false);
    const rich = { ...start, edited: true, score: Number.MAX_SAFE_INTEGER, cells: [2, 2, 0, 0] };
    const history = { log: [], checkpoints: [start, rich], assists: ['edit'], halted: false };
    widget.session.import(new GameModel(rules, history));
    assert.ok(widget.move('left'));
    widget.session.edit(widget.state.board);
    assert.match(writeCode(widget.save().session.game), /^g1-/);
    const { state, snapshot } = site.open().session;
    assert.deepEqual([state, snapshot.resumeTarget.moves, site.warnings], [widget.state, 10, []]);
  });
});

describe('statistics', () => {
  it('count a game once, however often it ends, for its own rule set', () => {
    const site = origin();
    const widget = site.open(TINY).play(1);
    assert.deepEqual(widget.session.stats, NO_STATS);
    widget.play(500).save().session.undo();
    widget.play(500).save().session.clearBest();
    const stats = {
      played: 1,
      won: 0,
      topTiles: { [widget.state.topTile]: 1 },
      streak: 1,
      bestStreak: 1,
      puzzles: {},
    };
    assert.deepEqual([site.open(TINY).session.stats, site.open().session.stats], [stats, NO_STATS]);
  });

  it('count a game from its win, and follow it as it goes on', () => {
    const widget = origin().open({ target: 8, seed: 'a' }).play(50).save();
    const stats = { played: 1, won: 1, topTiles: { 8: 1 }, streak: 1, bestStreak: 1, puzzles: {} };
    assert.deepEqual(widget.session.stats, stats);
    widget.session.keepPlaying();
    const { topTile } = widget.play(50).save().state;
    assert.ok(topTile > 8);
    assert.deepEqual(widget.session.stats, { ...stats, topTiles: { [topTile]: 1 } });
  });

  for (const [kind, assist] of Object.entries(ASSISTED)) {
    it(`leave out a game that was ${kind}`, () => {
      const widget = origin().open(TINY);
      assist(widget);
      assert.deepEqual([widget.play(500).state.status, widget.session.stats], ['over', NO_STATS]);
    });
  }

  it('count consecutive dates, up to today or yesterday', () => {
    const site = origin();
    const widget = site.open(TINY);
    const streaks = [2, 1, 1, 0, 0, 1].map((games) => {
      site.now += DAY;
      for (let game = 0; game < games; game++) widget.play(500).session.newGame();
      return widget.session.stats.streak;
    });
    assert.deepEqual([streaks, widget.session.stats.bestStreak], [[1, 2, 3, 3, 0, 1], 3]);
  });

  it('count a daily game for its own date', () => {
    const site = origin();
    const widget = site.open({ ...TINY, seed: 'daily' }).play(1);
    site.now += DAY;
    widget.play(500).session.newGame();
    assert.equal(widget.play(500).session.stats.streak, 2);
  });
});

describe('a long list of results', () => {
  it('counts each game once, though it is saved after every move', () => {
    const site = origin();
    const widget = site.open({ size: 2, target: 8, afterWin: 'continue' });
    const topTiles = {};
    for (let games = 0; games < 700; games++) {
      for (let moves = 0; moves < 40 && widget.state.status !== 'over'; moves++) widget.play(1).save();
      topTiles[widget.state.topTile] = (topTiles[widget.state.topTile] ?? 0) + 1;
      widget.session.newGame();
    }
    const [key] = site.keys('results');
    assert.ok(site.items.get(key).length > 5000);
    assert.deepEqual([widget.session.stats.played, widget.session.stats.topTiles], [700, topTiles]);
  });
});
