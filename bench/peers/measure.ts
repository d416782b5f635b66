import { setTimeout as pause } from 'node:timers/promises';

const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const PRESSES = 40;
const PRESS_EVERY_MS = 150;
const SLOW_PRESSES = 12;
/** Long enough for every animation, save and announcement to run its course. */
const SLOW_PRESS_EVERY_MS = 800;
const STARTS = 5;
const HELD_PRESSES = 80;
const REPEAT_MS = 33;
const FRAME_MS = 1000 / 60;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs in the page before its own scripts. */
function watch(selector) {
  const tilesIn = (root) => {
    const tiles = [...root.querySelectorAll(selector)];
    if (tiles.length) return tiles;
    return [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? tilesIn(shadowRoot) : [],
    );
  };
  window.afterFrame = (beforeDrawing) =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        // A resize observer runs after every frame callback, and so sees what this frame will draw.
        const last = new ResizeObserver(() => (last.disconnect(), beforeDrawing?.()));
        if (beforeDrawing && document.documentElement) last.observe(document.documentElement);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(0);
      }),
    );
  window.picture = () =>
    tilesIn(document)
      .map((tile) => (tile.closest('.tiles > *') ?? tile.parentElement).outerHTML)
      .join();
  window.shift = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ value }) => (window.shift += value)),
  ).observe({
    type: 'layout-shift',
    buffered: true,
  });
  window.firstTiles = (async () => {
    let isDrawn = false;
    for (let frames = 0; frames < 1000 && !isDrawn; frames++)
      await window.afterFrame(() => (isDrawn = tilesIn(document).length > 0));
    const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
    return performance.now() - Math.min(...scripts.map(({ responseEnd }) => responseEnd));
  })();
}

async function instrument(page, tiles) {
  // The loader adds this helper to the functions that it compiles.
  await page.evaluateOnNewDocument('window.__name = (value) => value');
  await page.evaluateOnNewDocument(watch, tiles);
}

/** Gives a way to read the main thread's CPU time, which other work on the machine disturbs less than the clock. */
export async function threadMs(page) {
  const devtools = await page.createCDPSession();
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    1000 *
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
}

async function pressAtPace(page, count, everyMs) {
  const start = performance.now();
  const presses = [];
  for (let index = 0; index < count; index++) {
    presses.push(page.keyboard.press(KEYS[index % 4]));
    await pause(start + (index + 1) * everyMs - performance.now());
  }
  await Promise.all(presses);
}

/** How many frames after a key the tiles have changed, at worst: 1 is the very next. */
async function framesToRespond(page) {
  const counts = [];
  for (const key of KEYS) {
    await page.evaluate(() => {
      window.counted = new Promise((done) => {
        const before = window.picture();
        window.onKey = async () => {
          for (let frames = 1; frames <= 5; frames++) {
            await window.afterFrame();
            if (window.picture() !== before) return done(frames);
          }
          done(undefined);
        };
      });
    });
    await page.keyboard.press(key);
    counts.push(await page.evaluate('counted'));
    await pause(400);
  }
  return Math.max(...counts.filter(Boolean));
}

async function shareOfFramesDropped(page) {
  await page.evaluate(() => {
    window.times = [];
    const note = (time) => window.times && window.times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await pressAtPace(page, HELD_PRESSES, REPEAT_MS);
  const times = await page.evaluate('[times, times = null][0]');
  return Math.max(0, 1 - (times.length - 1) / Math.round((times.at(-1) - times[0]) / FRAME_MS));
}

/** Opens a game for a visitor who has never been there. */
async function visit(browser, url, tiles, slowdown) {
  const visitor = await browser.createBrowserContext();
  const page = await visitor.newPage();
  await page.setViewport({ width: 800, height: 900 });
  await page.emulateCPUThrottling(slowdown);
  await instrument(page, tiles);
  await page.evaluateOnNewDocument("addEventListener('keydown', () => window.onKey?.(), true)");
  await page.goto(url);
  return { visitor, page, startMs: await page.evaluate('firstTiles') };
}

async function msPerMove(page, presses, everyMs) {
  const busyMs = await threadMs(page);
  const before = await busyMs();
  await pressAtPace(page, presses, everyMs);
  return ((await busyMs()) - before) / presses;
}

/** Leaves the last visitor's page open. */
async function startAndMove(browser, url, tiles, slowdown) {
  const starts = [];
  while (starts.length < STARTS - 1) {
    const { visitor, startMs } = await visit(browser, url, tiles, slowdown);
    starts.push(startMs);
    await visitor.close();
  }
  const { visitor, page, startMs } = await visit(browser, url, tiles, slowdown);
  await pause(600);
  const shift = await page.evaluate('shift');
  const moveMs = await msPerMove(page, PRESSES, PRESS_EVERY_MS);
  return { visitor, page, figures: { startMs: median([...starts, startMs]), moveMs, shift } };
}

export async function measure(browser, url, tiles, slowdown) {
  const { visitor, page, figures } = await startAndMove(browser, url, tiles, slowdown);
  const slowMoveMs = slowdown > 1 ? NaN : await msPerMove(page, SLOW_PRESSES, SLOW_PRESS_EVERY_MS);
  const frames = await framesToRespond(page);
  await page.evaluate('onKey = null');
  const dropped = slowdown > 1 ? 100 * (await shareOfFramesDropped(page)) : NaN;
  await visitor.close();
  return { ...figures, slowMoveMs, frames, dropped };
}
