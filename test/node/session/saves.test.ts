import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { withChecksum } from '../../../src/engine/envelope.js';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { origin } from '../../support/widgets.js';

const DAY = 24 * 3600_000;
const guest = () => new GameModel(resolveRules({ size: 5, seed: 'guest' }));

describe('saves', () => {
  it('bring back a game with its undo history', () => {
    const site = origin();
    const first = site.open().play(20).save();
    const second = site.open();
    assert.deepEqual([second.state, second.reasons], [first.state, ['load']]);
    for (let undos = 0; undos < 20; undos++) second.session.undo();
    assert.equal(second.state.moves, 0);
  });

  it('bring back a finished game as finished', () => {
    const site = origin();
    site.open({ size: 2, target: 'none' }).play(500).save();
    assert.equal(site.open({ size: 2, target: 'none' }).state.status, 'over');
  });

  it('bring back a win that waits for an answer', () => {
    const site = origin();
    site.open({ target: 8 }).play(50).save();
    assert.equal(site.open({ target: 8 }).state.status, 'won');
  });

  it('are not written for a game that nobody touched', () => {
    const site = origin();
    site.open().detach();
    assert.equal(site.items.size, 0);
  });

  it('are kept for each rule set', () => {
    const widget = origin().open({ difficulty: 7 }).play(10);
    const { state } = widget;
    widget.setRules({ size: 5 });
    assert.deepEqual([widget.state.moves, widget.state.best], [0, 0]);
    widget.setRules({ spawnRatio: '3:1' });
    assert.deepEqual(widget.state, state);
  });

  it('offer the unfinished game back for ten moves, also after a reload', () => {
    const site = origin();
    const widget = site.open().play(10);
    const { state } = widget;
    widget.session.newGame();
    widget.session.newGame();
    widget.save();
    const { session, keptGames: kept } = site.open();
    assert.equal(kept.length, 1);
    session.goBack();
    assert.deepEqual(session.state, state);
    assert.equal(widget.play(9).session.snapshot.resumeTarget.moves, 10);
    const { keptGames } = widget.play(1);
    assert.deepEqual([widget.session.snapshot.resumeTarget, keptGames.length], [undefined, 1]);
  });

  it('change the daily game only at load and at New game', () => {
    const site = origin();
    const yesterday = site.open({ seed: 'daily' }).play(5);
    site.now += DAY;
    assert.equal(yesterday.play(1).save().state.rules.seed, '2030-01-01');
    const today = site.open({ seed: 'daily' });
    assert.deepEqual([today.state.rules.seed, today.reasons], ['2030-01-02', ['new']]);
    assert.equal(today.session.snapshot.resumeTarget.moves, 6);
    assert.equal(today.state.bestTile, yesterday.state.bestTile);
  });

  it("keep an imported game apart from the page's own", () => {
    const site = origin();
    const widget = site.open().play(10);
    const own = widget.state;
    widget.session.import(guest());
    widget.play(50).save();
    const reloaded = site.open();
    assert.deepEqual(
      [reloaded.state.rules.size, reloaded.state.moves, reloaded.state.best],
      [5, 50, own.best],
    );
    reloaded.setRules({ size: 3 });
    reloaded.setRules({});
    assert.deepEqual(reloaded.state, own);
  });

  it('keep both the imported and the own game after New game', () => {
    const widget = origin().open().play(10);
    widget.session.import(guest());
    widget.play(3).session.newGame();
    assert.equal(widget.state.rules.size, 4);
    assert.deepEqual(
      widget.keptGames.map(({ moves }) => moves),
      [3, 10],
    );
  });

  it("give the page's rules a new game when only an imported one is left", () => {
    const site = origin();
    const widget = site.open();
    widget.session.import(guest());
    widget.play(3).session.newGame();
    widget.session.goBack();
    widget.setRules({ size: 3 });
    widget.setRules({});
    assert.deepEqual([widget.state.rules.size, widget.state.moves, site.warnings], [4, 0, []]);
  });

  it('drop the shortest game, and of equals the one played longest ago', () => {
    const site = origin();
    const seeds = [...Array(50).keys(), 0, 50].map(String);
    for (const seed of seeds) site.open({ seed }).play(1).save();
    assert.deepEqual(
      ['0', '1', '2'].map((seed) => site.open({ seed }).state.moves),
      [2, 0, 1],
    );
  });

  it('keep the last 50 of equally long games, and every record', () => {
    const site = origin();
    for (let game = 0; game < 55; game++)
      site
        .open({ seed: `${game}` })
        .play(3)
        .save();
    assert.deepEqual([site.keys('current').length, site.keys('records').length], [50, 55]);
    assert.deepEqual(
      ['4', '5'].map((seed) => site.open({ seed }).state.moves),
      [0, 3],
    );
  });

  for (const [kind, spoil, cause] of [
    ['cut short', (text) => text.slice(0, -20), /cut short/],
    ['edited by hand', (text) => text.replace('"moves":9', '"moves":8'), /altered/],
    [
      'from a later release',
      (text) => withChecksum(text.slice(0, -8).replace('s3-', 's4-')),
      /later release/,
    ],
  ]) {
    it(`that are ${kind} are kept aside untouched`, () => {
      const site = origin();
      const { best } = site.open().play(9).save().state;
      const [key] = site.keys('current');
      const spoiled = spoil(site.items.get(key));
      site.items.set(key, spoiled);
      const widget = site.open();
      assert.deepEqual([widget.reasons, widget.state.best], [['new'], best]);
      widget.play(2).save();
      site.open();
      assert.deepEqual(
        site.keys('aside').map((aside) => site.items.get(aside)),
        [spoiled],
      );
      assert.equal(site.warnings.length, 1);
      assert.match(site.warnings[0], cause);
    });
  }

  it('that are kept aside number at most 20', () => {
    const site = origin();
    const seeds = [...Array(25).keys()].map(String);
    for (const seed of seeds) site.open({ seed }).play(1).save();
    for (const key of site.keys('current')) site.items.set(key, 'damaged');
    for (const seed of seeds) site.open({ seed });
    assert.equal(site.keys('aside').length, 20);
  });

  it('that are damaged stay in place until there is room aside', () => {
    const site = origin();
    site.open().play(3).save();
    const [key] = site.keys('current');
    site.items.set(key, 'precious');
    site.full = true;
    const widget = site.open();
    widget.play(3).save();
    assert.equal(site.items.get(key), 'precious');
    site.full = false;
    widget.save();
    assert.deepEqual([site.items.get(site.keys('aside')[0]), site.open().state.moves], ['precious', 3]);
  });

  it('catch up once full storage has room again', () => {
    const site = origin();
    const widget = site.open().play(3).save();
    site.full = true;
    assert.equal(widget.play(20).save().session.snapshot.saveFailing, true);
    site.full = false;
    assert.equal(widget.play(1).save().session.snapshot.saveFailing, false);
    assert.deepEqual([widget.state.moves, site.open().state], [24, widget.state]);
  });
});
