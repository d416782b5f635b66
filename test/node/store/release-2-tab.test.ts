import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fixture } from '../../support/games.js';
import { openInRelease2 } from '../../support/release-2-tab.js';
import { keptMoves, leave, origin } from '../../support/widgets.js';

const ROOMY = { size: 8, target: 'none' };
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

describe('beside a tab of release 2', () => {
  it('nothing new is stored for five kept games', () => {
    const site = origin();
    leave(site.open(ROOMY), [1, 2, 3, 4, 5]).save();
    assert.deepEqual([site.keys('more'), openInRelease2(site, ROOMY).progress.games.length], [[], 6]);
  });

  for (const hasUndos of [false, true]) {
    it(`none of eight kept games is dropped, ${hasUndos ? 'with' : 'without'} undos in them`, () => {
      const site = origin();
      const widget = site.open(ROOMY);
      for (let moves = 11; moves <= 18; moves++) {
        widget.play(moves + Number(hasUndos));
        if (hasUndos) widget.store.undo();
        widget.store.newGame();
      }
      widget.save();
      leave(openInRelease2(site, ROOMY), [30, 40]).store.save();
      assert.deepEqual(
        [sorted(keptMoves(site.open(ROOMY))), site.warnings],
        [[11, 12, 13, 14, 15, 16, 17, 18, 30, 40], []],
      );
    });
  }

  it('a game that it finishes does not come back', () => {
    const site = origin();
    const widget = leave(site.open(ROOMY), [1, 2, 3, 4, 5, 6]).play(8);
    widget.store.undo();
    leave(widget, [0]).save();
    const { store } = openInRelease2(site, ROOMY);
    store.resume(store.snapshot.kept[0].game);
    store.end();
    store.newGame();
    store.save();
    assert.deepEqual(keptMoves(site.open(ROOMY)), [6, 5, 4, 3, 2, 1]);
  });
});

describe('the sample of a long list of kept games, version 1', () => {
  const { items, exported, kept } = fixture('more-kept-v1.json');

  it('opens from storage', () =>
    assert.deepEqual(
      origin(items)
        .open(ROOMY)
        .store.keptGames.map(({ moves, score, copy }) => [moves, score, !!copy]),
      kept,
    ));

  it('opens from its export', async () => {
    const widget = origin().open(ROOMY);
    await widget.importProgress(exported);
    assert.deepEqual(
      keptMoves(widget),
      kept.map(([moves]) => moves),
    );
  });
});
