import * as t from './harness.js';
import { expect, find, mount, page, play, textOf, warnings } from './harness.js';

describe('other spellings of attributes', () => {
  it('let data-controls win over a controls that a minifier has emptied, in either order', async () => {
    for (const attributes of ['controls data-controls="score"', 'data-controls="score" controls="all"']) {
      const game = await mount(attributes);
      expect(game.controls).to.eql(['score']);
      game.removeAttribute('data-controls');
      expect(game.controls).to.include('undo');
    }
  });

  it('are read without hyphens, unless the hyphenated one is there', async () => {
    const game = await mount('nosave spawnRatio="3:1" max-moves="9" maxmoves="5"');
    expect([game.noSave, game.spawnRatio, game.maxMoves]).to.eql([true, '3:1', 9]);
    game.maxMoves = 20;
    game.setAttribute('maxmoves', '6');
    expect(game.maxMoves).to.equal(20);
    game.removeAttribute('max-moves');
    expect(game.maxMoves).to.equal(6);
  });
});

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

describe('English text on a page in another language', () => {
  for (const [lang, moves, words] of [
    ['vi', 1, '1 move'],
    ['uk', 21, '21 moves'],
  ]) {
    it(`takes English plurals under ${lang}`, async () => {
      const game = play(await mount(`lang="${lang}" size="6"`), moves);
      game.newGame();
      await game.updateComplete;
      expect(textOf(find(game, '.status'))).to.equal(`Back to your game: ${words}`);
    });
  }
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
