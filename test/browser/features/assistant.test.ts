import * as t from '../harness.js';
import {
  buttonNamed,
  click,
  expect,
  FATAL,
  find,
  mount,
  namesOf,
  nextFrame,
  part,
  play,
  press,
  record,
  textOf,
  until,
} from '../harness.js';

const ONLY_DOWN = 'position="2 4 8/16 32 64/0 0 0"';
const CYCLE = 'autoplay autoplay-strategy="cycle" autoplay-delay="0"';
const QUICK_CYCLE = 'autoplay-strategy="cycle" autoplay-delay="0"';

/** Another widget's moves are the clock: at the same pace, this one would have moved too. */
async function expectToRest(game) {
  const { moves } = game.state;
  const clock = await mount(
    `no-save size="8" ${CYCLE} style="position: fixed; top: 0; right: 0; width: 200px"`,
  );
  await until(() => clock.state.moves > 10);
  clock.remove();
  expect(game.state.moves).to.equal(moves);
}

describe('a hint', () => {
  it('is shown, spoken and disclosed, until the board changes', async () => {
    const game = await mount(ONLY_DOWN);
    const events = record(game);
    game.focus();
    await press('h');
    await until(() => t.spoken(game) === 'Hint: Down.');
    expect([find(game, '.hint').dataset.direction, namesOf(events), game.state.assists]).to.eql([
      'down',
      ['assist'],
      ['hint'],
    ]);
    await press('ArrowDown');
    expect(find(game, '.hint')).to.equal(null);
  });

  it('is dropped if the board changed meanwhile', async () => {
    const game = await mount(t.OPEN);
    for (let round = 0; round < 2; round++) {
      const hint = game.hint();
      if (round) await nextFrame();
      t.play(game, 1);
      expect(await hint).to.equal(null);
    }
    expect(game.state.assists).to.eql([]);
  });

  it('is null in a finished game', async () => {
    expect(await (await mount('position="2 4/8 16"')).hint()).to.equal(null);
  });

  it('comes from a worker, which never sees the seed', async () => {
    const questions = [];
    const { postMessage } = Worker.prototype;
    t.stub(Worker.prototype, 'postMessage', function (question) {
      questions.push(JSON.stringify(question));
      postMessage.call(this, question);
    });
    expect(await (await mount(`${ONLY_DOWN} seed="secret"`)).hint()).to.equal('down');
    expect(questions).to.have.length(1);
    expect(questions[0]).not.to.contain('secret');
  });

  it('covers no tile', async () => {
    const game = await mount('position="16 16 16 16 16/2 4 2 4 2/4 2 4 2 4/2 4 2 4 2/4 2 4 2 4"');
    await game.hint();
    await game.updateComplete;
    const bar = getComputedStyle(find(game, '.hint'), '::before');
    const gap = parseFloat(getComputedStyle(part(game, 'board')).paddingTop);
    expect(parseFloat(bar.top) + parseFloat(bar.height)).to.be.within(1, gap);
  });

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

describe('autoplay', () => {
  it('cycles, skipping blocked directions, and stops at game over', async () => {
    const game = await mount(`position="2 4/0 0" target="none" seed="cycle" ${CYCLE} hidden`);
    const moves = record(game, ['move']);
    game.hidden = false;
    await until(() => !game.state.autoplaying);
    expect(moves[0]).to.include({ direction: 'down', source: 'autoplay' });
    expect(moves[1].direction).to.be.oneOf(['left', 'up']);
    expect(game.state).to.deep.include({ status: 'over', assists: ['autoplay'], best: 0 });
  });

  it('starts and pauses by its button, with the AI', async () => {
    const game = await mount('autoplay-delay="0"');
    await click(part(game, 'autoplay-button'));
    await until(() => game.state.moves > 20);
    expect(part(game, 'autoplay-button').getAttribute('aria-pressed')).to.equal('true');
    await click(part(game, 'autoplay-button'));
    await expectToRest(game);
  });

  it("stops at the player's own move", async () => {
    const game = await mount(`size="8" ${CYCLE}`);
    game.focus();
    await until(() => game.state.moves > 2);
    await press('ArrowLeft');
    expect([game.state.autoplaying, game.autoplay]).to.eql([false, true]);
    await expectToRest(game);
  });

  it('waits with the game after a win, and goes on with it', async () => {
    const game = await mount(`size="6" target="8" ${CYCLE}`);
    await until(() => game.state.status === 'won');
    const { moves } = game.state;
    game.keepPlaying();
    await until(() => game.state.moves > moves);
  });

  it('rests while it is out of view', async () => {
    const game = await mount(`size="8" ${CYCLE} style="margin-top: 300vh"`);
    await expectToRest(game);
    game.scrollIntoView();
    await until(() => game.state.moves > 0);
  });

  it("stops at the player's New game, but not at the page's", async () => {
    const game = await mount(`size="8" autoplay ${QUICK_CYCLE}`);
    game.newGame();
    expect(game.state.autoplaying).to.equal(true);
    await click(part(game, 'new-button'));
    expect(game.state).to.include({ autoplaying: false, moves: 0 });
  });

  it("leaves the player's own game to go back to, which still sets records", async () => {
    const game = play(await mount(`size="8" seed="own" ${QUICK_CYCLE}`), 12);
    const { board } = game.state;
    game.focus();
    await press('p');
    await until(() => game.state.moves > 30);
    await click(buttonNamed(game, 'Back to your game: 12 moves'));
    expect(game.state).to.deep.include({ board, assists: [], autoplaying: false });
    const { best, score } = play(game, 30).state;
    expect(best).to.equal(score);
  });

  it('rests under a panel, and stops when the player chooses other rules there', async () => {
    const game = await mount(`autoplay autoplay-strategy="cycle" autoplay-delay="50" target="none"`);
    await until(() => game.state.moves > 0);
    await t.open(game, 'settings');
    const { moves } = game.state;
    const clock = await mount(
      `no-save size="8" autoplay autoplay-strategy="cycle" autoplay-delay="50" style="position: fixed; top: 0; right: 0; width: 200px"`,
    );
    await until(() => clock.state.moves > 3);
    expect(game.state).to.include({ moves, autoplaying: true });
    await t.choose(game, 'size', 5);
    expect(game.state).to.include({ moves: 0, autoplaying: false });
  });
});
