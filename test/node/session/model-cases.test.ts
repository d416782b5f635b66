// Meetings of two accounts that are too rare for a quick random run to be sure of.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIRECTIONS } from '../../support/games.js';
import { keptMoves, origin } from '../../support/widgets.js';

const RULES = { seed: 'cases' };

function stopSaving(widget) {
  widget.setSaving(false);
  return () => widget.setSaving(true);
}

describe('two accounts of progress', () => {
  it('both stay when a widget moves to another document just after another tab saved', () => {
    const site = origin();
    const [moved, other] = [site.open().play(5), site.open()];
    other.play(9).save();
    moved.use({ page: new Set() });
    moved.play(1).save();
    const reloaded = site.open();
    assert.deepEqual([reloaded.state.moves, ...keptMoves(reloaded)], [10, 5]);
  });

  it('leave the board as it is on consent, though another tab took the game another way', () => {
    const site = origin();
    const widget = site.open(RULES).play(4).save();
    const consent = stopSaving(widget);
    const other = site.open(RULES);
    assert.ok(widget.move('left') && other.move('right'));
    other.save();
    const { board } = widget.state;
    consent();
    assert.deepEqual([widget.state.board, keptMoves(widget)], [board, [5]]);
  });

  it("bring no earlier date's game onto an untouched daily board on consent", () => {
    const site = origin();
    const widget = site.open({ seed: 'daily' });
    const consent = stopSaving(widget);
    site.open({ seed: 'daily' }).play(3).save();
    site.now += 24 * 3600_000;
    consent();
    assert.deepEqual([widget.state.rules.seed, keptMoves(widget)], ['2030-01-02', [3]]);
  });

  it("keep the player's game when autoplay made the same moves elsewhere, and more", async () => {
    const [player, demo] = [origin().open(RULES), origin().open(RULES)];
    player.session.newGame();
    await demo.importProgress(player.exportProgress());
    const { moves } = player.play(3).state;
    for (let turn = 0; turn < 12; turn++) demo.session.move(DIRECTIONS[turn % 4], 'autoplay');
    await player.importProgress(demo.exportProgress());
    const own = player.progress.games.filter(({ model }) => !model.assisted);
    assert.deepEqual(
      own.map(({ model }) => model.moves),
      [moves],
    );
  });

  it('leave a daily game on the board when they meet after midnight', async () => {
    const site = origin();
    const widget = site.open({ seed: 'daily' }).play(3);
    const { state } = widget;
    site.now += 24 * 3600_000;
    await widget.importProgress(widget.exportProgress());
    assert.deepEqual(widget.state, state);
  });

  it('meet in storage however often a write has failed before', () => {
    const site = origin();
    site.full = true;
    const widget = site.open(RULES).play(9);
    for (let tries = 0; tries < 4000; tries++) widget.save();
    site.full = false;
    assert.equal(widget.save().state.best, site.open(RULES).state.best);
  });
});
