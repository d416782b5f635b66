import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { entriesIn, keptMoves, leave, origin } from '../../support/widgets.js';

describe('records', () => {
  it('survive undo and New game', () => {
    const widget = origin().open({ seed: 'a' }).play(30);
    const { score, topTile } = widget.state;
    widget.session.undo();
    widget.session.newGame();
    assert.deepEqual([widget.state.best, widget.state.bestTile], [score, topTile]);
  });

  it('that storage had no room for are written with the next save', () => {
    const site = origin();
    site.full = true;
    const widget = site.open({ seed: 'a' }).play(30).save();
    const { score } = widget.state;
    site.full = false;
    widget.session.newGame();
    widget.save();
    assert.equal(site.open({ seed: 'a' }).state.best, score);
  });

  it('are still set after an undo or a hint', () => {
    const widget = origin().open({ seed: 'a' }).play(1);
    widget.session.undo();
    widget.session.takeHint('up');
    const { best, score, assists } = widget.play(30).state;
    assert.deepEqual([best, assists], [score, ['undo', 'hint']]);
  });

  it('are not set from the first edit or autoplay move on', () => {
    const assists = [
      (session) => session.edit(session.state.board),
      (session) => session.move('left', 'autoplay'),
    ];
    for (const assist of assists) {
      const widget = origin().open({
        position: [
          [8, 8, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
      });
      assist(widget.session);
      const { best, bestTile } = widget.play(10).state;
      assert.deepEqual([best, bestTile], [0, 0]);
    }
  });

  it('fall only to a higher score, and the game over says so', () => {
    const widget = origin().open({ size: 2, target: 'none', seed: 'twice' });
    const fell = [];
    widget.store.events.subscribe(({ type, detail }) => type === 'gameover' && fell.push(detail.newBest));
    widget.play(500).session.newGame();
    widget.play(500);
    assert.deepEqual(fell, [true, false]);
  });
});

describe('two tabs', () => {
  it("load each other's progress before a move", () => {
    const site = origin();
    const [first, second] = [site.open(), site.open()];
    first.play(10).save();
    assert.equal(second.play(1).state.moves, 11);
    assert.deepEqual(second.reasons, ['new', 'load', 'move']);
  });

  it('never overwrite progress, nor lower the best', () => {
    const site = origin();
    const [first, second] = [site.open(), site.open()];
    second.play(2);
    const { state } = first.play(40).save();
    second.save();
    assert.deepEqual([site.open().state, second.state], [state, state]);
  });

  it("see the other's save, even after a write of their own has failed", () => {
    const site = origin();
    site.full = true;
    const first = site.open().play(2).save();
    site.full = false;
    site.open().play(20).save();
    assert.equal(first.play(1).state.moves, 21);
  });

  it("save nothing under the wrong rules when the page changes them on hearing of the other's game", () => {
    const site = origin();
    const [first, second] = [site.open(), site.open()];
    second.play(2);
    first.play(10).save();
    second.store.events.subscribe(() => second.setRules({ size: 5 }));
    second.save();
    assert.deepEqual([site.keys('current').length, site.open().state], [1, first.state]);
  });

  it('keep a cleared best cleared', () => {
    const site = origin();
    const first = site.open().play(40).save();
    const second = site.open();
    second.session.newGame();
    first.session.clearBest();
    first.save();
    second.save();
    assert.deepEqual([site.open().state.best, second.state.best], [0, 0]);
  });
});

describe('widgets in one document', () => {
  it('keep a game each, and share the records', () => {
    const site = origin();
    const page = new Set();
    const [first, second] = [site.open({}, page), site.open({}, page)];
    first.play(30).save();
    assert.deepEqual([second.state.best, second.reasons.at(-1)], [first.state.best, 'best']);
    second.play(2).save();
    const reloaded = new Set();
    assert.deepEqual([site.open({}, reloaded).state.moves, site.open({}, reloaded).state.moves], [30, 2]);
  });

  it('keep their game when they come back to find their instance index taken', () => {
    const site = origin();
    const page = new Set();
    const [first, second] = [site.open({}, page).play(7), site.open({}, page).play(2)];
    for (const widget of [first, second]) widget.detach();
    site.open({}, page);
    first.attach();
    assert.equal(first.play(1).state.moves, 8);
  });

  it('bring their unsaved records along when they come back', () => {
    const site = origin();
    const page = new Set();
    site.full = true;
    const first = site.open({ seed: 'a' }, page).play(30);
    const { score } = first.state;
    first.detach();
    const second = site.open({ seed: 'a' }, page);
    first.attach();
    assert.deepEqual([first.state.best, second.state.best], [score, score]);
  });

  it('move down to a freed index, but only if unplayed', async () => {
    const site = origin();
    const page = new Set();
    const [leaving, busy, idle] = [
      site.open({}, page).play(7),
      site.open({}, page).play(2),
      site.open({}, page),
    ];
    leaving.detach();
    await Promise.resolve();
    assert.deepEqual([busy.state.moves, idle.state.moves], [2, 7]);
  });
});

describe('an export', () => {
  it('has what another widget of the page has not yet written, even with full storage', () => {
    const site = origin();
    const page = new Set();
    const [first, second] = [site.open({ size: 5 }, page), site.open({}, page)];
    site.open({ size: 6 }, page, { storageKey: 'bob' }).play(2);
    site.full = true;
    first.play(3);
    const saves = [...entriesIn(second.exportProgress())].filter(([, { games }]) => games.length);
    assert.deepEqual(
      saves.map(([id, { games }]) => [id, games[0].model.moves]),
      [['0:{"size":5}', 3]],
    );
  });
});

describe('a tab that dies between two writes', () => {
  it('loses neither the game that is resumed nor the one that it displaces', () => {
    const site = origin();
    const widget = leave(site.open(), [9]).play(4).save();
    const moments = [];
    site.beforeWrite = () => moments.push(Object.fromEntries(site.items));
    widget.session.goBack();
    widget.save();
    assert.ok(moments.length > 1);
    for (const items of moments) {
      const later = origin(items).open();
      assert.deepEqual([later.state.moves, ...keptMoves(later)].sort(), [4, 9]);
    }
  });
});
