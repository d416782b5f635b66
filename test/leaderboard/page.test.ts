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

async function open(origin) {
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(`Date.now = () => ${NOW} + Math.round(performance.now())`);
  await page.goto(`${origin}/recipes/leaderboard.html`);
  return page;
}

const stateOf = (page) => page.$eval('game-2048', (game) => game.state);
const says = (page, text) => page.waitForSelector(`section > [role=status]::-p-text(${text})`);

it('is played through, and lists the name as text', async (test) => {
  const server = await createServer({ database: ':memory:', site: SITE, now: () => NOW });
  test.after(() => server.close());
  const page = await open(await server.listen({ host: '127.0.0.1', port: 0 }));
  const name = '<img src=x> & <b>bold</b>';

  await page.locator('form input').fill(name);
  await page.click('form button');
  await says(page, 'not finished');

  await page.click('game-2048');
  for (let turn = 0; turn < 400 && (await stateOf(page)).status !== 'over'; turn++) {
    await page.keyboard.press(KEYS[turn % 4]);
  }
  const { score, ending } = await stateOf(page);
  assert.equal(ending, 'stuck');
  await page.click('form button');
  await says(page, `Your entry for today is ${score}`);

  await page.reload();
  await page.waitForSelector('section > ol li');
  assert.equal(await page.$eval('ol', (list) => list.textContent), `${name}: ${score}`);
  assert.equal(await page.$eval('#needs-server', (note) => note.hidden), true);
  const reloaded = await stateOf(page);
  assert.deepEqual([reloaded.status, reloaded.score], ['over', score], 'there is one attempt');
  assert.deepEqual((await server.inject('/api/scores')).json().entries, []);
});

it('says what it needs on a static site', async (test) => {
  const site = await startSite(SITE);
  test.after(() => site.close());
  const page = await open(site.origin);
  const note = await page.waitForSelector('#needs-server', { visible: true });
  assert.match(await note.evaluate((element) => element.textContent), /npm run leaderboard/);
  assert.equal(await page.$eval('form', (form) => form.hidden), true);
});
