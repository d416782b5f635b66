import * as t from './harness.js';
import { buttonNamed, click, expect, find, mount, part, setClock, textOf, until } from './harness.js';
import { mountPuzzle, solveOn, TWO, untilPuzzle } from './puzzling.js';

const comeBack = () => document.dispatchEvent(new Event('visibilitychange'));

async function sharedBy(game) {
  let copied;
  t.stub(navigator, 'clipboard', { writeText: async (text) => (copied = text) });
  await game.openPanel('share');
  buttonNamed(game, 'Copy text').click();
  await until(() => copied);
  return copied;
}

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
    expect([busy.state.puzzle.id, busy.stats.streak]).to.eql(['2026-03-02', 0]);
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
    expect(await sharedBy(game)).to.equal(`${result}\n${location.href}#game-2048-puzzle=2026-03-03`);
    game.remove();
    history.replaceState(null, '', '#/games');
    expect((await sharedBy(await mountPuzzle('puzzles="daily"'))).split('\n').at(-1)).to.equal(location.href);
  });
});

describe("a puzzle's link", () => {
  it('opens in the first widget of its kind, and leaves the address when the player goes on', async () => {
    history.replaceState(null, '', '#game-2048-puzzle=2).');
    const { children } = await t.page(
      `<game-2048 puzzles="daily"></game-2048><game-2048 puzzles="levels" puzzle-id="9"></game-2048><game-2048 ${TWO}></game-2048>`,
    );
    const [daily, levels, own] = await Promise.all([...children].map((game) => untilPuzzle(game)));
    expect([daily.state.puzzle.id.length, levels.state.puzzle.id, own.state.puzzle.id]).to.eql([
      10,
      '2',
      '1',
    ]);
    await click(buttonNamed(await solveOn(levels), 'Next'));
    await untilPuzzle(levels, '3');
    expect(location.hash).to.equal('');
  });

  it('tells the player of a date that has not come', async () => {
    setClock('2026-03-03T12:00Z');
    const game = await mountPuzzle('puzzles="daily"');
    location.hash = '#game-2048-puzzle=2026-03-04';
    await until(() => textOf(part(game, 'status')).includes('not here, or not yet'));
    await t.nextFrame();
    await game.updateComplete;
    expect([game.state.puzzle.id, textOf(part(game, 'status')).includes('not yet')]).to.eql([
      '2026-03-03',
      true,
    ]);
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
    expect(Object.keys(localStorage).sort()).to.eql([
      'game-2048:attempts:default',
      'game-2048:puzzles:default',
    ]);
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
    expect(usual.exportProgress()).to.match(/^x1-/);
    usual.remove();
    const exported = (await solveOn(await mountPuzzle('puzzles="levels"'))).exportProgress();
    expect([exported.slice(0, 3), (await mount('size="5"')).exportProgress()]).to.eql(['x3-', exported]);

    const carrier = await mount(`${t.OPEN} no-save`);
    await carrier.importProgress(exported);
    const there = await mountPuzzle('puzzles="levels" storage-key="there"');
    await there.importProgress(carrier.exportProgress());
    await untilPuzzle(there, '2');
    expect([there.stats.puzzles[1].stars, (await mount(`${t.OPEN} storage-key="there"`)).state.moves]).to.eql(
      [3, 3],
    );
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
