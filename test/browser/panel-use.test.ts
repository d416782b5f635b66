import * as t from './harness.js';
import {
  click,
  expect,
  find,
  findAll,
  focused,
  mount,
  open,
  part,
  play,
  press,
  textOf,
  until,
} from './harness.js';

const FAR_DOWN = '<div style="height: 3000px"></div>';
const toggle = (game, name) => click(find(game, `input[name=${name}]`));
const replayShown = (game) => until(() => find(game, '[type=range]'));

function isInWindow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= -1 && bottom <= innerHeight + 1;
}

describe('the focus', () => {
  it("goes back to the menu's button from a dialog that the menu opened", async () => {
    const game = await mount();
    await open(game, 'settings');
    await press('Escape');
    await until(() => focused(game)?.matches('.more'));
  });

  it('stays in a field that the player went to while a panel was loading', async () => {
    const [game, field] = (await t.page('<game-2048></game-2048><input>')).children;
    part(game, 'settings-button').click();
    field.focus();
    await until(() => find(game, '[role=dialog]'));
    await t.type('hi');
    expect(field.value).to.equal('hi');
  });

  it('is brought into the window by a dialog', async () => {
    const game = (await t.page(`${FAR_DOWN}<game-2048 keys="page"></game-2048>`)).lastChild;
    await press('?');
    await until(() => focused(game)?.matches('[role=dialog]'));
    expect(isInWindow(focused(game))).to.equal(true);
  });
});

describe('the cell editor', () => {
  async function edit(game) {
    game.focus();
    await press('c');
    await until(() => focused(game)?.matches('[role=gridcell]'));
    return game;
  }

  it('scrolls its cell into the window', async () => {
    const game = await edit((await t.page(`${FAR_DOWN}<game-2048 cheat></game-2048>`)).lastChild);
    scrollBy(0, focused(game).getBoundingClientRect().bottom - innerHeight);
    await press('ArrowDown', 'ArrowDown');
    expect(isInWindow(focused(game))).to.equal(true);
  });

  it('shows the current value after an undo', async () => {
    const game = await mount('cheat position="0 8/0 0"');
    game.move('left');
    await edit(game);
    expect(find(game, '.entry input').value).to.equal('8');
    game.undo();
    await until(() => find(game, '.entry input').value === '0');
  });

  it('gives way to the message when the game ends', async () => {
    const game = await edit(await mount(`cheat ${t.NEARLY_OVER}`));
    game.move('left');
    await until(() => part(game, 'message') && focused(game) === part(game, 'board'));
  });

  it('closes on Escape with the focus on the board', async () => {
    const game = await edit(await mount('cheat'));
    game.focus();
    await press('Escape');
    expect(find(game, '[role=grid]')).to.equal(null);
  });

  for (const [lang, typed, value] of [
    ['ar', '١٦', 16],
    ['ar', '١٬٠٢٤', 1024],
    ['de', '1.024', 1024],
    ['en', '1.024', 2],
  ]) {
    it(`leaves ${value} for ${typed} in ${lang}`, async () => {
      const game = await edit(await mount(`cheat lang="${lang}" position="2 0/0 0" target="none"`));
      await press('Enter');
      find(game, '.entry input').value = typed;
      await press('Enter');
      expect(game.state.board[0][0]).to.equal(value);
    });
  }
});

describe('Settings', () => {
  it('turn on the pad, and remember it', async () => {
    const first = await mount('controls="settings"');
    await open(first, 'settings');
    await toggle(first, 'pad');
    first.remove();
    const game = await mount(`controls="settings" ${t.OPEN}`);
    await click(find(game, '.pad button'));
    expect([game.state.moves, game.controls]).to.eql([1, ['settings']]);
  });

  it('offer only the switches that would do something', async () => {
    const game = await mount();
    await open(game, 'settings');
    await Object.assign(game, { keys: 'none' }).updateComplete;
    expect(findAll(game, '[type=checkbox]').map(({ name }) => name)).to.eql(['sound', 'pad']);
  });

  it('turn off the letters under keys="page", and Help follows', async () => {
    const first = await mount('keys="page"');
    await open(first, 'settings');
    await toggle(first, 'letterKeys');
    first.remove();
    const game = await mount(`keys="page" ${t.OPEN}`);
    await press('ArrowLeft', 'd', 'n', 'u');
    expect(game.state.moves).to.equal(1);
    await open(game, 'help');
    expect(findAll(game, 'kbd').map(textOf)).to.eql(['↑ ← ↓ →', 'Enter', 'Ctrl+Z', 'Ctrl+Y']);
  });
});

describe('Arabic Help', () => {
  it('keeps each new tile together with its chance', async () => {
    const game = await mount('lang="ar"');
    await until(() => find(game, '[dir=rtl]'));
    await open(game, 'help');
    expect(textOf(find(game, '.dialog'))).to.match(/\u20662 \(.+?\)\u2069, \u20664 \(.+?\)\u2069/);
  });
});

describe('a link', () => {
  it('scrolls to its game, and Back leaves the replay', async () => {
    const game = (await t.page(`${FAR_DOWN}<game-2048></game-2048>`)).lastChild;
    location.hash = `game-2048=${play(game, 3).exportGame()}`;
    await replayShown(game);
    expect(isInWindow(game)).to.equal(true);
    history.back();
    await until(() => game.state.origin === 'own');
  });
});

describe('the replay bar', () => {
  for (const width of [280, 300, 330]) {
    it(`keeps still while it is scrubbed at ${width} px`, async () => {
      const code = play(await mount('no-save hidden size="8" target="none" seed="long"'), 1100).exportGame();
      const game = await mount(`replay="${code}" style="width: ${width}px"`);
      await replayShown(game);
      const places = () =>
        findAll(game, '.replay :is(button, input)').map((control) =>
          control.getBoundingClientRect().toJSON(),
        );
      const before = places();
      Object.assign(find(game, '[type=range]'), { value: 1 }).dispatchEvent(new Event('input'));
      await game.updateComplete;
      expect([game.state.moves, places()]).to.eql([1, before]);
    });
  }
});

describe('every panel', () => {
  const BOXES = [
    [200, 360],
    [320, 480],
    [300, 250],
    [667, 375],
    [900, 400],
  ];
  for (const lang of ['en', 'de', 'ar']) {
    for (const name of ['settings', 'help', 'share', 'stats', 'edit', 'replay']) {
      it(`fits every box: ${name} in ${lang}`, async () => {
        const game = play(await mount(`cheat keys="page" lang="${lang}" seed="fit"`), 20);
        await until(() => find(game, `.frame[lang=${lang}]`));
        if (name === 'replay') game.replay = game.exportGame();
        else part(game, `${name}-button`).click();
        await until(() => find(game, '.dialog, .dock'));
        for (const [width, height] of BOXES) {
          game.style.cssText = `max-width: none; width: ${width}px; height: ${height}px`;
          const overflowing = findAll(
            game,
            '.dialog-head, .dialog-body, .dock, :is(.dialog, .dock) button',
          ).filter(
            (box) =>
              box.scrollWidth > box.clientWidth + 1 ||
              (box.matches('.dock') && box.scrollHeight > box.clientHeight + 1),
          );
          expect(
            overflowing.map(({ className }) => className),
            `${width}×${height}`,
          ).to.eql([]);
        }
      });
    }
  }
});
