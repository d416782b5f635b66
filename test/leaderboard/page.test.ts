import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { launchChromium } from '../support/launch.js';
import { startSite } from '../support/site.js';

const SITE = `${ROOT}/build/site`;
const NOW = Date.parse('2030-05-17T12:00:00Z');
const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
let browser;

before(async () => (browser = await launchChromium()));
after(() => browser.close());

let time;

/** Each page is another person's, unless it is reloaded. */
async function open(origin, prepare?) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 375, height: 667 });
  await page.evaluateOnNewDocument(
    `window.now = ${NOW}; Date.now = () => now + Math.round(performance.now())`,
  );
  await prepare?.(page);
  await page.goto(`${origin}/recipes/leaderboard.html`);
  return page;
}

async function serve(test) {
  time = NOW;
  const server = await createServer({ database: ':memory:', site: SITE, now: () => time });
  test.after(() => server.close());
  return server.listen({ host: '127.0.0.1', port: 0 });
}

const stateOf = (page) => page.$eval('game-2048', (game) => game.state);
const rowsOf = (page) => page.$$eval('ol li', (rows) => rows.map(({ textContent }) => textContent));
const says = (page, text) => page.waitForSelector(`[role=status]::-p-text(${text})`, { visible: true });

async function finish(page) {
  await page.click('game-2048');
  for (let turn = 0; turn < 400 && (await stateOf(page)).status !== 'over'; turn++) {
    await page.keyboard.press(KEYS[turn % 4]);
  }
  return (await stateOf(page)).score;
}

async function send(page, name, answer) {
  await page.locator('form input').fill(name);
  await page.keyboard.press('Enter');
  await says(page, answer);
}

it('is played through, and lists the name as text', async (test) => {
  const origin = await serve(test);
  const page = await open(origin);
  const name = '<img src=x> & <b>bold</b>';
  const score = await finish(page);
  await send(page, name, `Your entry is ${score}`);

  await page.reload();
  await page.waitForSelector('ol li');
  assert.deepEqual(await rowsOf(page), [`${name}: ${score}`]);
  assert.equal(await page.$eval('#needs-server', (note) => note.hidden), true);
  const reloaded = await stateOf(page);
  assert.deepEqual([reloaded.status, reloaded.score], ['over', score], 'there is one attempt');
  assert.deepEqual((await (await fetch(`${origin}/api/scores`)).json()).entries, []);
});

it('keeps two people apart, and lists one of them once across a reload', async (test) => {
  const origin = await serve(test);
  const first = await open(origin);
  const score = await finish(first);
  await send(first, 'Sam', 'Your entry');
  const second = await open(origin);
  await finish(second);
  await send(second, 'Sam', 'That name is taken');
  await first.reload();
  await send(first, 'Sam K', 'Your entry');
  await first.waitForSelector('ol li::-p-text(Sam K)');
  assert.deepEqual(await rowsOf(first), [`Sam K: ${score}`]);
});

it("after midnight shows the new day's list, and asks for no name for yesterday's game", async (test) => {
  const origin = await serve(test);
  const early = await open(origin);
  await finish(early);
  await send(early, 'Early', 'Your entry');
  const page = await open(origin);
  await page.waitForSelector('ol li');
  await page.click('game-2048');
  for (const key of KEYS) await page.keyboard.press(key);
  time += 86_400_000;
  await page.evaluate('now += 86_400_000');
  await finish(page);
  await says(page, 'closed at midnight');
  assert.deepEqual([await rowsOf(page), await (await page.$('form input')).isVisible()], [[], false]);
  assert.match(await page.$eval('h2', (heading) => heading.textContent), /2030-05-18/);
});

it('gives up on a server that hangs, and keeps the form for another try', async (test) => {
  const page = await open(await serve(test), (tab) =>
    tab.evaluateOnNewDocument(
      'const limit = AbortSignal.timeout; AbortSignal.timeout = (ms) => limit.call(AbortSignal, ms / 5)',
    ),
  );
  await finish(page);
  await page.setRequestInterception(true);
  page.on('request', (request) => request.method() === 'POST' || request.continue());
  await send(page, 'Sam', 'does not answer');
  assert.equal(await page.$eval('form input', ({ value }) => value), 'Sam');
});

it('says what it needs on a static site', async (test) => {
  const site = await startSite(SITE);
  test.after(() => site.close());
  const page = await open(site.origin);
  const note = await page.waitForSelector('#needs-server', { visible: true });
  assert.match(await note.evaluate((element) => element.textContent), /npm run leaderboard/);
  await finish(page);
  await page.type('form input', 'Sam\n');
  await says(page, 'does not answer');
});
