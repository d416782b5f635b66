import { dailyPuzzle } from '../../../src/puzzles/index.js';
import * as t from '../harness.js';
import { buttonNamed, click, expect, find, mount, part, press, setClock, textOf, until } from '../harness.js';
import { mountPuzzle, solveOn, TWO, untilPuzzle } from '../puzzling.js';

const comeBack = () => document.dispatchEvent(new Event('visibilitychange'));
const buttonsOfEnding = (game) => t.findAll(game, '[part=message] button').map(textOf);

async function sharedBy(game) {
  let copied;
  t.stub(navigator, 'clipboard', { writeText: async (text) => (copied = text) });
  await game.openPanel('share');
  buttonNamed(game, 'Copy text').click();
  await until(() => copied);
  return copied;
}

describe('a puzzle', () => {
  it('has an empty board and no events until it has loaded, and then one', async () => {
    setClock('2026-03-04T12:00Z');
    const game = Object.assign(document.createElement('game-2048'), {
      puzzles: ' Daily',
      size: 6,
      maxMoves: 1,
      autoplay: true,
    });
    const events = t.record(game);
    const holder = await t.page('');
    holder.append(game);
    game.performUpdate();
    const { puzzle, board, status } = game.state;
    expect([puzzle, board.join(), status, game.move('left'), part(game, 'tile')]).to.eql([
      null,
      `${Array(16).fill(0)}`,
      'playing',
      false,
      null,
    ]);
    const { height } = game.getBoundingClientRect();

    await untilPuzzle(game);
    const { position, par } = dailyPuzzle('2026-03-04');
    expect([t.namesOf(events), events[0].state.puzzle]).to.eql([
      ['load'],
      { id: '2026-03-04', number: 63, par, stars: 0, best: null },
    ]);
    expect(game.state.rules).to.deep.include({
      position,
      spawnRatio: 'none',
      afterWin: 'stop',
      target: 128,
      maxMoves: 'none',
    });
    expect([game.state.autoplaying, game.getBoundingClientRect().height, t.warnings]).to.eql([
      false,
      height,
      [],
    ]);
    expect(textOf(part(game, 'header'))).to.match(/Puzzle 63 ?Moves 0 ?Par 6/);
    expect(textOf(part(game, 'status'))).to.include('Join all tiles into one 128 in 6 moves.');
  });

  it('fires win and then gameover, by when its stars are in the statistics', async () => {
    const game = await mountPuzzle(TWO);
    const events = t.record(game, ['win', 'gameover']);
    let atWin;
    game.addEventListener('win', () => (atWin = game.stats.puzzles));
    await solveOn(game);
    expect(events.map(({ type, state }) => [type, state.ending, state.puzzle.stars])).to.eql([
      ['win', 'win', 3],
      ['gameover', 'win', 3],
    ]);
    expect(atWin).to.eql({ 1: { moves: 1, par: 1, stars: 3 } });
  });

  it('invites another try over par, for which undo and starting again cost nothing', async () => {
    const game = await solveOn(await mountPuzzle(TWO), 'up', 'down', 'up');
    expect([game.state.puzzle.stars, buttonsOfEnding(game)]).to.eql([
      1,
      ['Try again', 'Next', 'Solution \u2212\u2605'],
    ]);
    expect(textOf(part(game, 'message'))).to.include('Can you do it in 1 move?');
    await click(buttonNamed(game, 'Try again'));
    await press('ArrowUp', 'u', 'ArrowLeft');
    expect([game.state.puzzle.stars, buttonsOfEnding(game)[0]]).to.eql([3, 'Next']);
    game.newGame();
    await solveOn(game, 'up');
    expect([game.state.puzzle.stars, game.stats.puzzles[1].stars]).to.eql([2, 3]);
  });

  it('gives exact hints, after which it gives two stars at most, also after a reload', async () => {
    const first = await mountPuzzle('puzzles="levels" puzzle-id="30"');
    const mark = () => getComputedStyle(part(first, 'hint-button'), '::before').content;
    expect(mark()).to.include('\u2605');
    await first.hint();
    await first.updateComplete;
    expect([mark(), textOf(part(first, 'status'))].join()).to.match(/^none,Hint: \w+\. 7 moves to go\./);
    first.remove();
    const game = await mountPuzzle('puzzles="levels" puzzle-id="30"');
    expect((await solveOn(game)).state.puzzle).to.eql({
      id: '30',
      number: 30,
      par: 7,
      stars: 2,
      best: { moves: 7, stars: 2 },
    });
    game.newGame();
    for (let move = 0; move < 7; move++) game.move(await game.hint());
    expect(game.state.won).to.equal(true);
  });

  it('says when no solution is left: for a hint, and unasked from three moves over par', async () => {
    const game = await mountPuzzle('puzzles="0 0 0 0/2 2 0 4/# # 0 0"');
    expect(await game.hint()).to.be.a('string');
    game.setBoard([
      [0, 0, 0, 0],
      [2, 2, 0, 2],
      [-1, -1, 0, 0],
    ]);
    const saysSo = () => textOf(part(game, 'status')).includes('No solution is left from here.');
    expect(await game.hint()).to.equal(null);
    await until(saysSo);
    for (const direction of ['up', 'down', 'up', 'down']) game.move(direction);
    await t.nextFrame();
    expect([game.state.puzzle.par, saysSo()]).to.eql([2, false]);
    game.move('up');
    await until(saysSo);
  });

  it('plays its solution, which takes back no star, but caps those to come', async () => {
    const game = await solveOn(await mountPuzzle(`${TWO} puzzle-id="2"`), 'right', 'left');
    const earned = game.state.puzzle.stars;
    await click(buttonNamed(game, 'Solution'));
    await until(() => game.state.origin === 'replay' && game.state.won);
    expect([game.state.moves, game.state.puzzle.stars, buttonNamed(game, 'Play from here')]).to.eql([
      2,
      0,
      undefined,
    ]);
    await click(buttonNamed(game, 'Back to my game'));
    expect(game.state.puzzle.stars).to.equal(earned);
    game.newGame();
    expect((await solveOn(game)).state.puzzle.stars).to.equal(2);
  });

  it('stops showing its solution when another puzzle, or none, takes its place', async () => {
    const game = await mountPuzzle(TWO);
    for (const change of [{ puzzleId: 2 }, { puzzles: null }]) {
      await game.hint();
      await game.updateComplete;
      buttonNamed(game, 'Solution').click();
      await until(() => game.state.origin === 'replay');
      Object.assign(game, change);
      await until(() => game.state.origin === 'own');
      expect(game.state.puzzle?.id).to.equal(change.puzzleId?.toString());
    }
  });

  it('earns nothing once it is edited or imported', async () => {
    const game = await mountPuzzle(TWO);
    const code = game.exportGame();
    game.setBoard([
      [4, 4, 0],
      [0, 0, 0],
      [0, 0, 0],
    ]);
    expect((await solveOn(game)).state.puzzle.stars).to.equal(0);
    await game.importGame(code);
    await solveOn(game);
    expect([game.state.won, game.state.puzzle.stars, game.stats.puzzles]).to.eql([true, 0, {}]);
  });

  it('offers no autoplay, review, editor, other board or best score', async () => {
    const game = await solveOn(await mountPuzzle(`${TWO} cheat controls="all"`));
    expect(['autoplay', 'review', 'edit'].map((name) => part(game, `${name}-button`))).to.eql([
      null,
      null,
      null,
    ]);
    expect(await game.openPanel('review').catch(({ message }) => message)).to.equal('A puzzle has no review');
    await game.openPanel('settings');
    expect([t.findAll(game, 'select').map(({ name }) => name), buttonNamed(game, 'Clear')]).to.eql([
      ['theme', 'speed'],
      undefined,
    ]);
  });

  it("takes the page's words, labels and slots, and leaves out what controls does", async () => {
    const messages = `messages='{"win":"Brewed!","newGame":"Pour again"}'`;
    const game = await mountPuzzle(
      `${TWO} ${messages} tile-labels="a,b,Latte" controls="new"`,
      '<i slot="prize">Free</i>',
    );
    expect([textOf(part(game, 'new-button')), textOf(part(game, 'status'))].join()).to.match(
      /^Pour again,Join all tiles into one Latte/,
    );
    await solveOn(game, 'up');
    expect([buttonsOfEnding(game), textOf(find(game, 'slot[name=win]'))]).to.eql([
      ['Try again', 'Next'],
      'Brewed!',
    ]);
    expect(game.firstElementChild.assignedSlot).not.to.equal(null);
  });

  it('is played by keyboard and ear alone', async () => {
    const game = await mountPuzzle('puzzles="levels"');
    game.focus();
    await press('ArrowUp');
    await until(() => textOf(part(game, 'status')).startsWith('Par is out of reach now.'));
    await until(() => t.spoken(game) === 'Up. Moves: 1. Par: 1.');
    await press('n', 'ArrowLeft');
    await until(() => /Perfect! 3 stars of 3\. Enter: Next\.$/.test(t.spoken(game)));
    await press('Enter');
    await until(() => /^Row 1.* Level 2\. Join all tiles into one 8 in 2 moves\.$/.test(t.spoken(game)));
    await game.openPanel('stats');
    find(game, '[aria-current=true]').focus();
    await press('ArrowDown', 'ArrowRight');
    expect(t.focused(game).getAttribute('aria-label')).to.equal('Level 9: not solved');
    await press('Enter');
    await untilPuzzle(game, '9');
    await until(() => t.focused(game) === part(game, 'board'));
  });

  it('gives way to the usual game, which it has left as it was', async () => {
    const game = t.play(await mount(t.OPEN), 3);
    const { board } = game.state;
    game.puzzles = 'levels';
    await solveOn(await untilPuzzle(game));
    game.puzzles = null;
    expect([game.state.board, game.state.puzzle, game.stats.puzzles]).to.eql([board, null, {}]);
  });

  it('has no code to export until it has loaded', async () => {
    const game = await mount();
    game.puzzles = 'levels';
    expect(() => game.exportGame()).to.throw(/until the puzzle has loaded/);
    const code = (await untilPuzzle(game)).exportGame();
    await (await mount('no-save')).importGame(code);
  });
});

describe("a page's own puzzles", () => {
  it('leave out each bad one with one warning, and keep their numbers', async () => {
    const game = await mountPuzzle(
      'puzzles="4 4/0; 8 0/0 0; 2 4/0 0; 4 # 4/# # 0; 4 4/0 0 ;; 3 1/4 x ; 8 0/0 8;"',
    );
    await until(() => t.warnings.length === 5);
    const causes = [
      /1 .*rows differ/,
      /2 .*at least two/,
      /3 .*add up to 6.* 8 would do/,
      /6 .*3 is not a power of two/,
      /4 .*unsolvable/,
    ];
    t.warnings.forEach((warning, index) => expect(warning).to.match(causes[index]));
    expect(game.state.puzzle.id).to.equal('5');
    await click(buttonNamed(await solveOn(game), 'Next'));
    await untilPuzzle(game, '7');
  });

  it('are solved only when they are opened, and not after the widget is removed', async () => {
    const game = await mountPuzzle('puzzles="4 4/0 0; 4 # 4/# # 0; 8 0/0 8"');
    game.puzzleId = 2;
    expect(game.state.puzzle.id).to.equal('1');
    game.remove();
    for (let frame = 0; frame < 5; frame++) await t.nextFrame();
    expect(t.warnings).to.eql([]);
    document.querySelector('main').append(game);
    await until(() => t.warnings.some((warning) => /puzzle 2 is left out/.test(warning)));
  });

  for (const [name, list, cause] of [
    ['none is a puzzle', '2 4/0 0', /puzzle 1 is left out/],
    ['they are too many', '4 4/0 0;'.repeat(101), /up to 100 positions.* it has 101/],
    ['the word is unknown', 'dialy', /takes daily, levels/],
  ]) {
    it(`give the usual game and one warning where ${name}`, async () => {
      const game = await mount(`puzzles="${list}"`);
      await until(() => part(game, 'tile'));
      expect([game.state.puzzle, game.state.topTile > 0, t.warnings.length]).to.eql([null, true, 1]);
      expect(t.warnings[0]).to.match(cause);
    });
  }

  it('keep each result with its board when the list is reordered', async () => {
    const game = await solveOn(await mountPuzzle(TWO));
    game.puzzles = '2 2/0 4; 8 0/0 8; 0 0 0 / 4 0 4 / 0 0 0';
    await untilPuzzle(game, '1');
    expect(Object.keys(game.stats.puzzles)).to.eql(['3']);
  });
});

describe('puzzle-id', () => {
  it('takes a number or a date as people type them, and the latest wins', async () => {
    setClock('2026-03-04T12:00Z');
    const levels = await mountPuzzle('puzzles="levels" puzzle-id=" #07 "');
    const daily = await mountPuzzle('puzzles="daily" puzzle-id="2026/3/2"');
    expect([levels.state.puzzle.id, daily.state.puzzle.id]).to.eql(['7', '2026-03-02']);
    const events = t.record(daily);
    daily.puzzleId = '2026-03-01';
    expect(daily.state.puzzle.id).to.equal('2026-03-02');
    daily.puzzleId = 5;
    await untilPuzzle(daily, '2026-01-05');
    expect([t.namesOf(events), t.warnings]).to.eql([['load'], []]);
  });

  for (const [puzzles, id, usual] of [
    ['daily', '2026-03-05', '2026-03-04'],
    ['daily', '2025-12-31', '2026-03-04'],
    ['daily', '03/02/2026', '2026-03-04'],
    ['levels', '61', '1'],
    ['levels', '0', '1'],
  ]) {
    it(`warns of ${id} among ${puzzles}, and gives the default`, async () => {
      setClock('2026-03-04T12:00Z');
      const game = await mountPuzzle(`puzzles="${puzzles}" puzzle-id="${id}"`);
      expect([game.state.puzzle.id, t.warnings.length]).to.eql([usual, 1]);
      expect(t.warnings[0]).to.include(`puzzle-id cannot be "${id}"`);
    });
  }
});

describe('the daily puzzle', () => {
  it('changes date in the time zone, and ends with the streak and the time to the next', async () => {
    setClock('2026-03-02T23:30Z');
    const game = await solveOn(await mountPuzzle('puzzles="daily" time-zone="Asia/Tokyo"'));
    expect(game.state.puzzle.id).to.equal('2026-03-03');
    expect(textOf(part(game, 'message'))).to.match(/Perfect!.*Streak: 1 day\. Next puzzle in 15 h 30 min\./);
    game.timeZone = 'UTC';
    await untilPuzzle(game, '2026-03-02');
  });

  it('comes to an open tab at midnight, unless one is under way', async () => {
    setClock('2026-03-02T23:59:58Z');
    const busy = await mountPuzzle('puzzles="daily" no-save');
    busy.move(await busy.hint());
    const idle = await mountPuzzle('puzzles="daily" no-save');
    await untilPuzzle(idle, '2026-03-03');
    comeBack();
    await solveOn(busy);
    expect([busy.state.puzzle.id, busy.stats.streak]).to.eql(['2026-03-02', 1]);
    await click(buttonNamed(busy, "Today's puzzle"));
    await untilPuzzle(busy, '2026-03-03');
  });

  it('has a calendar of stars, which opens any earlier date and no later one', async () => {
    setClock('2026-02-03T12:00Z');
    const game = await solveOn(await mountPuzzle('puzzles="daily"'));
    await click(buttonNamed(game, 'Puzzle 34'));
    await until(() => find(game, '.puzzle-grid'));
    const labels = t.findAll(game, '.puzzle-grid button').map((day) => day.getAttribute('aria-label'));
    expect([labels.length, labels[2]]).to.eql([3, 'Tuesday, February 3, 2026: 3 stars of 3']);
    const column = (element) => Math.round(element.getBoundingClientRect().x);
    expect(column(buttonNamed(game, 'Monday'))).to.equal(column(find(game, '.puzzle-grid > span')));
    await click(buttonNamed(game, 'Previous month'));
    expect(buttonNamed(game, 'Previous month').getAttribute('aria-disabled')).to.equal('true');
    await click(buttonNamed(game, 'Monday, January 26'));
    await solveOn(await untilPuzzle(game, '2026-01-26'));
    expect([Object.keys(game.stats.puzzles).sort(), game.stats.streak]).to.eql([
      ['2026-01-26', '2026-02-03'],
      1,
    ]);
  });

  it('shares its stars and a link, but no move', async () => {
    setClock('2026-03-03T12:00Z');
    const game = await solveOn(await mountPuzzle('puzzles="daily"', '<b slot="title">Brew</b>'));
    const result = 'Brew \xb7 Puzzle 62\n\u2605\u2605\u2605 Moves: 5. Par: 5.';
    expect(await sharedBy(game)).to.equal(
      `${result}\nStreak: 1 day.\n${location.origin}${location.pathname}#game-2048-puzzle-2026-03-03`,
    );
    game.remove();
    history.replaceState(null, '', '#/games');
    expect((await sharedBy(await mountPuzzle('puzzles="daily"'))).split('\n').at(-1)).to.equal(
      location.origin + location.pathname,
    );
  });
});

describe('progress in puzzles', () => {
  it('comes back after a reload: the first unsolved level, as far as it had got', async () => {
    const first = await solveOn(await mountPuzzle('puzzles="levels"'));
    first.puzzleId = 2;
    (await untilPuzzle(first, '2')).move('up');
    first.remove();
    const game = await mountPuzzle('puzzles="levels"');
    expect([game.state.puzzle.id, game.state.moves, game.undo()]).to.eql(['2', 1, true]);
  });

  it('touches no storage before consent, and then merges both ways', async () => {
    const early = await solveOn(await mountPuzzle('puzzles="levels" no-save puzzle-id="2"'));
    expect(localStorage.length).to.equal(0);
    await solveOn(await mountPuzzle('puzzles="levels"'));
    const untouched = await mountPuzzle('puzzles="levels" no-save');
    early.noSave = false;
    expect(Object.keys(early.stats.puzzles)).to.eql(['1', '2']);
    untouched.noSave = false;
    await untilPuzzle(untouched, '3');
  });

  it('travels in exports, also through a widget that has no puzzles, beside the usual games', async () => {
    const usual = t.play(await mount(t.OPEN), 3);
    usual.remove();
    const exported = (await solveOn(await mountPuzzle('puzzles="levels"'))).exportProgress();
    expect((await mount('size="5"')).exportProgress()).to.equal(exported);

    const carrier = await mount(`${t.OPEN} no-save`);
    await carrier.importProgress(exported);
    const there = await mountPuzzle('puzzles="levels" storage-key="there"');
    await there.importProgress(carrier.exportProgress());
    await untilPuzzle(there, '2');
    expect([there.stats.puzzles[1].stars, (await mount(`${t.OPEN} storage-key="there"`)).state.moves]).to.eql(
      [3, 3],
    );
  });

  it("brings a begun puzzle to an open one, and shows no account another's", async () => {
    const ann = t.play(await mountPuzzle('puzzles="daily" storage-key="ann"'), 3);
    const phone = await mountPuzzle('puzzles="daily" no-save');
    await phone.importProgress(ann.exportProgress());
    ann.storageKey = 'bob';
    expect([phone.state.moves, ann.state.moves, (await untilPuzzle(ann)).state.moves]).to.eql([3, 0, 0]);
  });

  it('opens the sample of x3 whole', async () => {
    const { exported } = await (await fetch('/test/fixtures/puzzle-progress-v1.json')).json();
    const game = await mountPuzzle('puzzles="daily"');
    await game.importProgress(exported);
    expect([game.stats.puzzles['2026-03-02'], game.stats.bestStreak]).to.eql([
      { moves: 5, par: 5, stars: 3 },
      2,
    ]);
    game.puzzles = '8 0/0 8';
    expect((await untilPuzzle(game, '1')).stats.puzzles).to.eql({ 1: { moves: 3, par: 2, stars: 2 } });
  });

  it('says so when it cannot be saved', async () => {
    const game = await mountPuzzle(`${TWO}`);
    t.stub(Storage.prototype, 'setItem', () => {
      throw new Error('full');
    });
    game.move('up');
    await until(() => textOf(part(game, 'status')).includes('not being saved'));
  });
});
