// What a player's progress costs in a page: a move and its save, and importing.
import { setTimeout as pause } from 'node:timers/promises';
import { launchChromium } from '../test/support/launch.js';
import { startSite } from '../test/support/site.js';
import { asPage, SCRIPT } from '../test/support/visits.js';
import { origin } from '../test/support/widgets.js';
import { median } from './peers/measure.js';
import { addFinishedGames, veteransStorage } from './veteran.js';

const ROUNDS = 5;
/** No game on this board ends while it is timed. */
const LONG = { size: 8, target: 'none', seed: 'bench' };
/** Every game on this board ends within a few moves, and is then added to the statistics. */
const SHORT = { size: 2, target: 'none', seed: 'bench' };

const [browser, site] = await Promise.all([launchChromium(), startSite()]);

/** Each rule set has 100 finished games, and a current and two kept ones of 300 moves. */
function exportOf(ruleSets) {
  const widget = origin().open();
  // In memory, where all rule sets keep their games.
  widget.setSaving(false);
  for (let index = 0; index < ruleSets; index++) {
    widget.setRules({ size: 6, target: 'none', seed: `set-${index}` });
    for (let game = 0; game < 3; game++) {
      widget.session.newGame();
      widget.play(300);
    }
    addFinishedGames(widget, 100);
  }
  return widget.store.exportProgress();
}

async function inPage({ rules = {}, storage = {} }, measure) {
  const attributes = Object.entries(rules).map(([name, value]) => `${name}="${value}"`);
  const html = `${SCRIPT}<game-2048 storage-key="key" ${attributes.join(' ')}></game-2048>`;
  const visitor = await browser.createBrowserContext();
  const page = await visitor.newPage();
  await page.evaluateOnNewDocument((items) => Object.assign(localStorage, items), storage);
  await page.goto(site.add('/bench.html', asPage(html)));
  await page.evaluate(`window.game = document.querySelector('game-2048'); game.updateComplete`);
  const devtools = await page.createCDPSession();
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  // The main thread's own time, which other load on the machine hardly changes.
  const busyMs = async () =>
    1000 *
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const cpuMsOf = async (code) => {
    const before = await busyMs();
    await page.evaluate(code);
    return (await busyMs()) - before;
  };
  const result = await measure(page, cpuMsOf);
  await visitor.close();
  return result;
}

/** In one task, so that the board is drawn once. It saves at once on `pagehide`. */
const playAndSave = (moves) => `
  for (let turn = 0, made = 0; made < ${moves}; turn++) {
    if (turn > 5 * ${moves}) throw new Error('The game is stuck');
    if (!game.move(['up', 'right', 'down', 'left'][turn % 4])) continue;
    dispatchEvent(new Event('pagehide'));
    made++;
  }`;

async function microsecondsAMove(page, cpuMsOf) {
  await page.evaluate(playAndSave(500));
  await pause(200);
  const moves = 1000;
  const ms = await cpuMsOf(playAndSave(moves));
  const isSaved = `Object.values(localStorage).some((text) => text.includes('"moves":' + game.state.moves + ','))`;
  if (!(await page.evaluate(isSaved))) throw new Error('The moves were not saved');
  return (1000 * ms) / moves;
}

/** Its New game, each move with its save, and its entry in the statistics. */
async function microsecondsAShortGame(page, cpuMsOf) {
  const games = (count) => `
    for (let round = 0; round < ${count}; round++) {
      game.newGame();
      for (let turn = 0; turn < 200 && game.state.status !== 'over'; turn++)
        if (game.move(['up', 'right', 'down', 'left'][turn % 4])) dispatchEvent(new Event('pagehide'));
    }`;
  await page.evaluate(games(5));
  return (1000 * (await cpuMsOf(games(10)))) / 10;
}

/** In the main thread's own time. */
async function longestTaskMs(page, action) {
  await page.tracing.start({ categories: ['disabled-by-default-devtools.timeline'] });
  await action();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mainThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter(
    (event) => event.name === 'RunTask' && mainThreads.includes(threadOf(event)),
  );
  if (!tasks.length) throw new Error('The trace has no tasks');
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

const importing = (text) => async (page, cpuMsOf) => {
  await page.evaluate((given) => void (window.text = given), text);
  let ms;
  const longest = await longestTaskMs(page, async () => (ms = await cpuMsOf('game.importProgress(text)')));
  return { ms, longest };
};

/** Interleaved, and each goes first in turn, so that a machine that warms up favours neither. */
async function inRounds(...runs) {
  const results = runs.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const turn of runs.keys()) {
      const index = (round + turn) % runs.length;
      results[index].push(await runs[index]());
    }
  return results;
}

const ratioOf = (values, bases) => +median(values.map((value, round) => value / bases[round])).toFixed(2);

console.log(`${await browser.version()}; main-thread CPU time, medians of ${ROUNDS} rounds`);
const rows = {};
for (const [title, rules, storage, measure] of [
  ['a move and its save, empty storage', LONG, {}, microsecondsAMove],
  ['the same, 50 saves and 10,000 finished games', LONG, veteransStorage(LONG), microsecondsAMove],
  ['a whole 2x2 game, behind as many', SHORT, veteransStorage(SHORT), microsecondsAShortGame],
]) {
  const [times] = await inRounds(() => inPage({ rules, storage }, measure));
  rows[title] = { µs: Math.round(median(times)) };
}
console.table(rows);

const sizes = [10, 100].map((ruleSets) => ({ ruleSets, text: exportOf(ruleSets) }));
const imports = await inRounds(
  ...sizes.map(
    ({ text }) =>
      () =>
        inPage({}, importing(text)),
  ),
);
const times = imports.map((results) => results.map(({ ms }) => ms));
console.table(
  sizes.map(({ ruleSets, text }, index) => ({
    'rule sets imported': ruleSets,
    characters: text.length,
    ms: Math.round(median(times[index])),
    ratio: ratioOf(times[index], times[0]),
    'longest task in any round, ms': Math.round(Math.max(...imports[index].map(({ longest }) => longest))),
  })),
);

await browser.close();
site.close();
