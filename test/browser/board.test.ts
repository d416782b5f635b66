import * as t from './harness.js';
import { atRest, expect, find, findAll, mount, nextFrame, part, play, screenOf, textOf } from './harness.js';

describe('the board', () => {
  it('slides a tile in its own element, by a transition of transform', async () => {
    const game = await mount(`${t.OPEN} style="--game-2048-duration: 10s"`);
    const tile = part(game, 'tile-4');
    await atRest(game);
    game.move('left');
    await nextFrame();
    expect(tile.isConnected).to.equal(true);
    expect(
      t
        .placeOf(tile)
        .getAnimations()
        .map((slide) => slide.transitionProperty),
    ).to.eql(['transform']);
  });

  for (const [size, width] of [
    [2, 200],
    [5, 333],
    [16, 480],
  ]) {
    it(`equals the state after a burst of moves, on size ${size}`, async () => {
      const game = await mount(`size="${size}" target="none" seed="burst" style="width: ${width}px"`);
      for (const moves of [1, 1, 1, 1, 1, 1, 1000, 1, 1]) await play(game, moves).updateComplete;
      await atRest(game);
      expect(screenOf(game)).to.eql(game.state.board);
    });
  }

  it('equals the state after merges, undo, edits and rule changes, also with no animation', async () => {
    for (const duration of ['40ms', '0s']) {
      const game = await mount(
        `no-save position="2 2 2/4 4 0/0 0 0" style="--game-2048-duration: ${duration}"`,
      );
      const steps = [
        () => game.move('left'),
        () => game.undo(),
        () =>
          game.setBoard([
            [0, 3, 0],
            [0, 0, 0],
            [9, 0, 2],
          ]),
        () => (game.position = null),
      ];
      for (const step of steps) {
        step();
        await atRest(game);
        expect(screenOf(game)).to.eql(game.state.board);
      }
    }
  });

  it('stops animating while moves come too quickly to follow', async () => {
    const game = await mount(`${t.OPEN} style="--game-2048-duration: 10s"`);
    let now = 0;
    t.stub(performance, 'now', () => now);
    const animated = [];
    for (const pause of [0, 33, 500]) {
      now += pause;
      await play(game, 1).updateComplete;
      animated.push(find(game, '.tiles').getAnimations({ subtree: true }).length > 0);
    }
    expect(animated).to.eql([true, false, true]);
  });

  it('cuts the animations of a move short at the next one', async () => {
    const game = await mount('position="0 0 0/2 2 0/0 0 8" seed="short" style="--game-2048-duration: 10s"');
    const running = () => find(game, '.tiles').getAnimations({ subtree: true });
    await t.moveAtLeisure(game, 'left');
    const first = running();
    await t.moveAtLeisure(game, 'up');
    expect(first).to.have.length.above(3);
    expect(running().filter((animation) => first.includes(animation)).length).to.equal(0);
  });

  it('keeps a swallowed tile under the merged one until the move has ended', async () => {
    const game = await mount(
      'position="2 0 2/0 0 0/0 0 0" spawn-ratio="0:0:1" style="--game-2048-duration: 10s"',
    );
    await t.moveAtLeisure(game, 'left');
    const layerOf = (name) => +getComputedStyle(t.placeOf(part(game, name))).zIndex;
    expect(layerOf('tile-2')).to.be.below(layerOf('tile-4'));
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await t.until(() => !part(game, 'tile-2'));
  });

  it('leaves nothing to finish later when animation is off', async () => {
    const game = await mount('position="2 0 2/0 0 0/0 0 0" style="--game-2048-duration: 0s"');
    await t.moveAtLeisure(game, 'left');
    expect(screenOf(game)).to.eql(game.state.board);
    expect(findAll(game, '.pop, .appear').length).to.equal(0);
  });

  it('updates what a move changes beside the tiles, at once', async () => {
    const game = await mount('position="4 0 0/0 0 0/0 0 4" target="8" after-win="continue" seed="beside"');
    const beside = () => [
      part(game, 'undo-button').getAttribute('aria-disabled'),
      textOf(part(game, 'status')),
    ];
    expect(beside()[0]).to.equal('true');
    await t.moveAtLeisure(game, 'left');
    expect(beside()).to.eql([null, 'Now slide two equal tiles into each other.']);
    await t.moveAtLeisure(game, 'up');
    expect(beside()).to.eql([null, 'Join equal tiles.']);
  });

  it('marks the game as assisted at the first move of autoplay', async () => {
    const game = play(await mount('autoplay-strategy="cycle" autoplay-delay="100" size="8"'), 1);
    const badge = new Promise((resolve) =>
      game.addEventListener('move', () => resolve(game.updateComplete.then(() => find(game, '.status b')))),
    );
    game.autoplay = true;
    expect(textOf(await badge)).to.equal('Assisted');
  });

  it('keeps the focus on a button while others come and go around it', async () => {
    const game = await mount('controls="undo help"');
    part(game, 'help-button').focus();
    await Object.assign(game, { controls: 'new hint settings help' }).updateComplete;
    expect(findAll(game, 'button').map(({ title }) => title)).to.eql([
      'New game',
      'Hint',
      'Settings',
      'Help',
    ]);
    expect(t.focused(game)?.title).to.equal('Help');
  });

  it('shows the score, and the other counters', async () => {
    const game = await mount('position="512 512/0 0" target="none" controls="all"');
    await (game.move('left') && nextFrame());
    const texts = ['score', 'best', 'top-tile', 'moves'].map((name) => textOf(part(game, name)));
    expect(texts).to.eql(['Score 1,024', 'Best 1,024', 'Top tile 1024', 'Moves 1']);
  });

  it('shows the win, and Enter plays on', async () => {
    const game = await mount(t.NEARLY_WON, '<em slot="win">Bravo</em>');
    game.focus();
    await t.press('ArrowLeft');
    expect(find(game, 'slot[name=win]').assignedElements()).to.eql([game.firstChild]);
    expect(game.matches(':state(won)')).to.equal(true);
    await t.press('Enter');
    expect([game.state.status, part(game, 'message'), game.matches(':state(won)')]).to.eql([
      'playing',
      null,
      false,
    ]);
  });

  it('says at game over whether the record fell, and Enter starts again', async () => {
    const game = await mount(t.NEARLY_OVER);
    game.focus();
    await t.press('ArrowLeft');
    expect(textOf(part(game, 'message'))).to.match(/Game over.*New best score: 8!/);
    expect(game.matches(':state(over)')).to.equal(true);
    await t.press('Enter', 'ArrowLeft');
    expect(textOf(part(game, 'message'))).to.contain('The best is still 8');
  });

  it('says how to start until it has the focus, beside the tiles', async () => {
    const game = await mount();
    const prompt = find(game, '.start');
    expect(prompt.getBoundingClientRect().top).to.be.at.least(
      part(game, 'board').getBoundingClientRect().bottom,
    );
    game.focus();
    expect(prompt.getClientRects()).to.have.length(0);
  });

  it('shows only the controls that are asked for', async () => {
    const game = await mount('controls="moves undo"');
    const parts = findAll(game, '.stats [part], button').map((element) => element.getAttribute('part'));
    expect(parts).to.eql(['moves', 'button undo-button']);
  });

  it('is 10em taller than it is wide, so that a page can reserve its place', async () => {
    for (const width of [200, 320, 480]) {
      const game = await mount(`style="width: ${width}px"`);
      expect(game.getBoundingClientRect().height).to.be.closeTo(Math.min(width + 160, innerHeight), 0.5);
    }
  });

  it('keeps that height whatever its font and however its texts wrap', async () => {
    const wordy = 'A text that takes many lines. '.repeat(3);
    const game = await mount();
    game.setBoard(game.state.board);
    await Object.assign(game, { messages: { start: wordy, newGame: wordy } }).updateComplete;
    expect(textOf(find(game, '.start'))).to.equal(wordy.trim());
    for (const font of ['system-ui', 'serif', 'monospace']) {
      for (let width = 200; width <= 480; width += 20) {
        game.style.cssText = `width: ${width}px; --game-2048-font: ${font}`;
        expect(game.getBoundingClientRect().height, `${font} at ${width}`).to.be.closeTo(
          Math.min(width + 160, innerHeight),
          0.5,
        );
      }
    }
  });
});
