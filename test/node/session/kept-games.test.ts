import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { keepImport } from '../../../src/session/import.js';
import { autoplay, keptMoves, leave, origin, retry } from '../../support/widgets.js';

/** No game on this board ends within a test. */
const ROOMY = { size: 8, target: 'none' };

function guest(moves) {
  const model = new GameModel(resolveRules({ size: 6, seed: 'guest' }));
  for (let turn = 0; model.moves < moves && turn < 4 * moves; turn++) model.move(turn % 4);
  return model;
}

const TEN_LONG_GAMES = [51, 52, 53, 54, 55, 56, 57, 58, 59, 60];

describe('kept games', () => {
  it('are still offered after New game and one move', () => {
    const site = origin();
    const widget = site.open().play(30);
    widget.session.newGame();
    widget.play(1).save();
    assert.equal(site.open().session.snapshot.resumeTarget.moves, 30);
  });

  it("number ten of the player's own, and the one just displaced, which competes once another is displaced", () => {
    const site = origin();
    const widget = leave(site.open(ROOMY), [...TEN_LONG_GAMES, 1]);
    assert.deepEqual(keptMoves(widget), [1, ...TEN_LONG_GAMES.toReversed()]);
    leave(widget, [0, 70]);
    assert.deepEqual(keptMoves(widget), [70, ...TEN_LONG_GAMES.toReversed()]);
    leave(widget, [2]).save();
    assert.deepEqual(keptMoves(site.open(ROOMY)), [2, 70, ...TEN_LONG_GAMES.slice(1).toReversed()]);
  });

  it('number five copies, apart from those and by the same rule', () => {
    const widget = origin().open(ROOMY);
    leave(widget, TEN_LONG_GAMES);
    widget.play(3);
    for (const moves of [30, 10, 50, 20, 40, 1]) widget.session.import(guest(moves));
    widget.session.goBack();
    assert.deepEqual(keptMoves(widget), [1, 40, 20, 50, 30, ...TEN_LONG_GAMES.toReversed()]);
  });

  it('outlast five retries of a lost game, which are not kept unless they were played', () => {
    const widget = origin().open(ROOMY);
    leave(widget, [55]);
    widget.play(80).session.end();
    for (const moves of [0, 0, 1, 0, 0, 0]) {
      retry(widget, 70).play(moves).session.goBack();
      assert.deepEqual([widget.state.origin, widget.state.moves], ['own', 80]);
    }
    assert.deepEqual(keptMoves(widget), [71, 55]);
  });

  for (const [how, displace] of Object.entries({
    'autoplay and New game': (widget) => autoplay(widget, 30),
    'N, one arrow and N': (widget) => (widget.session.newGame(), widget.play(1)),
  })) {
    it(`include a game of 40 moves beside five longer ones, after ${how}`, () => {
      const widget = origin().open(ROOMY);
      leave(widget, TEN_LONG_GAMES.slice(5));
      displace(widget.play(40));
      widget.session.newGame();
      assert.ok(keptMoves(widget).includes(40));
    });
  }

  it('include no game that is over or was never begun', () => {
    const widget = origin().open({ size: 2, target: 'none' }).play(500);
    widget.session.newGame();
    widget.session.newGame();
    assert.deepEqual([keptMoves(widget), widget.session.snapshot.resumeTarget], [[], undefined]);
  });

  it('change places with the game on the board when one is resumed', () => {
    const widget = origin().open().play(12);
    const { board } = widget.state;
    widget.session.newGame();
    widget.play(3).session.goBack();
    assert.deepEqual([widget.state.board, keptMoves(widget)], [board, [3]]);
  });

  it('include an imported game after a change of rules and back', () => {
    const widget = origin().open().play(10);
    widget.session.import(guest(20));
    widget.setRules({ size: 5 });
    widget.setRules({});
    assert.deepEqual([widget.state.origin, widget.state.moves, keptMoves(widget)], ['own', 10, [20]]);
  });

  it("include an imported game that another displaced, and the way back is still to the player's own", () => {
    const widget = origin().open().play(10);
    widget.session.import(guest(20));
    widget.session.import(guest(30));
    assert.deepEqual([widget.state.origin, keptMoves(widget)], ['import', [20, 10]]);
    assert.equal(widget.play(15).session.snapshot.resumeTarget.moves, 10);
    widget.session.goBack();
    assert.deepEqual([widget.state.origin, widget.state.moves], ['own', 10]);
  });

  it('include an import that came too late to be shown', () => {
    const widget = origin().open().play(3);
    keepImport(widget.session, guest(20));
    assert.deepEqual([widget.state.moves, keptMoves(widget)], [3, [20]]);
  });
});

describe('autoplay', () => {
  it("plays a branch, and the player's game goes on setting records", () => {
    const site = origin();
    const first = site.open(ROOMY).play(10);
    const own = first.state;
    autoplay(first, 40);
    first.save();
    const widget = site.open(ROOMY);
    assert.deepEqual([widget.state.moves, widget.state.best], [50, own.best]);
    widget.session.goBack();
    assert.deepEqual(widget.state, own);
    assert.equal(widget.play(30).state.best, widget.state.score);
  });

  it("never pushes the player's games out of the kept ones", () => {
    const widget = origin().open(ROOMY).play(3);
    for (let game = 0; game < 8; game++) {
      widget.session.newGame();
      autoplay(widget, 20);
    }
    assert.deepEqual(keptMoves(widget), [20, 20, 20, 20, 20, 3]);
  });
});

describe('a widget that is attached again', () => {
  it("overwrites no other widget's save", () => {
    const site = origin();
    const page = new Set();
    const [a, b] = [site.open(ROOMY, page).play(5), site.open(ROOMY, page).play(80)];
    a.detach();
    b.detach();
    site.open(ROOMY, page);
    a.attach();
    assert.equal(a.play(1).save().state.moves, 6);
    const reloaded = new Set();
    site.open(ROOMY, reloaded);
    const second = site.open(ROOMY, reloaded);
    assert.deepEqual([second.state.moves, keptMoves(second)], [6, [80]]);
  });

  it('shows what another has played meanwhile', () => {
    const site = origin();
    const widget = site.open().play(5);
    widget.detach();
    const { state } = site.open().play(20).save();
    widget.attach();
    assert.deepEqual([widget.state, widget.reasons.at(-1)], [state, 'load']);
  });
});

describe('consent', () => {
  function withoutConsent(site) {
    const widget = site.open({ size: 3 });
    widget.setSaving(false);
    widget.setRules(ROOMY);
    return widget;
  }

  it('given in mid-game changes nothing on screen, and keeps the older save', () => {
    const site = origin();
    site.open(ROOMY).play(7).save();
    const widget = withoutConsent(site).play(80).save();
    const { state } = widget;
    widget.setSaving(true);
    assert.deepEqual(widget.save().state, state);
    const reloaded = site.open(ROOMY);
    assert.deepEqual([reloaded.state, keptMoves(reloaded)], [state, [7]]);
  });

  it('given on an untouched board brings the saved game', () => {
    const site = origin();
    const { state } = site.open(ROOMY).play(7).save();
    const widget = withoutConsent(site);
    widget.setSaving(true);
    assert.deepEqual(widget.state, state);
  });

  it('carries the statistics and games of every rule set into storage', () => {
    const site = origin();
    const widget = withoutConsent(site).play(9);
    widget.setRules({ size: 2 });
    widget.play(500).save();
    assert.equal(site.items.size, 0);
    widget.setSaving(true);
    widget.save();
    assert.deepEqual([site.open(ROOMY).state.moves, site.open({ size: 2 }).session.stats.played], [9, 1]);
  });

  it('withdrawn keeps all in memory, and stops writing', () => {
    const site = origin();
    const widget = site.open({ size: 2 }).play(500);
    widget.session.newGame();
    const { state, stats } = widget.play(1).save().session;
    widget.setSaving(false);
    assert.deepEqual([widget.state, widget.session.stats], [state, stats]);
    const stored = new Map(site.items);
    widget.play(500).save();
    assert.deepEqual([site.items, widget.session.stats.played], [stored, 2]);
  });
});
