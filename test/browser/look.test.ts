import { emulateMedia } from '@web/test-runner-commands';
import { boardOf, contrastOf, expectRamp, luminance, VALUES } from './colours.js';
import {
  atRest,
  choose,
  open,
  expect,
  find,
  findAll,
  isChromium,
  mount,
  NEARLY_WON,
  page,
  part,
  placeOf,
  until,
} from './harness.js';

const THEMES = ['light', 'dark', 'contrast', 'coral', 'console'];

function expectTextToFit(game) {
  for (const tile of findAll(game, '[part~=tile]')) {
    const range = document.createRange();
    range.selectNodeContents(tile);
    const [text, box] = [range, tile].map((thing) => thing.getBoundingClientRect());
    expect(Math.max(text.width - box.width, text.height - box.height), tile.textContent).to.be.at.most(0.5);
    if (/^\d+$/.test(tile.textContent)) expect(range.getClientRects(), tile.textContent).to.have.length(1);
  }
}

const backgroundOf = (element) => getComputedStyle(element).backgroundColor;

describe('themes', () => {
  for (const theme of THEMES) {
    it(`give each value its own colour, with 4.5:1 for all text, in ${theme}`, async () => {
      const game = await mount(`theme="${theme}" position="${boardOf([...VALUES, 3], 5)}"`);
      expect(new Set(VALUES.map((value) => backgroundOf(part(game, `tile-${value}`)))).size).to.equal(17);
      for (const element of findAll(game, '[part~=tile], .frame, .box, .primary')) {
        expect(backgroundOf(element)).to.match(/^rgb\(/);
        expect(contrastOf(element), element.textContent).to.be.at.least(4.5);
      }
    });
  }

  for (const [theme, direction] of [
    ['light', 'darker'],
    ['dark', 'lighter'],
    ['contrast', 'darker'],
  ]) {
    it(`make each tile ${direction} than the last in ${theme}, also to colour-blind players`, async () => {
      expectRamp(await mount(`theme="${theme}" position="${boardOf(VALUES, 5)}"`), direction);
    });
  }

  it('set a 2 off from an empty cell in dark', async () => {
    const game = await mount('theme="dark" position="2 0/0 0"');
    const [tile, cell] = ['tile', 'cell'].map((name) =>
      luminance(getComputedStyle(part(game, name)).backgroundColor),
    );
    expect((tile + 0.05) / (cell + 0.05)).to.be.above(1.9);
  });

  it('ring the tiles from 2048, more widely with each doubling, and blur nothing', async () => {
    const game = await mount(`position="${boardOf(VALUES, 5)}"`);
    const edges = VALUES.map((value) =>
      getComputedStyle(part(game, `tile-${value}`))
        .boxShadow.match(/[-\d.]+(?=px)/g)
        .map(Number)
        .slice(-2),
    );
    edges.forEach(([blur, spread], step) => {
      expect(blur).to.equal(0);
      if (VALUES[step] < 2048) expect(spread).to.equal(0);
      else expect(spread).to.be.above(edges[step - 1][1]);
    });
  });

  it('keep the classic coral palette', async () => {
    const names =
      'ivory lemonchiffon khaki coral tomato orangered red yellow gold orange darkorange greenyellow yellowgreen darkturquoise cornflowerblue plum black';
    const game = await mount(`theme="coral" position="${boardOf(VALUES, 5)}"`);
    names.split(' ').forEach((name, index) => {
      game.style.background = name;
      expect(backgroundOf(part(game, `tile-${VALUES[index]}`)), name).to.equal(backgroundOf(game));
    });
  });

  it('follow the inherited color-scheme in auto', async () => {
    const main = await page('<game-2048></game-2048>');
    const frame = find(main.firstChild, '.frame');
    expect(luminance(backgroundOf(frame))).to.be.above(0.8);
    main.style.colorScheme = 'dark';
    expect(luminance(backgroundOf(frame))).to.be.below(0.1);
  });

  it("give way to an ancestor's custom properties, and to ::part", async () => {
    const main = await page(
      `<style>game-2048::part(tile-4) { background: rgb(9, 9, 9) }</style><game-2048 theme="dark" position="2 4/8 0"></game-2048>`,
    );
    const game = main.lastChild;
    for (const [name, value, selector, property, expected = value] of [
      ['font', 'serif', '[part~=tile]', 'fontFamily'],
      ['color', 'rgb(1, 1, 1)', '.title', 'color'],
      ['background', 'rgb(2, 2, 2)', '.frame', 'backgroundColor'],
      ['accent', 'rgb(3, 3, 3)', '[part~=new-button]', 'backgroundColor'],
      ['board-background', 'rgb(4, 4, 4)', '[part=board]', 'backgroundColor'],
      ['cell-background', 'rgb(5, 5, 5)', '[part=cell]', 'backgroundColor'],
      ['gap', '3px', '[part=board]', 'rowGap'],
      ['radius', '2px', '[part~=tile]', 'borderTopLeftRadius'],
      ['duration', '2s', '.tiles > *', 'transitionDuration'],
      ['tile-2-color', 'rgb(6, 6, 6)', '[part~=tile-2]', 'color'],
      [
        'tile-8-background',
        'linear-gradient(red, blue)',
        '[part~=tile-8]',
        'backgroundImage',
        'linear-gradient(',
      ],
    ]) {
      main.style.setProperty(`--game-2048-${name}`, value);
      expect(getComputedStyle(find(game, selector))[property], name).to.contain(expected);
    }
    expect(backgroundOf(part(game, 'tile-4'))).to.equal('rgb(9, 9, 9)');
  });
});

describe("the page's own custom properties", () => {
  it('reach its ::part rules and slotted content', async () => {
    const names = ['accent', 'background', 'color', 'duration', 'gap', 'radius', 'size'];
    const style = names.map((name) => `--${name}: mine;`).join('');
    const game = await mount(`style="${style}"`, '<i slot="title">Title</i>');
    for (const element of [part(game, 'tile'), game.firstChild]) {
      const seen = names.map((name) => getComputedStyle(element).getPropertyValue(`--${name}`));
      expect(seen).to.eql(names.map(() => 'mine'));
    }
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

describe('the celebration', () => {
  const confettiOf = (game) => find(game, '.celebration');

  /** A win beside the others shows when theirs would have begun. */
  async function expectNoneIn(...games) {
    const winner = await mount(`${NEARLY_WON} no-save`);
    winner.move('left');
    await until(() => confettiOf(winner));
    for (const game of games) expect(!!confettiOf(game)).to.equal(false);
  }

  it('follows a win, takes no click, and leaves nothing behind', async () => {
    const game = await mount(NEARLY_WON);
    game.move('left');
    await until(() => confettiOf(game));
    expect(confettiOf(game).getAnimations({ subtree: true }).length).to.be.above(0);
    expect(getComputedStyle(confettiOf(game).firstChild).pointerEvents).to.equal('none');
    await until(() => !confettiOf(game));
  });

  it('stays away with animation off, and when a won game loads', async () => {
    const [still, loaded] = [await mount(`${NEARLY_WON} no-save`), await mount('no-save')];
    await open(still, 'settings');
    choose(still, 'speed', 'off');
    await atRest(still);
    still.move('left');
    await loaded.importGame(await still.exportGame());
    expect([still.state.won, loaded.state.won]).to.eql([true, true]);
    await expectNoneIn(still, loaded);
  });

  (isChromium ? it : it.skip)('stays away under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount(`${NEARLY_WON} no-save`);
    game.move('left');
    await emulateMedia({ reducedMotion: 'no-preference' });
    await expectNoneIn(game);
  });
});
