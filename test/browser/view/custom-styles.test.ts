import { contrastOf, luminance } from '../colours.js';
import * as t from '../harness.js';
import { expect, find, findAll, mount, part } from '../harness.js';

async function styled(css, attributes = '') {
  const main = await t.page(`<style>${css}</style><game-2048 theme="light" ${attributes}></game-2048>`);
  return main.lastElementChild;
}

/** Stands in for a surface, whose colour is one of several layers. */
function swatch(colour) {
  const element = document.querySelector('main').appendChild(document.createElement('div'));
  element.style.background = colour;
  return element;
}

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

describe('a dark panel on a light game', () => {
  for (const rule of ['--game-2048-background: #161616', 'background: #161616; color: #f4f4f4']) {
    it(`can be read with ${rule}`, async () => {
      const game = await styled(`game-2048::part(panel) { ${rule} }`);
      await game.openPanel('settings');
      for (const element of findAll(game, 'h2, .note, select, .setting'))
        expect(contrastOf(element, swatch('#161616')), element.localName).to.be.at.least(4.5);
      const { backgroundColor, backgroundImage } = getComputedStyle(find(game, 'select'));
      expect([backgroundColor, backgroundImage]).to.eql(['rgba(0, 0, 0, 0)', 'none']);
      expect(contrastOf(t.buttonNamed(game, 'Clear'))).to.be.at.least(4.5);
      expect(luminance(getComputedStyle(part(game, 'frame')).backgroundColor)).to.be.above(0.8);
    });
  }
});

describe('the general custom properties', () => {
  it('work on the menu and the message', async () => {
    const game = await styled(
      `game-2048::part(menu), game-2048::part(message) {
        --game-2048-color: rgb(1, 2, 3); --game-2048-accent: rgb(0, 0, 200); --game-2048-radius: 0px; --game-2048-font: serif }`,
      t.NEARLY_WON,
    );
    await t.moveAtLeisure(game, 'left');
    for (const name of ['menu', 'message']) {
      const { color, borderRadius, fontFamily } = getComputedStyle(part(game, name));
      expect([color, borderRadius, fontFamily]).to.eql(['rgb(1, 2, 3)', '0px', 'serif']);
    }
    expect(getComputedStyle(part(game, 'primary')).backgroundColor).to.equal('rgb(0, 0, 200)');
  });
});

describe('parts', () => {
  it('name every main button and every field', async () => {
    const game = await t.mount('cheat');
    for (const panel of ['settings', 'share', 'edit']) {
      await t.open(game, panel);
      expect(findAll(game, '[part~=field]').length).to.be.above(0);
      expect(
        findAll(game, ':is(input, select):not([part~=field]), .primary:not([part~=primary][part~=button])')
          .length,
      ).to.equal(0);
      await t.press('Escape');
    }
  });
});
