import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dailyPuzzle, solve } from '../../src/puzzles/index.js';
import { examplesIn } from '../support/examples.js';
import {
  asPage,
  inGame,
  playByKeys,
  pressButton,
  SCRIPT,
  stateOf,
  textIn,
  untilGame,
  untilShown,
  untilText,
  useWholeBrowser,
} from '../support/visits.js';

const web = useWholeBrowser();
const DAY = 86_400_000;
const ARROWS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

/** It starts at noon, and `skipped` moves the page's clocks on. */
const CLOCK = `{
  const [RealDate, uptime] = [Date, performance.now.bind(performance)];
  const noon = new RealDate(2026, 4, 5, 12).getTime();
  window.skipped = 0;
  performance.now = () => uptime() + skipped;
  window.Date = class extends RealDate {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now() { return noon + Math.round(performance.now()); }
  };
}`;

async function open(name) {
  const page = await web.open(`/demo/recipes/${name}`, {
    prepare: (tab) => tab.evaluateOnNewDocument(CLOCK),
  });
  await untilGame(page, (game) => game.state);
  return page;
}
const skip = (page, ms) => page.evaluate(`skipped += ${ms}`);
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describe("today's puzzle", () => {
  const keysOf = (directions) => directions.map((name) => `Arrow${name[0].toUpperCase()}${name.slice(1)}`);
  const untilPuzzle = (page, id) => untilGame(page, (game, wanted) => game.state.puzzle?.id === wanted, id);

  it('is solved by keys across a reload, and gives the next on the next day', async () => {
    const page = await open('todays-puzzle.html');
    const { position, par } = dailyPuzzle('2026-05-05');
    const keys = keysOf(solve(position));
    await untilPuzzle(page, '2026-05-05');
    await press(page, keys.slice(0, 2));
    await page.reload();
    await untilPuzzle(page, '2026-05-05');
    await press(page, keys.slice(2));
    await page.reload();
    await untilText(page, 'Streak: 1 day.');
    assert.deepEqual((await stateOf(page)).puzzle, {
      id: '2026-05-05',
      number: 125,
      par,
      stars: 3,
      best: { moves: par, stars: 3 },
    });
    await press(page, ['Enter']);
    await untilText(page, 'Copy text');
    await press(page, ['Escape']);

    await skip(page, DAY);
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    await untilPuzzle(page, '2026-05-06');
    assert.deepEqual([(await stateOf(page)).moves, page.problems], [0, []]);
    assert.deepEqual(
      web.site.requests.filter((url) => /assistant|weights|review/.test(url)),
      [],
    );
  });

  it("opens a friend's link, and shares its stars with another tab", async () => {
    const first = await open('todays-puzzle.html');
    const second = await open('todays-puzzle.html#game-2048-puzzle=2026-05-04');
    await untilPuzzle(second, '2026-05-04');
    await press(second, keysOf(solve(dailyPuzzle('2026-05-04').position)));
    await first.bringToFront();
    await untilGame(first, (game) => game.stats.puzzles['2026-05-04']?.stars === 3);
    assert.equal(await inGame(first, (game) => game.stats.streak), 0);
  });
});

describe("the guide's daily game", () => {
  const example = examplesIn('docs/contests.md', 'html').find((html) => html.includes('seed="daily"'));

  async function openDaily(fragment = '') {
    const url = web.site.add(
      '/daily.html',
      asPage(SCRIPT + example.replace('seed=', 'keys="page" max-moves="20" seed=')),
    );
    const page = await web.open(url + fragment, { prepare: (tab) => tab.evaluateOnNewDocument(CLOCK) });
    await untilGame(page, (game) => game.state);
    return page;
  }

  it('gives one attempt with three undos, and the next on the next day', async () => {
    const page = await openDaily();
    await press(page, [...ARROWS, ...ARROWS]);
    const { moves } = await stateOf(page);
    await press(page, 'uuuuunhp');
    await page.reload();
    const resumed = await stateOf(page);
    assert.deepEqual([resumed.moves, resumed.undosLeft, resumed.assists], [moves - 3, 0, ['undo']]);

    for (let round = 0; round < 20 && !(await stateOf(page)).ending; round++) await press(page, ARROWS);
    const end = await stateOf(page);
    assert.deepEqual([end.moves, end.ending], [20, 'moves']);
    await press(page, ['Enter', 'n', 'u']);
    await page.reload();
    assert.deepEqual(await stateOf(page), end);
    await untilText(page, 'Streak: 1 day.');
    await pressButton(page, 'share');
    await untilText(page, 'Copy text');
    await press(page, ['Escape']);

    await skip(page, DAY);
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    await untilGame(page, (game, seed) => game.state.rules.seed > seed, end.rules.seed);
    const next = await stateOf(page);
    assert.deepEqual([next.moves, next.undosLeft, page.problems], [0, 3, []]);
  });

  it("gives no more undos in a second tab, and opens no friend's link", async () => {
    const first = await openDaily();
    await press(first, [...ARROWS, ...ARROWS]);
    const code = await inGame(first, (game) => game.exportGame());
    const second = await openDaily(`#game-2048=${code}`);
    await press(second, 'uuu');
    await first.bringToFront();
    await untilGame(first, (game) => game.state.undosLeft === 0);
    assert.equal((await stateOf(second)).origin, 'own');
  });
});

describe('sixty seconds', () => {
  it('waits for Start, pauses, ends on time, and gives a second round', async () => {
    const page = await open('sixty-seconds.html');
    await press(page, ARROWS);
    assert.equal((await stateOf(page)).moves, 0);
    await page.click('#start', { count: 2 });
    await press(page, ARROWS);
    await skip(page, 20_000);
    await page.click('#pause');
    const paused = [await stateOf(page), await textOf(page, '#clock')];
    assert.ok(paused[0].moves > 0 && paused[1] <= 40);
    await skip(page, DAY);
    await press(page, ARROWS);
    assert.deepEqual([await stateOf(page), await textOf(page, '#clock')], paused);

    await press(page, ['Enter', ...ARROWS, ...'unhp']);
    const { moves, assists } = await stateOf(page);
    assert.deepEqual([moves > paused[0].moves, assists], [true, []]);
    assert.equal(await page.evaluate('document.activeElement.localName'), 'game-2048');
    await skip(page, 40_000);
    await untilText(page, 'Time is up');
    await press(page, ['Enter']);
    const end = await stateOf(page);
    assert.deepEqual([end.ending, await textOf(page, '#score')], ['host', `${end.score}`]);
    await page.click('#share');
    await untilText(page, 'Copy text');

    await page.click('#start');
    assert.ok((await textOf(page, '#clock')) > 50);
    await press(page, ARROWS);
    const again = await stateOf(page);
    assert.deepEqual([again.status, again.moves > 0, page.problems], ['playing', true, []]);
  });

  it('pauses in a hidden tab, and gains nothing from a reload', async () => {
    const page = await open('sixty-seconds.html');
    await page.click('#start');
    await playByKeys(page);
    await open('sixty-seconds.html');
    await untilGame(page, (game) => game.inert);
    await skip(page, DAY);
    await page.bringToFront();
    assert.deepEqual([await textOf(page, '#pause'), (await stateOf(page)).status], ['Resume', 'playing']);
    await page.reload();
    assert.deepEqual([await inGame(page, (game) => game.inert), await textOf(page, '#score')], [true, '0']);
    await page.click('#start');
    assert.equal((await stateOf(page)).moves, 0);
  });

  it('calls no lower score a record after a reload', async () => {
    const page = await open('sixty-seconds.html');
    const records = [];
    for (const rounds of [10, 2]) {
      await page.click('#start');
      await press(page, Array(rounds).fill(ARROWS).flat());
      await skip(page, 60_000);
      await untilText(page, 'Time is up');
      records.push(/New best/.test(await textIn(page, '[part=message]')));
      await page.reload();
    }
    assert.deepEqual(records, [true, false]);
  });
});

describe('a prize at the target', () => {
  it('shows the winning picture and a form that leads, whole, on a phone', async () => {
    const page = await open('prize.html');
    await page.setViewport({ width: 375, height: 667 });
    await inGame(page, (game) => {
      for (let turn = 0; turn < 2000 && !game.state.won; turn++) {
        if (game.state.status === 'over') game.newGame();
        game.move(['left', 'down', 'right', 'up'][turn % 4]);
      }
    });
    await untilShown(page, '[part=message] img');
    await untilText(page, 'You made Coffee!');
    assert.equal(await page.$('game-2048 >>> [part~=primary]'), null);
    assert.ok(
      await page.$eval('game-2048 >>> [part=message]', (card) => card.scrollHeight <= card.clientHeight),
    );
    await page.type('#email', 'wasd@example.com\n');
    assert.match(await textOf(page, 'form p'), /Thank you/);
  });
});
