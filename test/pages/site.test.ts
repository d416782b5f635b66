import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { buildSnippet, choicesOf, CHOSEN } from '../support/builder.js';
import { inGame, PHONE, playByKeys, useBrowser } from '../support/visits.js';

// Served from its parent folder, to prove that the site works under any path.
const web = useBrowser('build');

describe('the demo site', () => {
  it('opens on a game, and every page that it links fits a phone and passes axe', async () => {
    const home = await web.open('/site/', { viewport: PHONE });
    assert.ok(await inGame(home, (game) => game.getBoundingClientRect().bottom < innerHeight));
    const links = await home.$$eval('a:not([href^="#"])', (anchors) => anchors.map(({ href }) => href));
    assert.equal(links.length, 9);
    for (const url of [home.url(), ...links]) {
      const page = await web.open(url, { viewport: PHONE });
      await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
      const violations = await page.evaluate(
        'axe.run().then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))',
      );
      assert.deepEqual(
        [violations, await page.evaluate('document.documentElement.scrollWidth'), page.problems],
        [[], 375, []],
        url,
      );
      await page.close();
    }
  });

  it('shows the choices live, and logs the events', async () => {
    const page = await web.open('/site/');
    await buildSnippet(page, 'script');
    assert.deepEqual(await page.$eval('#preview', choicesOf), CHOSEN);
    await page.$eval('#preview', (game) => game.move('up') || game.move('down'));
    assert.match(await page.$eval('#log', (log) => log.innerText), /move {"direction"/);
  });

  for (const kind of ['script', 'iframe']) {
    it(`gives a ${kind} snippet that plays in an empty page`, async () => {
      const snippet = await buildSnippet(await web.open('/site/'), kind);
      const page = await web.open(web.other.add('/empty.html', snippet));
      const frame = page.frames().at(-1);
      await playByKeys(frame);
      assert.deepEqual([await inGame(frame, choicesOf), page.problems], [CHOSEN, []]);
    });
  }
});
