// How soon each game shows its tiles, and what that costs the page: --visits N --slowdown N --only REGEXP
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { launchChromium } from '../test/support/launch.js';
import { startSite } from '../test/support/site.js';
import { GAMES } from './peers/games.js';
import { instrument, middleMean, threadMs } from './peers/measure.js';

/** A new tab's process is still starting for a while, and would share the cores with what is measured. */
const CALM_MS = 700;
/** Long enough for all that a start puts off. */
const WHOLE_START_MS = 400;

const text = (fallback) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({ options: { visits: text('30'), slowdown: text('1'), only: text('.') } });
const games = Object.entries({ ...GAMES, 'this element, again': GAMES['this element'] })
  .filter(([name]) => !/no animation|16x16/.test(name) && name.match(values.only))
  .map(([name, game]) => ({ name, ...game, visits: [] }));

const [browser, site] = await Promise.all([launchChromium(), startSite()]);

async function visit({ html, url, tiles }) {
  const visitor = await browser.createBrowserContext();
  const page = await visitor.newPage();
  await page.setViewport({ width: 800, height: 900 });
  await page.emulateCPUThrottling(Number(values.slowdown));
  await instrument(page, tiles);
  const busyMs = await threadMs(page);
  await pause(CALM_MS);
  await page.goto(html ? site.add('/game.html', html) : site.origin + url);
  const startMs = await page.evaluate('firstTiles');
  await pause(WHOLE_START_MS * Number(values.slowdown));
  const figures = { startMs, cpuMs: await busyMs(), ...(await page.evaluate('({ longestTask, shift })')) };
  await visitor.close();
  return figures;
}

for (let round = 0; round < Number(values.visits); round++) {
  // Each goes first in turn, so that none always follows the same other.
  for (const place of games.keys()) {
    const game = games[(place + round) % games.length];
    game.visits.push(await visit(game));
  }
}

const typical = (name, figure) =>
  middleMean(games.find((game) => game.name === name)?.visits.map((figures) => figures[figure]) ?? []);
const rounded = (value, digits = 2) => (Number.isFinite(value) ? +value.toFixed(digits) : '-');

console.log(
  `${await browser.version()}; CPU slowed ${values.slowdown}x; the middle half of ${values.visits} visits`,
);
console.table(
  Object.fromEntries(
    games.map(({ name, visits }) => [
      name,
      {
        'tiles ms': rounded(typical(name, 'startMs'), 0),
        'to the original': rounded(typical(name, 'startMs') / typical('the original', 'startMs')),
        'main thread ms': rounded(typical(name, 'cpuMs'), 1),
        'longest task ms':
          typical(name, 'longestTask') < 50 ? 'under 50' : rounded(typical(name, 'longestTask'), 0),
        'worst shift': rounded(Math.max(...visits.map(({ shift }) => shift)), 3),
      },
    ]),
  ),
);

await browser.close();
site.close();
