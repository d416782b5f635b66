import * as t from './harness.js';
import { expect, find, findAll, mount, part, textOf, until } from './harness.js';

const PICTURES = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20id='of-{value}'/%3E";
const SLOTS = ['prize', 'result', 'actions'].map((name) => `<p slot="${name}">Our ${name}</p>`).join('');

const shownSlots = (game) =>
  [...game.children].filter((child) => child.getClientRects().length).map(({ slot }) => slot);
const mainButtons = (game) => findAll(game, '[part~=primary]').map(textOf);
const shownSentences = (game) => findAll(game, '[part=message] p:not(.hidden)').map(textOf);
const figures = (game) => findAll(game, '.tally > *').map(textOf);

async function afterLeft(attributes, children?) {
  const game = await mount(attributes, children);
  game.move('left');
  await game.updateComplete;
  return game;
}

describe('the ending', () => {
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
    expect(figures(game).slice(2).join()).to.match(/^Day streak 1,Next puzzle \d+ h \d+ min$/);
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
});

describe("the page's own ending", () => {
  it('shows a prize at the win and at the end of that game, and then none of our buttons leads', async () => {
    const game = await afterLeft(t.NEARLY_WON, '<p slot="prize">Coffee</p>');
    expect([shownSlots(game), mainButtons(game)]).to.eql([['prize'], []]);
    await until(() => t.spoken(game).includes('You win! Coffee'));
    game.keepPlaying();
    game.endGame();
    await game.updateComplete;
    expect([shownSlots(game), mainButtons(game)]).to.eql([['prize'], []]);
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

describe('placeholders', () => {
  it('work in every message, as people type them, and follow the game', async () => {
    const messages = { title: 'Brew', newGame: '{title} {Score} { best } {tile} {target} {moves}' };
    const game = await mount(
      `${t.NEARLY_WON} after-win="continue" tile-labels="A,B,C" messages='${JSON.stringify(messages)}'`,
    );
    expect(textOf(part(game, 'new-button'))).to.equal('Brew 0 0 B C 0');
    await t.moveAtLeisure(game, 'left');
    expect([textOf(part(game, 'new-button')), t.warnings]).to.eql(['Brew 8 8 C C 1', []]);
  });

  it('keep the meaning that a message gives them', async () => {
    const game = await mount(`messages='{"goal": "Get {tile}"}'`);
    expect(textOf(find(game, '.goal'))).to.contain('Get 2048');
  });

  it('stay, with one warning, where they are unknown', async () => {
    const game = await afterLeft(`${t.OPEN} messages='{"title": "{title} {points}"}'`);
    expect(textOf(part(game, 'title'))).to.equal('{title} {points}');
    expect(t.warnings.filter((warning) => warning.includes('{points}')).length).to.equal(1);
  });
});
