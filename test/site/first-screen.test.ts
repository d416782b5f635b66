import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readShowcase } from '../../demo/site/content/showcase.js';
import { finish, outOfView, WINDOWS } from '../support/first-screen.js';
import { untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser('build/site');
const SAME_DAY = 'Date.now = () => Date.UTC(2030, 4, 17, 1) + Math.round(performance.now())';
const PAGES = ['index.html', 'play/', 'play/?game=daily', ...readShowcase().map(({ path }) => path)];

describe('a page shows its game whole, and its ending, without scrolling', () => {
  for (const path of PAGES) {
    for (const viewport of WINDOWS) {
      it(`${path} at ${viewport.width} by ${viewport.height}`, async () => {
        const page = await web.open(`/${path}`, {
          viewport,
          prepare: (tab) => tab.evaluateOnNewDocument(SAME_DAY),
        });
        await untilShown(page, '[part~=tile]');
        assert.deepEqual(await outOfView(page), []);
        await finish(page);
        assert.deepEqual([await outOfView(page), page.problems], [[], []]);
      });
    }
  }
});
