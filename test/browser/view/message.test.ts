import { emulateMedia } from '@web/test-runner-commands';
import * as t from '../harness.js';
import {
  afterLeft,
  atRest,
  choose,
  expect,
  find,
  findAll,
  isChromium,
  mount,
  NEARLY_WON,
  open,
  part,
  textOf,
  until,
} from '../harness.js';

const PICTURES = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20id='of-{value}'/%3E";
const SLOTS = ['prize', 'result', 'actions'].map((name) => `<p slot="${name}">Our ${name}</p>`).join('');

const shownSlots = (game) =>
  [...game.children].filter((child) => child.getClientRects().length).map(({ slot }) => slot);
const mainButtons = (game) => findAll(game, '[part~=primary]').map(textOf);
const shownSentences = (game) => findAll(game, '[part=message] p:not(.hidden)').map(textOf);
const figures = (game) => findAll(game, '.tally > *').map(textOf);

describe('the ending', () => {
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

  it('looks different for a win, a record and a loss', async () => {
    const look = (game) => getComputedStyle(part(game, 'message')).backgroundImage;
    const win = await afterLeft(t.NEARLY_WON);
    const game = await afterLeft(t.NEARLY_OVER);
    const looks = [look(win), look(game)];
    expect(figures(game)).to.eql(['8', 'New best!']);
    game.newGame();
    game.endGame();
    await game.updateComplete;
    expect(figures(game)).to.eql(['0', 'Best 8']);
    expect(new Set([...looks, look(game)]).size).to.equal(3);
  });

  it('leaves the board of a win in view, and shows the winning picture', async () => {
    const game = await afterLeft(`${t.NEARLY_WON} tile-images="${PICTURES}"`);
    await until(() => find(game, '[part=message] img')?.src.includes('of-8'));
    const [board, message] = ['board', 'message'].map((name) => part(game, name).getBoundingClientRect());
    expect(message.top).to.be.at.least(board.bottom);
  });

  it('gives the streak and the countdown as figures, and Share as the next step of one attempt', async () => {
    const game = await afterLeft(`${t.NEARLY_OVER} seed="daily" controls="share"`);
    expect(figures(game).slice(2).join()).to.match(/^Day streak 1,Next game \d+ h \d+ min$/);
    expect([shownSentences(game), mainButtons(game)]).to.eql([[], ['Share']]);
  });

  it("shows the page's own sentence in place of a figure", async () => {
    const messages = {
      reached: 'Up to {tile}',
      newBest: 'Top: {score}',
      dailyStreak: '{count} in a row',
      nextPuzzle: 'Soon',
    };
    const game = await afterLeft(`${t.NEARLY_OVER} seed="daily" messages='${JSON.stringify(messages)}'`);
    expect([figures(game), shownSentences(game)]).to.eql([
      ['8'],
      ['Up to 32', 'Top: 8', '1 in a row', 'Soon'],
    ]);
  });

  it('says that autoplay has won, with no confetti and no prize', async () => {
    const game = await mount(`${t.NEARLY_WON} autoplay autoplay-delay="0" autoplay-strategy="cycle"`, SLOTS);
    await until(() => t.spoken(game).includes('Autoplay wins'));
    expect(textOf(part(game, 'message'))).not.to.contain('You win');
    expect([shownSlots(game), find(game, '.celebration')]).to.eql([['result', 'actions'], null]);
  });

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

describe('the message at game over', () => {
  const endings = {
    'edits or autoplay sets no record': (game) => game.setBoard(game.state.board),
    'An imported game sets no record': (game) => game.importGame(game.exportGame()),
  };
  for (const [reason, prepare] of Object.entries(endings)) {
    it(`says "${reason}"`, async () => {
      const game = await mount(t.NEARLY_OVER);
      await prepare(game);
      const events = t.record(game, ['gameover']);
      await t.moveAtLeisure(game, 'left');
      expect([events[0].newBest, textOf(part(game, 'message')).includes(reason)]).to.eql([false, true]);
    });
  }

  it('takes its claim back when the best is cleared', async () => {
    const game = await mount(t.NEARLY_OVER);
    game.move('left');
    game.clearBest();
    await game.updateComplete;
    expect(textOf(part(game, 'message'))).to.contain('The best score was cleared');
  });
});

describe("the page's own ending", () => {
  it('shows a prize from the win to the end of that game, and then none of our buttons leads', async () => {
    const game = await afterLeft(t.NEARLY_WON, '<p slot="prize">Coffee</p>');
    expect([shownSlots(game), mainButtons(game)]).to.eql([['prize'], []]);
    await until(() => t.spoken(game).includes('You win! Coffee'));
    game.keepPlaying();
    await t.moveAtLeisure(game, 'right');
    expect([game.state.moves, shownSlots(game), part(game, 'message')]).to.eql([2, ['prize'], null]);
    expect(part(game, 'primary')).to.equal(null);
    game.endGame();
    await game.updateComplete;
    expect([shownSlots(game), mainButtons(game)]).to.eql([['prize'], []]);
  });

  it('shows and announces a prize at a win that does not stop the game', async () => {
    const game = await afterLeft(
      `${t.NEARLY_WON} after-win="continue"`,
      '<template slot="prize"><p>Coffee</p></template>',
    );
    await until(() => t.spoken(game).includes('Coffee'));
    expect([game.state.status, shownSlots(game)]).to.eql(['playing', ['prize']]);
    game.newGame();
    await game.updateComplete;
    expect(shownSlots(game)).to.eql([]);
  });

  it('is not thrown away by Enter, if it is a prize', async () => {
    const game = await afterLeft(`${t.NEARLY_WON} after-win="stop"`, '<p slot="prize">Coffee</p>');
    game.focus();
    await t.press('Enter');
    await until(() => t.spoken(game));
    expect([shownSlots(game), t.spoken(game).includes('Enter')]).to.eql([['prize'], false]);
  });

  const UNEARNED = {
    'a loss': (game) => game.endGame(),
    'an edit': (game) => (game.setBoard(game.state.board), game.move('left')),
    'an import': async (game) => (await game.importGame(game.exportGame()), game.move('left')),
  };
  for (const [name, lead] of Object.entries(UNEARNED)) {
    it(`shows no prize after ${name}`, async () => {
      const game = await mount(t.NEARLY_WON, '<p slot="prize">Coffee</p>');
      await lead(game);
      await game.updateComplete;
      expect([shownSlots(game), findAll(game, '[part=message] [part~=primary]').length]).to.eql([[], 1]);
    });
  }

  it('shows no slot in a game that was taken over', async () => {
    const game = await mount(t.NEARLY_WON, SLOTS);
    game.replay = game.exportGame();
    await until(() => t.buttonNamed(game, 'Play from here'));
    await t.click(t.buttonNamed(game, 'Play from here'));
    game.move('left');
    await game.updateComplete;
    expect([shownSlots(game), mainButtons(game)]).to.eql([[], ['Keep playing']]);
    expect(textOf(part(game, 'status'))).to.contain('Taken over');
  });

  it('puts its result in place of ours, and its buttons before ours, for as long as it has any', async () => {
    const game = await afterLeft(t.NEARLY_OVER, SLOTS);
    expect([shownSlots(game), mainButtons(game)]).to.eql([['result', 'actions'], []]);
    expect(find(game, '.total').getClientRects().length).to.equal(0);
    game.lastElementChild.remove();
    await until(() => mainButtons(game).join() === 'Play again');
  });

  it('lets a form in the heading lead, but not a word', async () => {
    const withForm = await afterLeft(t.NEARLY_WON, '<form slot="win"><input></form>');
    const withWord = await afterLeft(t.NEARLY_WON, '<b slot="win">Yes</b>');
    expect([withForm, withWord].map(mainButtons)).to.eql([[], ['Keep playing']]);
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
