// The daily puzzles of one year: their pars, who reaches them, what they cost to make and to store, and how long they hold a page.
import { setTimeout as pause } from 'node:timers/promises';
import { seededDraws } from '../src/engine/random.js';
import { range, sumOf } from '../src/engine/range.js';
import { dateOfNumber } from '../src/puzzles/daily.js';
import { dailyPuzzle } from '../src/puzzles/index.js';
import { writeProgress } from '../src/storage/format.js';
import { launchChromium } from '../test/support/launch.js';
import { plainPar, reachesPar } from '../test/support/plain-puzzles.js';
import { startSite } from '../test/support/site.js';
import { mostThreadMs, TASK_TRACE } from './trace.js';

const DATES = 365;
const PLAYS = 200;
/** The search gives up on it, which is the most work that any position can ask for. */
const TOO_LARGE = '2 0 4 0 8 0/0 # 0 2 0 16/32 0 0 # 4 0/0 8 0 16 0 #/# 0 2 0 32 0/64 0 0 64 0 2';

const percent = (share) => `${(100 * share).toFixed(2)}%`;

function timed(action) {
  const start = performance.now();
  return { result: action(), ms: performance.now() - start };
}

const made = range(DATES).map((index) => timed(() => dailyPuzzle(dateOfNumber(index + 1))));
const checks = made.map(({ result }) => timed(() => plainPar(result.position) === result.par));
const sorted = (runs) => runs.map(({ ms }) => ms).sort((a, b) => a - b);
const [times, plainTimes] = [sorted(made), sorted(checks)];
const middle = Math.floor(DATES / 2);
console.log(`Par agrees with the plain search: ${checks.filter(({ result }) => result).length} of ${DATES}`);
console.log(
  `Making one: median ${times[middle].toFixed(1)} ms, ${(times[middle] / plainTimes[middle]).toFixed(2)} of one plain search; worst ${times.at(-1).toFixed(0)} ms`,
);

const draw = seededDraws('bench');
let draws = 0;
for (const [name, isGreedy] of [
  ['random', false],
  ['greedy', true],
]) {
  const hits = made.map(
    ({ result }) => range(PLAYS).filter(() => reachesPar(result, () => draw(draws++), isGreedy)).length,
  );
  console.log(`A ${name} player reaches par: ${percent(sumOf(hits) / DATES / PLAYS)}`);
}

const longest = { moves: 14, par: 12, stars: 2, isOnItsDay: true, isHinted: true };
const threeYears = new Map(range(1096).map((index) => [dateOfNumber(index + 1), longest]));
console.log(`Three years of results: ${writeProgress({ puzzles: threeYears }).length} characters`);

const slowest = dateOfNumber(made.findIndex(({ ms }) => ms === times.at(-1)) + 1);
const [browser, site] = await Promise.all([launchChromium(), startSite()]);
const page = await browser.newPage();
await page.goto(
  new URL(
    site.add(
      '/bench.html',
      '<!doctype html><script src="/dist/game-2048.js"></script><game-2048 puzzles="levels"></game-2048>',
    ),
    site.origin,
  ).href,
);
await page.waitForFunction('document.querySelector("game-2048").state.puzzle');
// The start of the widget itself is another benchmark's.
await pause(500);
for (const [name, options] of [
  [`The slowest date, ${slowest}`, { puzzles: 'daily', puzzleId: slowest }],
  ['A list whose first position is too large', { puzzles: `${TOO_LARGE}; 4 4/0 0`, puzzleId: null }],
]) {
  await page.tracing.start(TASK_TRACE);
  const total = await page.evaluate(`new Promise((resolve) => {
    const game = Object.assign(document.querySelector('game-2048'), ${JSON.stringify(options)});
    const start = performance.now();
    game.addEventListener('gamechange', () => setTimeout(resolve, 200, performance.now() - start), { once: true });
  })`);
  const longest = mostThreadMs(await page.tracing.stop());
  console.log(`${name}: opens in ${total.toFixed(0)} ms; the longest task takes ${longest} ms`);
}
await page.tracing.start(TASK_TRACE);
await page.evaluate(`(async () => {
  const game = Object.assign(document.querySelector('game-2048'), { puzzles: 'daily' });
  await new Promise((resolve) => game.addEventListener('gamechange', () => setTimeout(resolve, 200)));
  await game.openPanel('stats');
})()`);
await pause(300);
console.log(
  `Opening the calendar, as the first panel: the longest task takes ${mostThreadMs(await page.tracing.stop())} ms`,
);
await browser.close();
site.close();
