import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { markReviewed } from '../../../src/session/reviewed.js';
import { autoplay, leave, origin, retry } from '../../support/widgets.js';

const importOwn = (widget) => (widget.session.import(widget.session.game.clone()), widget);

const LOOKS_AHEAD = {
  autoplay: (widget) => autoplay(widget, 1),
  'a move in a take-over': (widget) => retry(widget, 10).play(1),
  'a move in a take-over of an earlier position': (widget) => retry(widget, 3).play(1),
  'a hint in a take-over': (widget) => retry(widget, 10).session.takeHint('up'),
  'autoplay in an imported copy': (widget) => autoplay(importOwn(widget), 1),
};
const SHOWS_NOTHING = {
  'a take-over in which nothing is done': (widget) => retry(widget, 10),
  'moves and a hint in an imported copy': (widget) => importOwn(widget).play(3).session.takeHint('up'),
  "a take-over of a friend's game": (widget) =>
    retry(widget, 9, origin().open({ seed: 'friend' }).play(9).session.game).play(3),
};

for (const seed of ['', 'fixed', 'daily']) {
  describe(`the player's own game, with the seed "${seed}"`, () => {
    const RULES = { size: 6, seed };

    /** Its assists when the player is back in it after a reload, and after their next move. */
    function assistsAfter(action) {
      const site = origin();
      const first = site.open(RULES).play(10);
      action(first);
      first.save();
      const widget = site.open(RULES);
      widget.session.goBack();
      const before = widget.state.assists;
      const { assists, best, score } = widget.play(20).state;
      assert.equal(best, score, 'it still sets records');
      return [before, assists];
    }

    for (const [what, action] of Object.entries(LOOKS_AHEAD))
      it(`gains a hint with its next move after ${what}`, () =>
        assert.deepEqual(assistsAfter(action), [[], ['hint']]));

    for (const [what, action] of Object.entries(SHOWS_NOTHING))
      it(`gains nothing after ${what}`, () => assert.deepEqual(assistsAfter(action), [[], []]));

    it('gains a hint after its review as a replay, though it was only kept then', () => {
      const widget = origin().open(RULES).play(10);
      const whole = widget.session.game.clone();
      leave(widget, [0]).session.showReplay({ whole, shown: whole });
      markReviewed(widget.store);
      widget.session.showReplay();
      widget.session.goBack();
      assert.deepEqual([widget.play(1).state.moves, widget.state.assists], [11, ['hint']]);
    });
  });
}
