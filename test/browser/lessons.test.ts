import 'axe-core/axe.min.js';
import * as t from './harness.js';
import { buttonNamed, click, expect, find, findAll, mount, part, textOf, until } from './harness.js';

/** Right ends the game at once, and Left is the only other move. */
const FATAL = 'no-save position="2 4 2/8 16 4/4 4 2"';
const textIn = (game, selector) => textOf(find(game, selector));

async function review(game) {
  game.endGame();
  await game.openPanel('review');
  await until(() => find(game, '.review[aria-busy=false]'));
  await t.atRest(game);
  return game;
}

async function afterOneMove(attributes, direction = 'right') {
  const game = await mount(attributes);
  game.move(direction);
  return review(game);
}

const afterWholeGame = async (attributes = '') =>
  review(t.play(await mount(`no-save seed="e" ${attributes}`), 500));

async function expectAccessible(game) {
  await t.atRest(game);
  const { violations } = await window.axe.run(game);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
}

/** Each marked tile as it stands on the screen. */
function marksOn(game) {
  const board = find(game, '.lesson-board').getBoundingClientRect();
  const marks = findAll(game, '.piece.marked').map((piece) => {
    const { x, y, width } = piece.getBoundingClientRect();
    const cellAt = (offset) => Math.floor((3 * (offset + width / 2)) / board.width);
    return `${textOf(piece)} at ${cellAt(y - board.y)},${cellAt(x - board.x)}`;
  });
  return [...new Set(marks)];
}

describe('a lesson', () => {
  it('says why, and marks the tiles before and after each move', async () => {
    const game = await afterOneMove(FATAL);
    expect(textIn(game, '.reason')).to.equal('After Right, any new tile ends the game.');
    expect(marksOn(game)).to.eql(['8 at 1,0', '4 at 2,0', '4 at 2,1']);
    for (const [side, merged] of [
      ['Played', '8 at 2,1'],
      ['Better', '8 at 2,0'],
    ]) {
      await click(buttonNamed(game, side));
      await t.atRest(game);
      expect(marksOn(game)).to.eql(['8 at 1,0', merged]);
    }
    expect(find(game, '.lesson-board').ariaLabel).to.match(/^Better: Left\. .*Row 3: 8, 2, empty\. Marked/);
    expect(textIn(game, '.reason')).to.match(/^Left would have cut the risk .* from 100% to \d+%/);
    expect(textIn(game, '.dialog')).not.to.contain('prospects');
  });

  it('asks for the better move, answers each guess at once, and then offers to play on', async () => {
    const game = await afterOneMove(FATAL);
    expect([textIn(game, '.quiz b'), !!buttonNamed(game, 'Try again')]).to.eql([
      'Which move was better?',
      false,
    ]);
    await expectAccessible(game);
    await t.press('ArrowUp');
    expect(textIn(game, '.quiz b')).to.equal('Up is blocked.');
    await t.drag(find(game, '.lesson-board'), 60, 0);
    expect(textIn(game, '.quiz b')).to.equal('Right is what was played.');
    find(game, '.arrows [aria-label=Left]').focus();
    await t.press('Enter');
    expect([textIn(game, '.quiz b'), t.focused(game).ariaLabel]).to.eql(['Yes, Left!', 'Better: Left']);
    await expectAccessible(game);
    await click(buttonNamed(game, 'Try again from here'));
    expect([game.state.moves, game.state.board[2], find(game, '.dialog')]).to.eql([0, [4, 4, 2], null]);
  });

  it('has numbers on a large board', async () => {
    const rows = Array.from({ length: 5 }, (_, row) => (row % 2 ? '16 8 16 8 16 8' : '8 16 8 16 8 16'));
    const game = await afterOneMove(`no-save position="${rows.join('/')}/4 4 2 64 2 64"`);
    expect(findAll(game, '.piece').filter((piece) => +textOf(piece))).to.have.length(36);
  });
});

describe('a review', () => {
  it('opens on three lessons, each with its mark in the chart and its own question', async () => {
    const game = await afterWholeGame();
    const titles = [];
    buttonNamed(game, 'Next mistake').focus();
    for (const number of ['1', '2', '3']) {
      titles.push(textIn(game, '.stepper b'));
      expect([textIn(game, '.plot .shown'), textIn(game, '.quiz b')]).to.eql([
        number,
        'Which move was better?',
      ]);
      expect(textIn(game, '.dialog-body > [role=status]')).to.contain(titles.at(-1));
      find(game, '.moveBetter').click();
      await t.press('Enter');
    }
    expect(titles).to.eql(['Where the trouble began', 'A costly habit', 'A late chance']);
  });

  it('has the accuracy, explained, and every poor move one step away', async () => {
    const game = await afterWholeGame();
    const [good, total] = textIn(game, '.course .note b').match(/\d+/g).map(Number);
    await click(buttonNamed(game, 'All grades'));
    expect(textIn(game, '.review')).to.match(/\d+% ?Accuracy.*Accuracy weighs what each move cost/);
    expect([total, findAll(game, '.faults button').length]).to.eql([game.state.moves, total - good]);
    await expectAccessible(game);
    const second = findAll(game, '.faults button')[1];
    const name = textOf(second);
    await click(second);
    expect(textIn(game, '.stepper .note')).to.equal(`${name} (2 of ${total - good})`);
    expect(find(game, '.dialog').contains(t.focused(game))).to.equal(true);
    await click(buttonNamed(game, 'All grades'));
    expect(textIn(game, '.faults [aria-current=true]')).to.equal(name);
  });

  it('goes on with the next lesson after a second try, in which a hint leaves the board its size', async () => {
    const game = await afterWholeGame('style="width: 375px"');
    await click(buttonNamed(game, 'Better'));
    await click(buttonNamed(game, 'Try again from here'));
    await t.atRest(game);
    const { clientWidth } = part(game, 'board');
    await game.hint();
    await t.atRest(game);
    expect(part(game, 'board').clientWidth).to.equal(clientWidth);
    await click(buttonNamed(game, 'Back to'));
    await review(game);
    expect(textIn(game, '.stepper .note')).to.contain('(2 of 3)');
  });

  for (const lang of ['en', 'ar']) {
    it(`runs its chart as ${lang} is read, and opens a lesson from its mark`, async () => {
      const game = await afterWholeGame(`lang="${lang}"`);
      await until(() => part(game, 'frame').lang === lang);
      const marks = findAll(game, '.plot b').map((mark) => mark.getBoundingClientRect());
      // The latest lesson's mark comes first.
      const onwards = lang === 'ar' ? marks : marks.reverse();
      expect([1, 2].map((at) => onwards[at].left >= onwards[at - 1].right)).to.eql([true, true]);
      await click(find(game, '.plot b'));
      expect(find(game, '.plot b').className).to.equal('shown');
    });
  }

  it('keeps the question and the main button in view in German, at 320 px', async () => {
    const game = await afterWholeGame('lang="de" style="width: 320px"');
    await until(() => buttonNamed(game, 'Gespielt'));
    const overhangOf = (selector) =>
      find(game, selector).getBoundingClientRect().bottom - game.getBoundingClientRect().bottom;
    for (let lesson = 0; lesson < 3; lesson++) {
      expect(overhangOf('.arrows')).to.be.at.most(0);
      find(game, '.moveBetter').click();
      await t.nextFrame();
      expect(overhangOf('.quiz .primary')).to.be.at.most(0);
      buttonNamed(game, 'Nächster').click();
      await t.nextFrame();
    }
  });
});

describe('a hint', () => {
  it('says why, in the status line and aloud, until the next move', async () => {
    const game = await mount(FATAL);
    await game.hint();
    await until(() => t.spoken(game) === 'Hint: Left. It is safer than Right.');
    expect(textOf(part(game, 'status'))).to.match(/Hint: Left\. It is safer than Right\./);
    game.move('left');
    await game.updateComplete;
    expect(find(game, '.why')).to.equal(null);
  });
});
