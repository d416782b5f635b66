import 'axe-core/axe.min.js';
import * as t from '../harness.js';
import { buttonNamed, click, expect, FATAL, find, findAll, mount, part, textOf, until } from '../harness.js';

const TIGHT = 'position="2 4 8/16 32 64/0 0 128" target="256" seed="review"';

const textIn = (game, selector) => textOf(find(game, selector));
const afterWholeGame = async (attributes = '') =>
  review(t.play(await mount(`no-save seed="e" ${attributes}`), 500));
const graded = (game) => until(() => find(game, '.review[aria-busy=false]'));
const placeOf = (game) => textOf(find(game, '.stepper .note'));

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

async function finished(attributes = '') {
  const game = t.play(await mount(`${TIGHT} ${attributes}`), 500);
  expect(game.state.status).to.equal('over');
  await t.atRest(game);
  return game;
}

async function reviewed(attributes = '') {
  const game = await finished(attributes);
  await game.openPanel('review');
  await graded(game);
  return game;
}

describe('Review', () => {
  it('is offered at game over unless the page takes it or hints away', async () => {
    for (const [controls, isOffered] of [
      ['all', true],
      ['no-undo', true],
      ['review', true],
      ['no-review', false],
      ['no-hint', false],
    ]) {
      const game = await finished(`no-save controls="${controls}"`);
      expect(!!part(game, 'review-button'), controls).to.equal(isOffered);
    }
  });

  it('opens for the page whatever the controls, but not while a game is being played', async () => {
    const game = await mount('controls="none"');
    expect(await game.openPanel('review').catch(String)).to.match(/review.*being played/);
    game.endGame();
    await game.openPanel('review');
    expect(textOf(find(game, '.dialog-body'))).to.equal('This game has no moves to review.');
    game.newGame();
    await game.updateComplete;
    expect(find(game, '.dialog')).to.equal(null);
  });

  it('says so when there is no mistake', async () => {
    const game = t.play(await mount(t.OPEN), 1);
    game.endGame();
    await game.openPanel('review');
    await graded(game);
    expect(textOf(find(game, '.verdict'))).to.equal('No mistakes found.');
  });

  it('changes nothing by itself, but a game played on after it is hinted, also after a reload', async () => {
    const game = await finished();
    const facts = () => [game.state, game.exportGame(), game.stats];
    const before = facts();
    const events = t.record(game);
    await game.openPanel('review');
    await graded(game);
    expect([facts(), events]).to.eql([before, []]);
    game.remove();
    const reloaded = await mount(TIGHT);
    expect(reloaded.state).to.eql(before[0]);
    reloaded.undo();
    expect(t.play(reloaded, 1).state.assists).to.eql(['undo', 'hint']);
    reloaded.newGame();
    expect(t.play(reloaded, 1).state.assists).to.eql([]);
  });

  it('counts an edit after it as hinted', async () => {
    const game = await reviewed();
    game.setBoard([
      [2, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ]);
    expect(game.state.assists).to.eql(['hint', 'edit']);
  });

  it('tries again from a mistake, and leaves the own game alone', async () => {
    const game = await reviewed();
    const own = game.state;
    const move = +placeOf(game).match(/\d+/)[0];
    await click(buttonNamed(game, 'Better'));
    await click(buttonNamed(game, 'Try again from here'));
    expect(game.state).to.deep.include({
      origin: 'import',
      moves: move - 1,
      assists: ['undo', 'hint', 'takeover'],
    });
    await t.nextFrame();
    await click(buttonNamed(game, 'Back to'));
    expect(game.state).to.eql(own);
  });

  it('offers no second try where take-overs are forbidden', async () => {
    const game = await reviewed('share-mode="watch"');
    await click(buttonNamed(game, 'Better'));
    expect([!!find(game, '.lesson-board'), !!buttonNamed(game, 'Try again')]).to.eql([true, false]);
  });

  it("marks what is played on from a reviewed replay, and the player's game only if it is that game", async () => {
    const other = (await finished('no-save')).exportGame();
    for (const [isOwn, assists] of [
      [false, []],
      [true, ['hint']],
    ]) {
      const game = t.play(await mount('no-save size="3"'), 3);
      game.replay = isOwn ? game.exportGame() : other;
      await until(() => part(game, 'review-button'));
      await t.open(game, 'review');
      await graded(game);
      await t.press('Escape');
      await click(buttonNamed(game, 'Step back'));
      await click(buttonNamed(game, 'Play from here'));
      expect(game.state.assists).to.eql(['undo', 'hint', 'takeover']);
      await t.nextFrame();
      await click(buttonNamed(game, 'Back to'));
      expect(t.play(game, 1).state.assists).to.eql(assists);
    }
  });

  it('reviews only the end of a very long game, and stops thinking when closed', async () => {
    const game = t.play(await mount('no-save size="8" target="none" seed="long"'), 6000);
    game.endGame();
    let questions = 0;
    const { postMessage } = Worker.prototype;
    t.stub(Worker.prototype, 'postMessage', function (question) {
      questions++;
      postMessage.call(this, question);
    });
    await game.openPanel('review');
    expect(textOf(find(game, '.review'))).to.contain('starts at move 1,025');
    await until(() => questions > 3);
    await click(buttonNamed(game, 'Close'));
    await t.nextFrame();
    const asked = questions;
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(questions).to.equal(asked);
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
