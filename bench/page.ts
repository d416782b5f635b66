// What only a page can show: the first hint, long tasks, memory over a long game, idle cost and the lab.
import { setTimeout as pause } from 'node:timers/promises';
import { played } from '../test/support/games.js';
import { launchChromium } from '../test/support/launch.js';
import { startSite } from '../test/support/site.js';
import { asPage, SCRIPT } from '../test/support/visits.js';

const [browser, site] = await Promise.all([launchChromium(), startSite()]);

const WATCH_TASKS = `window.longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))))
    .observe({ type: 'longtask' })`;

async function report(title, url, measure) {
  const visitor = await browser.createBrowserContext();
  const page = await visitor.newPage();
  const devtools = await page.createCDPSession();
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(url);
  await page.evaluate(`${WATCH_TASKS}; window.game = document.querySelector('game-2048')`);
  const metrics = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return Object.fromEntries(
      (await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
    );
  };
  console.log(`${title}: ${await measure(page, metrics)}`);
  await visitor.close();
}

const pageOf = (tags, headers?) => site.add('/bench.html', asPage(SCRIPT + tags), headers);
const timed = (page, code) =>
  page.evaluate(
    `(async (start) => (await ${code}, Math.round(performance.now() - start)))(performance.now())`,
  );
const longest = async (page) => `longest task ${(await page.evaluate('longest')) || 'under 50'} ms`;

await report(
  'first hint',
  pageOf('<game-2048></game-2048>'),
  async (page) => `${await timed(page, 'game.hint()')} ms`,
);

for (const [where, policy] of [
  ['in a worker', "worker-src 'self'"],
  ['on the main thread', "worker-src 'none'"],
]) {
  const url = pageOf('<game-2048 autoplay-delay="50"></game-2048>', { 'content-security-policy': policy });
  await report(`autoplay ${where}`, url, async (page, metrics) => {
    const before = await metrics();
    await page.evaluate('game.autoplay = true');
    await pause(4000);
    const tasks = await longest(page);
    await metrics();
    const { backingStorageSize, usedSize } = await (
      page.workers()[0]?.client ?? (await page.createCDPSession())
    ).send('Runtime.getHeapUsage');
    return `${tasks}; ${((backingStorageSize + usedSize - (page.workers().length ? 0 : before.JSHeapUsedSize)) / 2 ** 20).toFixed(0)} MB`;
  });
}

await report('the first sounds', pageOf('<game-2048 sound></game-2048>'), async (page) => {
  await page.click('game-2048');
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']) {
    await page.keyboard.press(key);
    await pause(300);
  }
  return longest(page);
});

await report('importing 1,000,000 moves', pageOf('<game-2048 no-save></game-2048>'), async (page) => {
  await page.evaluate(
    (code) => (window.code = code),
    played({ size: 8, target: 'none', seed: 'endless' }, 1_000_000).export(),
  );
  await page.evaluate('longest = 0');
  return `${await timed(page, 'game.importGame(code)')} ms; ${await longest(page)}`;
});

await report(
  '10,000 moves',
  pageOf('<game-2048 size="8" target="none" seed="heap"></game-2048>'),
  async (page, metrics) => {
    const play = async (moves) => {
      await page.evaluate(`(async (goal) => {
      for (let turn = 0; game.state.moves < goal && game.state.status === 'playing'; turn++) {
        game.move(['up', 'right', 'down', 'left'][turn % 4]);
        await (turn % 100 ? game.updateComplete : new Promise(requestAnimationFrame));
      }
    })(${moves})`);
      await pause(1000);
      const { JSHeapUsedSize, Nodes } = await metrics();
      return `${Math.round(JSHeapUsedSize / 1024)} kB and ${Nodes} nodes at move ${await page.evaluate('game.state.moves')}`;
    };
    return `${await play(1000)}; ${await play(11_000)}`;
  },
);

for (const count of [0, 50]) {
  await report(`${count} idle widgets`, pageOf('<game-2048></game-2048>'.repeat(count)), async (page) => {
    await pause(1500);
    const before = await page.metrics();
    await pause(3000);
    const after = await page.metrics();
    const grown = (name) => after[name] - before[name];
    return `${(1000 * grown('ScriptDuration')).toFixed(1)} ms of script and ${grown('RecalcStyleCount')} restyles in 3 s`;
  });
}

await report("the lab's default run", `${site.origin}/build/site/lab/index.html`, async (page) => {
  await page.waitForSelector('#patterns svg');
  return `plots after ${Math.round(await page.evaluate('performance.now()'))} ms; ${await longest(page)}`;
});

await browser.close();
site.close();
