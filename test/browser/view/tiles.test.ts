import { emulateMedia } from '@web/test-runner-commands';
import { boardOf, contrastOf, VALUES } from '../colours.js';
import * as t from '../harness.js';
import {
  atRest,
  expect,
  FIBONACCI,
  find,
  findAll,
  isChromium,
  mount,
  nextFrame,
  part,
  placeOf,
  play,
  screenOf,
  textOf,
} from '../harness.js';

function expectTextToFit(game) {
  for (const tile of findAll(game, '[part~=tile]')) {
    const range = document.createRange();
    range.selectNodeContents(tile);
    const [text, box] = [range, tile].map((thing) => thing.getBoundingClientRect());
    expect(Math.max(text.width - box.width, text.height - box.height), tile.textContent).to.be.at.most(0.5);
    if (/^\d+$/.test(tile.textContent)) expect(range.getClientRects(), tile.textContent).to.have.length(1);
  }
}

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
});

describe('tiles', () => {
  it('fit their numbers on every size', async () => {
    for (let size = 2; size <= 16; size++) {
      const position = boardOf([131072, 2 ** 30, 2048, 128, 16, 8], size);
      const game = await mount(`position="${position}" style="width: ${size % 2 ? 200 : 480}px"`);
      expectTextToFit(game);
      game.remove();
    }
  });

  it('fit their labels, which stay text', async () => {
    const labels = [
      '<b>Egg</b>',
      'WWWWWW',
      'A big butterfly',
      '蝴蝶蝴蝶蝴蝶',
      '🦋',
      'Wm '.repeat(66),
      'W'.repeat(200),
    ];
    const game = await mount(`position="${boardOf(VALUES.slice(0, 8), 3)}"`);
    game.tileLabels = labels;
    await atRest(game);
    expectTextToFit(game);
    expect([part(game, 'tile-2').textContent, part(game, 'tile-256').textContent]).to.eql([labels[0], '256']);
  });

  (isChromium ? it : it.skip)('stand still under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount('style="--game-2048-duration: 1s"');
    const { transitionDuration } = getComputedStyle(placeOf(part(game, 'tile')));
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(transitionDuration).to.equal('0s');
  });
});

describe('Fibonacci tiles', () => {
  it('take properties and labels by their place, and parts by their value', async () => {
    const game = await mount(
      `${FIBONACCI} tile-labels="a,b,c" controls="legend" style="--game-2048-tile-8-background: red"`,
    );
    const isRed = (value) =>
      getComputedStyle(part(game, `tile-${value}`)).backgroundColor === 'rgb(255, 0, 0)';
    expect([isRed(3), isRed(8), textOf(part(game, 'tile-3')), textOf(part(game, 'tile-5'))]).to.eql([
      true,
      false,
      'c',
      '5',
    ]);
    await t.until(() => part(game, 'legend'));
    expect(findAll(game, '.legend .face').map(textOf).join(' ')).to.equal(
      'a b c 5 8 13 21 34 55 89 144 233 377 610',
    );
  });

  it('have their rule under the board all game long, and in a replay', async () => {
    const game = t.play(await mount(FIBONACCI), 5);
    const replay = await mount(`replay="${game.exportGame()}" no-save`);
    await t.until(() => find(replay, '.replay'));
    for (const widget of [game, replay])
      expect(textOf(part(widget, 'status'))).to.equal('Join 1+1, 1+2, 2+3, 3+5… to reach 610.');
  });

  it('each have a colour of their own, on which their number reads', async () => {
    const game = await mount(
      'merge-rule="fibonacci" position="1 2 3 5 8 13/21 34 55 89 144 233/377 610 987 1597 2584 4181"',
    );
    for (const theme of ['light', 'dark', 'contrast', 'coral', 'console', 'brand']) {
      game.theme = theme;
      await game.updateComplete;
      const tiles = findAll(game, '[part~=tile]');
      expect(new Set(tiles.map((tile) => getComputedStyle(tile).backgroundColor)).size, theme).to.equal(18);
      for (const tile of tiles) expect(contrastOf(tile), `${theme} ${textOf(tile)}`).to.be.at.least(4.5);
    }
  });
});
