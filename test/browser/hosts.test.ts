import * as t from './harness.js';
import { click, expect, find, mount, page, part, press, warnings } from './harness.js';

describe('a self-closed tag', () => {
  for (const rest of ['<h2>More</h2>', '<p>One</p><p>Two</p>', '<div><p>One</p><ul><li>Two</ul></div>']) {
    it(`warns once that it has swallowed ${rest}`, async () => {
      await page(`<game-2048 />${rest}`);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain('self-closed');
    });
  }

  it('is not suspected for a line of fallback text, or for slots', async () => {
    await mount(
      '',
      '<div><p>It needs <a href="#">JavaScript</a>.</p></div><h2 slot="title">A</h2><p slot="win">B</p>',
    );
    expect(warnings).to.eql([]);
  });
});

describe("a panel's gestures", () => {
  it('never reach the page', async () => {
    const game = await mount();
    const heard = [];
    for (const type of ['pointerdown', 'mousedown', 'wheel'])
      game.parentElement.addEventListener(type, () => heard.push(type));
    await game.openPanel('help');
    await t.drag(t.part(game, 'panel'), 0, -40);
    t.part(game, 'panel').dispatchEvent(new WheelEvent('wheel', { bubbles: true, composed: true }));
    expect(heard).to.eql([]);
  });
});

describe('the page around the widget', () => {
  const beside = async () =>
    (await t.page('<p>Text</p><game-2048></game-2048><button>Next</button>')).children;

  it('closes the menu by a click', async () => {
    const [text, game] = await beside();
    await click(find(game, '.more'));
    await click(text);
    expect(find(game, '.menu-layer').hidden).to.equal(true);
  });

  it('closes a panel by Escape, and keeps the focus', async () => {
    const [, game, next] = await beside();
    await game.openPanel('help');
    next.focus();
    await press('Escape');
    expect([part(game, 'panel'), document.activeElement === next]).to.eql([null, true]);
  });

  it('hears no key of what is typed in a field', async () => {
    const game = await mount();
    await game.openPanel('share');
    find(game, 'input').focus();
    const heard = [];
    const listening = new AbortController();
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, ({ key }) => heard.push(key), {
        capture: true,
        signal: listening.signal,
      });
    await t.type('s/ 1');
    listening.abort();
    expect([find(game, 'input').value, heard]).to.eql(['s/ 1', []]);
  });
});
