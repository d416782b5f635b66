// What each game's start costs the page: --visits N --audits N --only REGEXP
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import lighthouse from 'lighthouse';
import { launchChromium } from '../test/support/launch.js';
import { startSite } from '../test/support/site.js';
import { elementPage, GAMES } from './peers/games.js';
import { median } from './peers/measure.js';
import { TASK_TRACE, taskTimes } from './trace.js';
import { veteransStorage } from './veteran.js';

/** A new tab's process is still starting for a while, and would share the cores with what is measured. */
const CALM_MS = 500;
/** Long enough for all that a start puts off. */
const WHOLE_START_MS = 500;

const text = (fallback) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({ options: { visits: text('15'), audits: text('5'), only: text('.') } });
const games = Object.entries({
  'this element, daily puzzle': { html: elementPage('puzzles="daily"') },
  'this element, in German': { html: elementPage().replace('lang="en"', 'lang="de"') },
  'this element, full storage': { html: elementPage('storage-key="key"'), storage: veteransStorage({}) },
  ...GAMES,
})
  .filter(([name]) => !/no animation|16x16/.test(name) && name.match(values.only))
  .map(([name, game], index) => ({ name, path: `/game-${index}.html`, ...game, visits: [], audits: [] }));

// Compressed, as any host serves it, since Lighthouse works out the time of each download from its size.
const [browser, site] = await Promise.all([launchChromium(), startSite(undefined, { gzip: true })]);
const addressOf = ({ html, path, url }) => (html ? site.add(path, html) : site.origin + url);

async function asNewVisitor(game, measure) {
  const visitor = await browser.createBrowserContext();
  if (game.storage) {
    const earlier = await visitor.newPage();
    await earlier.goto(site.add('/empty.html', ''));
    await earlier.evaluate((items) => void Object.assign(localStorage, items), game.storage);
    await earlier.close();
  }
  const page = await visitor.newPage();
  await pause(CALM_MS);
  const figures = await measure(page, addressOf(game));
  await visitor.close();
  return figures;
}

async function visit(page, address) {
  await page.tracing.start(TASK_TRACE);
  await page.goto(address);
  await pause(WHOLE_START_MS);
  const times = taskTimes(await page.tracing.stop());
  return { longest: Math.max(...times), total: times.reduce((sum, time) => sum + time) };
}

async function audit(page, address) {
  const flags = {
    onlyCategories: ['performance'],
    disableStorageReset: true,
    disableFullPageScreenshot: true,
  };
  const { categories, audits } = (await lighthouse(address, flags, undefined, page)).lhr;
  return {
    score: categories.performance.score * 100,
    blocking: audits['total-blocking-time'].numericValue,
    shift: audits['cumulative-layout-shift'].numericValue,
  };
}

for (const [kind, measure] of [
  ['visits', visit],
  ['audits', audit],
] as const) {
  for (let round = 0; round < Number(values[kind]); round++) {
    // Each goes first in turn, so that none always follows the same other.
    for (const place of games.keys()) {
      const game = games[(place + round) % games.length];
      game[kind].push(await asNewVisitor(game, measure));
    }
  }
}

const typical = (runs, figure) => median(runs?.map((figures) => figures[figure]) ?? []);
const visitsOf = (name) => games.find((game) => game.name === name)?.visits;
const rounded = (value, digits = 2) => (Number.isFinite(value) ? +value.toFixed(digits) : '-');

console.log(`${await browser.version()}; medians of ${values.visits} visits and ${values.audits} audits`);
console.table(
  Object.fromEntries(
    games.map(({ name, visits, audits }) => [
      name,
      {
        'longest task ms': rounded(typical(visits, 'longest'), 1),
        'to 2048-webcomponent': rounded(
          typical(visits, 'longest') / typical(visitsOf('2048-webcomponent'), 'longest'),
        ),
        'main thread ms': rounded(typical(visits, 'total'), 1),
        'to the original': rounded(typical(visits, 'total') / typical(visitsOf('the original'), 'total')),
        score: rounded(typical(audits, 'score')),
        'blocking ms': rounded(typical(audits, 'blocking'), 0),
        'worst blocking': rounded(Math.max(...audits.map(({ blocking }) => blocking)), 0),
        shift: rounded(typical(audits, 'shift'), 3),
      },
    ]),
  ),
);

await browser.close();
site.close();
