import 'axe-core/axe.min.js';
import * as t from '../harness.js';
import { buttonNamed, click, expect, FATAL, find, findAll, mount, part, textOf, until } from '../harness.js';

const TIGHT = 'position="2 4 8/16 32 64/0 0 128" target="256" seed="review"';
/** From here the game is lost in 56 moves, which is enough for three lessons. */
const HALFWAY = 'position="128 64 32 16/0 0 0 8/0 0 0 0/0 0 0 2"';

const textIn = (game, selector) => textOf(find(game, selector));
const afterLostGame = async (attributes = '') =>
  review(t.play(await mount(`no-save seed="e" ${HALFWAY} ${attributes}`), 500));
/** A whole game takes long on a busy machine. */
const graded = (game) => until(() => find(game, '.review[aria-busy=false]'), 40_000);
const placeOf = (game) => textOf(find(game, '.stepper .note'));

async function review(game) {
  game.endGame();
  await game.openPanel('review');
  await graded(game);
  await t.atRest(game);
  return game;
}

async function pressIn(game, ...names) {
  for (const name of names) {
    await t.pressButton(game, name);
    await t.atRest(game);
  }
  return game;
}

/** The lesson of a game's only move. */
async function afterOneMove(attributes, direction = 'right') {
  const game = await mount(attributes);
  game.move(direction);
  return pressIn(await review(game), 'See why');
}

const boardsOf = (game) => findAll(game, '.exhibit > div').map(({ ariaLabel }) => ariaLabel);
const captionsOf = (game) => findAll(game, '.caption').map(textOf);

async function expectAccessible(game) {
  await t.atRest(game);
  const { violations } = await window.axe.run(game);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
}

/** Each marked tile as it stands on the screen, for each 3×3 board. */
const marksOn = (game) =>
  findAll(game, '.lesson-board').map((board) => {
    const frame = board.getBoundingClientRect();
    const marks = [...board.querySelectorAll('.marked')].map((piece) => {
      const { x, y, width } = piece.getBoundingClientRect();
      const cellAt = (offset) => Math.floor((3 * (offset + width / 2)) / frame.width);
      return `${textOf(piece)} at ${cellAt(y - frame.y)},${cellAt(x - frame.x)}`;
    });
    return [...new Set(marks)];
  });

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
    await pressIn(game, 'See why', 'Show me');
    const move = +placeOf(game).match(/\d+/)[0];
    await pressIn(game, 'Try again from here');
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
    await pressIn(game, 'See why', 'Show me');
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
  it('opens on one figure, the worst move and one piece of advice', async () => {
    const game = await review(t.play(await mount('no-save seed="e"'), 500));
    expect(textIn(game, '.headline')).to.match(new RegExp(`^Good moves: \\d+ of ${game.state.moves}$`));
    expect(textIn(game, '.review')).not.to.contain('Accuracy');
    expect(textIn(game, '.advice')).to.match(/^Next time, [^.]+\.$/);
    expect(textIn(game, '.dialog-body > [role=status]')).to.match(/Good moves.*the worst.*Next time/);
    await expectAccessible(game);
    const [move] = textIn(game, '.worst-move').match(/Move \d+/);
    const number = textIn(game, '.plot .worst');
    await pressIn(game, 'See why');
    expect(placeOf(game)).to.equal(`${move} (${number} of 3)`);
    await pressIn(game, 'Summary');
    expect(textIn(game, '.worst-move')).to.contain(move);
  });

  it('has three lessons in the order of the game, each with its own question', async () => {
    const game = await pressIn(await afterLostGame(), 'Lessons');
    const moves = [];
    buttonNamed(game, 'Next mistake').focus();
    for (const number of [1, 2, 3]) {
      moves.push(+placeOf(game).match(new RegExp(`Move (\\d+) \\(${number} of 3`))[1]);
      expect(textIn(game, '.reason b')).to.equal('Which move was better?');
      expect(textIn(game, '.dialog-body > [role=status]')).to.contain(textIn(game, '.stepper b'));
      find(game, '.give-up').click();
      await t.press('Enter');
    }
    expect(moves).to.eql([...moves].sort((a, b) => a - b));
  });

  it("says that autoplay took part, and then calls nothing the player's", async () => {
    const game = await mount('no-save size="3" seed="auto" autoplay-delay="0"');
    game.autoplay = true;
    await until(() => game.state.moves > 0);
    game.autoplay = false;
    await review(t.play(game, 500));
    const seen = [textIn(game, '.review')];
    expect(seen[0]).to.contain('Autoplay took part');
    await pressIn(game, 'Lessons');
    for (let lesson = 0; lesson < 3; lesson++) {
      find(game, '.give-up')?.click();
      await t.nextFrame();
      seen.push(textIn(game, '.review'));
      buttonNamed(game, 'Next mistake')?.click();
      await t.nextFrame();
    }
    expect(seen.join()).not.to.match(/\byour?\b|Next time|habit/i);
  });

  it('has every poor move one step away, and the accuracy, explained', async () => {
    const game = await afterLostGame();
    const [good, total] = textIn(game, '.headline').match(/\d+/g).map(Number);
    await click(buttonNamed(game, 'All grades'));
    expect(textIn(game, '.review')).to.match(/Accuracy: \d+%.*Accuracy weighs what each move cost/);
    expect(findAll(game, '.faults button')).to.have.length(total - good);
    await expectAccessible(game);
    const second = findAll(game, '.faults button')[1];
    const name = textOf(second);
    await click(second);
    expect(placeOf(game)).to.equal(`${name} (2 of ${total - good})`);
    expect(find(game, '.dialog').contains(t.focused(game))).to.equal(true);
    await click(buttonNamed(game, 'All grades'));
    expect(textIn(game, '.faults [aria-current=true]')).to.equal(name);
  });

  it('goes on with the next lesson after a second try, in which a hint leaves the board its size', async () => {
    const game = await afterLostGame('style="width: 375px"');
    await pressIn(game, 'Lessons', 'Show me', 'Try again from here');
    const { clientWidth } = part(game, 'board');
    await game.hint();
    await t.atRest(game);
    expect(part(game, 'board').clientWidth).to.equal(clientWidth);
    await click(buttonNamed(game, 'Back to'));
    await review(game);
    expect(placeOf(game)).to.contain('(2 of 3)');
  });

  for (const lang of ['en', 'ar']) {
    it(`runs its chart as ${lang} is read, and opens a lesson from its mark`, async () => {
      const game = await afterLostGame(`lang="${lang}"`);
      await until(() => part(game, 'frame').lang === lang);
      const marks = findAll(game, '.plot b').map((mark) => mark.getBoundingClientRect());
      // The latest lesson's mark comes first.
      const onwards = lang === 'ar' ? marks : marks.reverse();
      expect([1, 2].map((at) => onwards[at].left >= onwards[at - 1].right)).to.eql([true, true]);
      expect(findAll(game, '.plot b').map(textOf)).to.eql(
        [3, 2, 1].map((place) => place.toLocaleString(lang)),
      );
      await click(findAll(game, '.plot b')[1]);
      expect(placeOf(game)).to.contain(`(${(2).toLocaleString(lang)} `);
    });
  }

  it('keeps the question and the main button in view in German, at 320 px', async () => {
    const game = await afterLostGame('lang="de" style="width: 320px"');
    await until(() => buttonNamed(game, 'Lektionen'));
    const overhangOf = (selector) =>
      find(game, selector).getBoundingClientRect().bottom - game.getBoundingClientRect().bottom;
    expect(overhangOf('.review .primary')).to.be.at.most(0);
    await pressIn(game, 'Lektionen');
    for (let lesson = 0; lesson < 3; lesson++) {
      expect(overhangOf('.arrows')).to.be.at.most(0);
      find(game, '.give-up').click();
      await t.nextFrame();
      expect(overhangOf('.quiz .primary')).to.be.at.most(0);
      buttonNamed(game, 'Nächster').click();
      await t.nextFrame();
    }
  });
});

describe('a lesson', () => {
  it('shows both moves side by side, says what each does, and marks the difference', async () => {
    const game = await afterOneMove('no-save position="8 2 2/16 8 4/32 16 8"', 'left');
    await click(buttonNamed(game, 'Show me'));
    await t.atRest(game);
    expect(captionsOf(game)).to.eql(['Played: Left', 'Better: Right']);
    const [cost, gain] = findAll(game, '.reason p').map(textOf);
    expect(cost).to.equal('After Left, a new 2 ends the game, and it comes 90% of the time.');
    expect(gain).to.match(/^Right cuts the risk .* to \d+%\. Right lines up two 8s, ready to join\.$/);
    expect(marksOn(game)).to.eql([
      ['8 at 0,0', '8 at 1,1'],
      ['8 at 0,1', '8 at 1,1'],
    ]);
    expect(boardsOf(game)[1]).to.match(/^Better: Right\. Row 1: empty, 8, 4\..* Marked: 8, 8\.$/);
    expect(t.focused(game).ariaLabel).to.equal('Right');
  });

  it('asks for the better move, takes a key, a swipe or a button, and then offers to play on', async () => {
    const game = await afterOneMove(FATAL);
    expect([textIn(game, '.reason b'), !!buttonNamed(game, 'Try again')]).to.eql([
      'Which move was better?',
      false,
    ]);
    expect(captionsOf(game)).to.eql(['Before', 'Played: Right']);
    await expectAccessible(game);
    await t.press('ArrowUp');
    expect(textIn(game, '.reason b')).to.equal('Up is blocked.');
    await t.drag(find(game, '.lesson-board'), 60, 0);
    expect(textIn(game, '.reason b')).to.equal('Right is what was played.');
    find(game, '.arrows [aria-label=Left]').focus();
    await t.press('Enter');
    expect([textIn(game, '.reason b'), t.focused(game).ariaLabel]).to.eql(['Yes, Left!', 'Left']);
    await expectAccessible(game);
    await click(buttonNamed(game, 'Try again from here'));
    expect([game.state.moves, game.state.board[2], find(game, '.dialog')]).to.eql([0, [4, 4, 2], null]);
  });

  it('shows the board of any answer, and how it compares', async () => {
    // Left and Right both join the 16s.
    const game = await afterOneMove('no-save position="4 2 0 0/8 0 8 4/16 0 16 8/64 32 4 16"', 'down');
    await t.press('ArrowRight');
    await t.atRest(game);
    expect(boardsOf(game).join()).to.match(/: Right\. .*Row 3: (\w+, ){2}32, 8\./);
    expect(textIn(game, '.reason b')).to.match(
      /^(Right beats Down, but Left is better still|Right is good too|Yes)/,
    );
    expect(textOf(findAll(game, '.reason p').at(-1))).to.match(/^(Left|Right) /);
  });

  it('lets the player step through what may follow each move', async () => {
    const game = await pressIn(await afterLostGame(), 'All grades');
    await click(find(game, '.faults button'));
    const isLine = () => /grow the marked tiles/.test(textIn(game, '.reason'));
    for (let tries = 0; tries < 60; tries++) {
      find(game, '.give-up').click();
      await t.nextFrame();
      if (isLine()) break;
      buttonNamed(game, 'Next mistake').click();
      await t.nextFrame();
    }
    const [, tile, moves] = textIn(game, '.reason').match(/into a (\d+) sooner: here within (\d) moves/);
    const marks = () => boardsOf(game).map((board) => board.match(/Marked: (.*)\./)[1].split(', '));
    const sumOf = (board) =>
      board
        .replace(/Row \d|Marked.*/g, '')
        .match(/\d+/g)
        .reduce((sum, value) => sum + +value, 0);
    const sumsAfterMove = boardsOf(game).map(sumOf);
    for (let step = 1; step < moves; step++) await click(buttonNamed(game, 'Step forward'));
    expect(textIn(game, '.steps .note')).to.equal(`The AI plays on: move ${moves} of ${moves}`);
    expect(marks().map((values) => values.includes(tile))).to.eql([false, true]);
    await expectAccessible(game);
    for (let step = 0; step <= moves; step++) await click(buttonNamed(game, 'Step back'));
    expect(textIn(game, '.steps .note')).to.equal('Before');
    const [worse, better] = boardsOf(game).map((board) => board.replace(/^.*?\. /, ''));
    expect(worse).to.equal(better);
    expect(sumsAfterMove, 'the move itself adds no tile').to.eql([worse, better].map(sumOf));
  });

  it('has numbers on a large board', async () => {
    const rows = Array.from({ length: 5 }, (_, row) => (row % 2 ? '16 8 16 8 16 8' : '8 16 8 16 8 16'));
    const game = await afterOneMove(`no-save position="${rows.join('/')}/4 4 2 64 2 64"`);
    expect(findAll(game, '.piece').filter((piece) => +textOf(piece))).to.have.length(2 * 36);
  });
});
