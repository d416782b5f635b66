import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { autoplay, leave, origin, retry } from '../../support/widgets.js';

const ROOMY = { size: 8, target: 'none' };
const resumeTarget = ({ session }) =>
  session.snapshot.resumeTarget && [session.snapshot.resumeTarget.moves, session.snapshot.resumeTarget.isOwn];

const COPIES = {
  autoplay: (widget) => autoplay(widget, 15),
  'a take-over': (widget) => retry(widget, 20).play(15),
  'a take-over of autoplay': (widget) => retry(autoplay(widget, 15), 40).play(2),
  'autoplay in a new game': (widget) => autoplay(leave(widget, [0]), 15),
};

describe('"Back to your game"', () => {
  it('leads to the game that was left, and not back again', () => {
    const widget = leave(origin().open(ROOMY), [30]).play(1);
    widget.session.goBack();
    widget.session.goBack();
    assert.deepEqual([widget.state.moves, resumeTarget(widget)], [30, undefined]);
  });

  it('leads past a stray game after N, one arrow and N', () => {
    assert.deepEqual(resumeTarget(leave(origin().open(ROOMY), [40, 1])), [40, true]);
    assert.deepEqual(resumeTarget(leave(origin().open(ROOMY), [40, 10])), [10, true]);
  });

  for (const [copy, start] of Object.entries(COPIES)) {
    for (const isFinished of [true, false]) {
      it(`leads to the player's own game from a new one after ${copy}, ${isFinished ? 'finished' : 'unfinished'}`, () => {
        const widget = start(origin().open(ROOMY).play(30));
        if (isFinished) widget.session.end();
        widget.session.newGame();
        assert.deepEqual(resumeTarget(widget), [30, true]);
        widget.session.goBack();
        assert.deepEqual(
          [widget.state.moves, widget.state.assists, resumeTarget(widget)],
          [30, [], undefined],
        );
      });
    }
  }

  it("leads past autoplay's copy from a take-over of that", () => {
    const widget = COPIES['a take-over of autoplay'](origin().open(ROOMY).play(30));
    widget.session.goBack();
    assert.deepEqual([widget.state.moves, resumeTarget(widget)], [30, undefined]);
  });

  it('leads to an edited game from autoplay, which plays a copy of that too', () => {
    const widget = origin().open(ROOMY).play(5);
    widget.session.edit(widget.state.board);
    autoplay(widget, 5).session.goBack();
    assert.deepEqual([widget.state.moves, widget.state.assists], [5, ['edit']]);
  });

  it('is not what a copy is offered as', () => {
    const widget = autoplay(origin().open(ROOMY), 15);
    widget.session.newGame();
    assert.deepEqual(resumeTarget(widget), [15, false]);
  });
});
