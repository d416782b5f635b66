import * as t from './harness.js';
import {
  buttonNamed,
  click,
  expect,
  find,
  findAll,
  focused,
  mount,
  part,
  press,
  textOf,
  until,
} from './harness.js';

const partFocused = (game) => focused(game)?.getAttribute('part');
const isShown = (element) => element.getClientRects().length > 0;

describe('the menu', () => {
  it('works by keyboard, and no key plays while it is open', async () => {
    const game = await mount(t.OPEN);
    buttonNamed(game, 'More').focus();
    await press('Enter');
    expect(partFocused(game)).to.equal('button autoplay-button');
    await press('ArrowDown', 'ArrowLeft');
    expect(partFocused(game)).to.equal('button share-button');
    await press('ArrowUp', 'ArrowUp');
    expect(partFocused(game)).to.equal('button help-button');
    await press('Escape');
    expect([focused(game).title, isShown(find(game, '.menu')), game.state.moves]).to.eql(['More', false, 0]);
  });

  it('closes at a click beside it, and when Tab leaves it', async () => {
    const game = await mount(t.OPEN);
    await click(buttonNamed(game, 'More'));
    find(game, '.menu-layer').click();
    await game.updateComplete;
    expect(isShown(find(game, '.menu'))).to.equal(false);
    await click(buttonNamed(game, 'More'));
    part(game, 'help-button').focus();
    await press('Tab');
    expect([isShown(find(game, '.menu')), partFocused(game)]).to.eql([false, 'board']);
  });

  it('lets autoplay out while it runs, and is not there when all buttons fit', async () => {
    const game = await mount('autoplay autoplay-strategy="cycle"');
    expect(isShown(part(game, 'autoplay-button'))).to.equal(true);
    await Object.assign(game, { controls: 'new undo share help' }).updateComplete;
    expect(findAll(game, 'button').filter(isShown)).to.have.length(4);
  });

  it('shows at once that a button is busy', async () => {
    const game = await mount(t.OPEN);
    part(game, 'hint-button').click();
    await game.updateComplete;
    expect(part(game, 'hint-button').getAttribute('aria-busy')).to.equal('true');
    await until(() => !part(game, 'hint-button').hasAttribute('aria-busy'));
  });
});

describe('the end of a game', () => {
  it('gives the score and the top tile, and what to do next', async () => {
    const game = await mount(t.NEARLY_OVER);
    await t.moveAtLeisure(game, 'left');
    expect(textOf(part(game, 'message'))).to.match(
      /^32 Game over 8 New best! You reached 32\. New best score: 8! ?Play again ?Review ?Share/,
    );
  });

  it('says that it was won, where one move wins and jams', async () => {
    const game = await mount('position="16 16/4 8" spawn-ratio="1:0"');
    await t.moveAtLeisure(game, 'left');
    expect(textOf(part(game, 'message'))).to.match(/You win! Game over/);
  });

  it("announces what the page has put in a heading's place", async () => {
    const game = await mount(t.NEARLY_WON, '<p slot="win">Your coupon is SPRING</p>');
    game.move('left');
    await until(() => t.spoken(game).includes('Your coupon is SPRING'));
  });
});

describe('the focus', () => {
  for (const key of ['u', 'n']) {
    it(`goes to the board when ${key} takes Play again away`, async () => {
      const game = await mount(t.NEARLY_OVER);
      await t.moveAtLeisure(game, 'left');
      buttonNamed(game, 'Play again').focus();
      await press(key);
      await until(() => partFocused(game) === 'board');
    });
  }

  it('goes to the board when an arrow takes the offer away', async () => {
    const game = t.play(await mount('size="6"'), 3);
    game.newGame();
    await t.play(game, 9).updateComplete;
    buttonNamed(game, 'Back to your game').focus();
    await press('ArrowLeft', 'ArrowUp');
    await until(() => partFocused(game) === 'board');
  });

  it("goes to the board at a click on the message's text", async () => {
    const game = await mount('position="2 4/8 16"');
    await t.atRest(game);
    await click(part(game, 'message').querySelector('b'));
    expect(partFocused(game)).to.equal('board');
  });
});

describe('a hint', () => {
  it('covers no tile', async () => {
    const game = await mount('position="16 16 16 16 16/2 4 2 4 2/4 2 4 2 4/2 4 2 4 2/4 2 4 2 4"');
    await game.hint();
    await game.updateComplete;
    const bar = getComputedStyle(find(game, '.hint'), '::before');
    const gap = parseFloat(getComputedStyle(part(game, 'board')).paddingTop);
    expect(parseFloat(bar.top) + parseFloat(bar.height)).to.be.within(1, gap);
  });
});

describe('bare', () => {
  it('draws only the board, while controls still decide the keys', async () => {
    const game = t.play(await mount('bare controls="undo" style="width: 300px"'), 2);
    await game.updateComplete;
    expect([part(game, 'header'), part(game, 'toolbar'), part(game, 'board').offsetWidth]).to.eql([
      null,
      null,
      300,
    ]);
    game.focus();
    await press('u', 'n');
    expect(game.state.moves).to.equal(1);
  });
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
