import { sendMouse } from '@web/test-runner-commands';
import * as t from '../harness.js';
import { click, drag, expect, mount, movesIn, movesOf, OPEN, part } from '../harness.js';

describe('the pointer', () => {
  it('plays by dragging, even off the board, but not by a click', async () => {
    const game = await mount(`${OPEN} style="width: 240px"`);
    const moves = movesIn(game);
    for (const [across, down] of [
      [-60, 10],
      [5, -40],
      [3, 3],
      [200, 0],
      [0, 30],
    ]) {
      await drag(part(game, 'board'), across, down);
    }
    expect(movesOf(moves)).to.eql(['pointer left', 'pointer up', 'pointer right', 'pointer down']);
  });
});

describe('a drag', () => {
  async function dragThrough(game, ...offsets) {
    const { x, y, width } = part(game, 'board').getBoundingClientRect();
    const at = ([across, down]) => [Math.round(x + width / 2 + across), Math.round(y + width / 2 + down)];
    const moves = t.record(game, ['move']);
    await sendMouse({ type: 'move', position: at([0, 0]) });
    await sendMouse({ type: 'down' });
    for (const offset of offsets) await sendMouse({ type: 'move', position: at(offset) });
    await t.nextFrame();
    const beforeLift = moves.length;
    await sendMouse({ type: 'up' });
    return [beforeLift, ...moves.map(({ direction }) => direction)];
  }

  it('moves before the lift, and only once', async () =>
    expect(await dragThrough(await mount(t.OPEN), [90, 0], [90, -150])).to.eql([1, 'right']));

  it('waits while its direction is unclear', async () =>
    expect(await dragThrough(await mount(t.OPEN), [40, 45])).to.eql([0, 'down']));

  it('is no move as a wobble', async () =>
    expect(await dragThrough(await mount(t.OPEN), [18, 0], [-10, 5], [3, 2])).to.eql([0]));
});

describe('swipe-area', () => {
  it('lets a swipe begin beside the board only where the page says so', async () => {
    const game = await mount(t.OPEN);
    await t.drag(part(game, 'score'), 0, 60);
    expect(game.state.moves).to.equal(0);
    // That drag has selected text, which Firefox would drag next.
    getSelection().removeAllRanges();
    game.swipeArea = 'widget';
    await t.drag(part(game, 'score'), 0, 60);
    expect(game.state.moves).to.equal(1);
    await click(part(game, 'undo-button'));
    expect(game.state.moves).to.equal(0);
  });
});
