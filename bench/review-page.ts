// How soon a page shows the first and the last grade of a 1,000-move game, downloads included, and its longest task.
import { setTimeout as pause } from 'node:timers/promises';
import { makePlayer } from '../src/ai/player.js';
import { Game } from '../src/engine/index.js';
import { launchChromium } from '../test/support/launch.js';
import { startSite } from '../test/support/site.js';
import { asPage, SCRIPT } from '../test/support/visits.js';
import { mostThreadMs, TASK_TRACE } from './trace.js';

const MOVES = 1000;

function gameOf(size: number): string {
  for (let seed = 0; seed < 20; seed++) {
    const game = new Game({ size, seed: `review ${seed}`, afterWin: 'continue' });
    const player = makePlayer(game.state.rules, {});
    while (game.state.status === 'playing' && game.state.moves < MOVES) {
      game.move(player.bestMove(game.state.board, 1));
    }
    if (game.end()) return game.export();
  }
  throw new Error(`No game lasted ${MOVES} moves`);
}

const MEASURE = `(async () => {
  const game = document.querySelector('game-2048');
  let longest = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))))
    .observe({ type: 'longtask' });
  const start = performance.now();
  const msUntil = async (selector, text) => {
    while (!text.test(game.shadowRoot.querySelector(selector)?.textContent ?? '')) {
      if (performance.now() - start > 60000) throw new Error('Gave up waiting for ' + selector);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return Math.round(performance.now() - start);
  };
  await game.openPanel('review');
  const first = await msUntil('.verdict', /Reviewing/);
  const all = await msUntil('.review[aria-busy=false]', /Good moves/);
  return 'first grades ' + first + ' ms; all ' + all + ' ms; longest task ' + (longest || 'under 50') + ' ms';
})()`;

const [browser, site] = await Promise.all([launchChromium(), startSite()]);
const url = site.add('/bench.html', asPage(`${SCRIPT}<game-2048></game-2048>`));
for (const size of [4, 5]) {
  const code = gameOf(size);
  const visitor = await browser.createBrowserContext();
  const page = await visitor.newPage();
  await page.goto(url);
  await page.$eval('game-2048', (game, code) => game.importGame(code), code);
  await pause(500);
  await page.tracing.start(TASK_TRACE);
  const times = await page.evaluate(MEASURE);
  console.log(
    `${size}×${size}: ${times}, or ${mostThreadMs(await page.tracing.stop())} ms of its thread's time`,
  );
  await visitor.close();
}
await browser.close();
site.close();
