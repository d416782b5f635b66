import * as t from '../harness.js';
import {
  buttonNamed,
  click,
  expect,
  find,
  findAll,
  focused,
  mount,
  movesIn,
  movesOf,
  OPEN,
  page,
  part,
  partFocused,
  press,
  until,
} from '../harness.js';

const isShown = (element) => element.getClientRects().length > 0;

describe('the toolbar', () => {
  it('shows only the controls that are asked for', async () => {
    const game = await mount('controls="moves undo"');
    const parts = findAll(game, '.stats [part], button').map((element) => element.getAttribute('part'));
    expect(parts).to.eql(['moves', 'button undo-button']);
  });
});

describe('the pointer', () => {
  it('plays on the pad, and the arrows still work after any button', async () => {
    const game = await mount(`${OPEN} controls="all" style="width: 300px"`);
    const moves = movesIn(game);
    await click(part(game, 'right-button'));
    await click(part(game, 'undo-button'));
    expect(t.focused(game).getAttribute('part')).to.equal('board');
    await press('ArrowUp');
    expect(movesOf(moves)).to.eql(['pad right', 'keyboard up']);
  });

  it('never submits a form around the game', async () => {
    const main = await page(`<form><p><game-2048 ${OPEN} style="width: 300px"></game-2048></p></form>`);
    const game = t.play(main.querySelector('game-2048'), 1);
    let submitted = false;
    main.addEventListener('submit', (event) => (submitted = !event.preventDefault()));
    await click(part(game, 'new-button'));
    expect([submitted, game.state.moves]).to.eql([false, 0]);
  });
});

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

describe('a bare board', () => {
  it('has the pad where it is named, and not for "all"', async () => {
    const game = await mount(`${t.OPEN} bare controls="pad"`);
    await click(part(game, 'left-button'));
    expect([game.state.moves, part(await mount('bare controls="all"'), 'left-button')]).to.eql([1, null]);
  });
});
