import * as t from './harness.js';
import { buttonNamed, click, expect, find, mount, part, textOf, until } from './harness.js';

const TIGHT = 'position="2 4 8/16 32 64/0 0 128" target="256" seed="review"';

const graded = (game) => until(() => find(game, '.review[aria-busy=false]'));
const placeOf = (game) => textOf(find(game, '.stepper .note'));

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
