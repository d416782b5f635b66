import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, it } from 'node:test';
import { createServer } from '../../integrations/leaderboard/server.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { launchChromium } from '../support/launch.js';
import { startSite } from '../support/site.js';
import { startNginx } from './servers.js';

const SITE = `${ROOT}/build/site`;
const NOW = Date.parse('2030-05-17T23:50:00Z');
const MINUTE = 60_000;
const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
let browser;

before(async () => (browser = await launchChromium(['--host-resolver-rules=MAP news.test 127.0.0.1'])));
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

async function serve(test, options = {}) {
  time = NOW;
  const server = await createServer({ database: ':memory:', site: SITE, now: () => time, ...options });
  test.after(() => server.close());
  return server.listen({ host: '127.0.0.1', port: 0 });
}

const stateOf = (page) => page.$eval('game-2048', (game) => game.state);
const rowsOf = (page) => page.$$eval('ol li', (rows) => rows.map(({ textContent }) => textContent));
const says = (page, text) => page.waitForSelector(`[role=status]::-p-text(${text})`, { visible: true });

const pageText = (page) => page.evaluate(() => document.body.innerText);
const headingOf = (page) => page.$eval('h2', (heading) => heading.textContent);
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function skip(page, minutes) {
  time += minutes * MINUTE;
  await page.evaluate(`now += ${minutes * MINUTE}`);
}

async function begin(page) {
  await page.click('game-2048');
  for (const key of KEYS) await page.keyboard.press(key);
}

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
  assert.equal(await page.$('form'), null);
  const score = await finish(page);
  await send(page, name, `Your entry is ${score}`);

  await page.reload();
  await page.waitForSelector('ol li');
  assert.deepEqual(await rowsOf(page), [`${name}: ${score}`]);
  assert.equal(await page.$eval('#needs-server', (note) => note.hidden), true);
  const reloaded = await stateOf(page);
  assert.deepEqual([reloaded.status, reloaded.score], ['over', score], 'there is one attempt');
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

it("sends yesterday's game in the hour after midnight, and shows that list", async (test) => {
  const origin = await serve(test);
  const early = await open(origin);
  const score = await finish(early);
  await send(early, 'Early', 'Your entry');
  const page = await open(origin);
  await begin(page);
  await skip(page, 60);
  await finish(page);
  await send(page, 'Late', `Your entry is ${score}`);
  await page.waitForSelector('ol li::-p-text(Late)');
  assert.deepEqual(await rowsOf(page), [`Early: ${score}`, `Late: ${score}`]);
  assert.equal(await headingOf(page), 'Scores of 2030-05-17');
});

it('asks for no name once that hour is over', async (test) => {
  const page = await open(await serve(test));
  await begin(page);
  await skip(page, 71);
  await finish(page);
  await says(page, 'closed an hour after midnight');
  assert.equal(await (await page.$('form input')).isVisible(), false);
});

it("shows the new date's list with the new date's game", async (test) => {
  const page = await open(await serve(test));
  await page.waitForSelector('h2::-p-text(2030-05-17)');
  await skip(page, 11);
  await comeBack(page);
  await page.waitForSelector('h2::-p-text(2030-05-18)');
  assert.equal((await stateOf(page)).rules.seed, '2030-05-18');
});

it('works from another origin through nginx, and says to wait when it is refused', async (test) => {
  const site = await startSite(SITE);
  test.after(() => site.close());
  const nginx = await startNginx(
    await serve(test, { origins: [site.origin], sendsPerMinute: 1, readsPerMinute: 10 }),
  );
  test.after(() => nginx.stop());
  const html = readFileSync(`${SITE}/recipes/leaderboard.html`, 'utf8');
  site.add('/recipes/leaderboard.html', html.replace('../api/scores', nginx.url));

  const page = await open(site.origin);
  const score = await finish(page);
  await send(page, 'Sam', 'Your entry');
  await page.waitForSelector('ol li');
  await send(page, 'Sam K', 'Wait');
  for (let read = 0; read < 10; read++) await comeBack(page);
  await page.waitForSelector('#problem::-p-text(Wait)', { visible: true });
  assert.deepEqual(await rowsOf(page), [`Sam: ${score}`]);
  assert.doesNotMatch(await pageText(page), /npm/);
});

it("passes on the server's refusal or a proxy's, and names no command", async (test) => {
  const origin = await serve(test, { contests: [{ name: 'tiny', rules: { size: 2 } }] });
  const page = await open(origin);
  await page.waitForSelector('#problem::-p-text(no such contest)', { visible: true });
  assert.doesNotMatch(await pageText(page), /npm/);

  let status;
  await page.setRequestInterception(true);
  page.on('request', (request) =>
    request.url().includes('/api/')
      ? request.respond({ status, body: '<h1>nginx</h1>' })
      : request.continue(),
  );
  for (const [given, text] of [
    [429, 'Wait a minute'],
    [502, 'does not answer'],
  ]) {
    status = given;
    await comeBack(page);
    await page.waitForSelector(`#problem::-p-text(${text})`, { visible: true });
    assert.doesNotMatch(await pageText(page), /npm/);
  }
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

it("says that a static site has no server, and how to start one only on the developer's machine", async (test) => {
  const site = await startSite(SITE);
  test.after(() => site.close());
  const page = await open(site.origin);
  const note = await page.waitForSelector('#needs-server', { visible: true });
  assert.match(await note.evaluate((element) => element.textContent), /npm run leaderboard/);
  await finish(page);
  await send(page, 'Sam', 'no leaderboard server');

  const deployed = await open(site.origin.replace('127.0.0.1', 'news.test'));
  await deployed.waitForSelector('#problem::-p-text(no leaderboard server)', { visible: true });
  assert.doesNotMatch(await pageText(deployed), /npm/);
});
