import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inGame, playByKeys, stateOf, untilGame, useBrowser, useLazyParts } from '../support/visits.js';

const web = useBrowser();

async function embed(query, attributes = 'width="480" height="640"') {
  const listen = '<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>';
  const page = await web.visit(
    `${listen}<iframe src="${web.other.origin}/dist/embed.html?${query}" ${attributes}></iframe>`,
  );
  const frame = await page.waitForFrame((inner) => inner.url().includes('embed.html'));
  await untilGame(frame, (game) => game.state);
  return { page, frame };
}

describe('embed.html', () => {
  it('plays in a sandbox, and posts its events', async () => {
    const { page, frame } = await embed('size=5&seed=a', 'sandbox="allow-scripts" width="480" height="640"');
    await playByKeys(frame);
    await page.waitForFunction('heard.length > 2');
    const [first, second] = await page.evaluate('heard');
    assert.deepEqual([first.source, first.type, first.detail.reason], ['game-2048', 'gamechange', 'new']);
    assert.deepEqual([second.type, second.detail.state], ['move', await stateOf(frame)]);
    await useLazyParts(frame);
  });

  it('takes only known attributes and hex colours from its query', async () => {
    const { frame } = await embed(
      'theme=dark&onclick=alert(1)&style=color:red&accent=%23123456&background=url(/x)',
    );
    assert.equal(
      await inGame(frame, (game) => game.outerHTML),
      '<game-2048 keys="page" theme="dark" style="--game-2048-accent: #123456;"></game-2048>',
    );
  });

  it('takes limits, share modes and looks from its query', async () => {
    const given = {
      'max-moves': '100',
      'max-undos': '0',
      'time-zone': 'Asia/Tokyo',
      'share-mode': 'result',
      bare: '',
      'swipe-area': 'widget',
      'migrate-original': '',
      'tile-images': '/Tiles/{value}.png',
      messages: '{"title":"Hens"}',
      theme: 'brand',
      controls: 'stats legend',
    };
    const { frame } = await embed(new URLSearchParams(given));
    const taken = await inGame(
      frame,
      (game, names) => names.map((name) => game.getAttribute(name)),
      Object.keys(given),
    );
    assert.deepEqual([taken, (await stateOf(frame)).undosLeft], [Object.values(given), 0]);
  });

  it('takes no commands', async () => {
    const { page, frame } = await embed('');
    const before = await stateOf(frame);
    await frame.evaluate('onmessage = () => (window.delivered = true)');
    await page.evaluate(() =>
      frames[0].postMessage({ source: 'game-2048', type: 'move', detail: { direction: 'up' } }, '*'),
    );
    await frame.waitForFunction('window.delivered');
    assert.deepEqual(await stateOf(frame), before);
  });

  for (const [width, height] of [
    [800, 500],
    [260, 800],
    [700, 860],
  ]) {
    it(`fills a frame of ${width} by ${height} without scrolling`, async () => {
      const { frame } = await embed('controls=all', `width="${width}" height="${height}"`);
      await untilGame(frame, (game) => {
        const spare = [innerWidth - game.offsetWidth, innerHeight - game.offsetHeight];
        return Math.min(...spare) >= 0 && Math.min(...spare) < 3;
      });
    });
  }

  it("follows the visitor's colour preference", async () => {
    const page = await web.open('/dist/embed.html');
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    assert.equal(
      await page.$eval('game-2048 >>> .frame', (frame) => getComputedStyle(frame).backgroundColor),
      'rgb(23, 21, 29)',
    );
  });
});
