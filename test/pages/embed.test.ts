import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { HARD_COLOURS, leastContrast, withoutRelativeColours } from '../support/builder.js';
import { examplesIn } from '../support/examples.js';
import { launchChromium } from '../support/launch.js';
import {
  asPage,
  inGame,
  playByKeys,
  pressButton,
  stateOf,
  untilGame,
  untilShown,
  untilText,
  useWholeBrowser,
  useLazyParts,
} from '../support/visits.js';

const web = useWholeBrowser();

const iframeOf = (query, attributes) =>
  `<iframe src="${web.other.origin}/dist/embed.html?${query}" ${attributes}></iframe>`;

async function gameFrameOf(page) {
  const frame = await page.waitForFrame((inner) => inner.url().includes('embed.html'));
  await untilGame(frame, (game) => game.state);
  return frame;
}

async function embed(query, attributes = 'width="480" height="640"') {
  const listen = '<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>';
  const page = await web.visit(listen + iframeOf(query, attributes));
  return { page, frame: await gameFrameOf(page) };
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
      await inGame(frame, (game) => game.outerHTML.replace(/ --_2048-paired-.*?;/g, '')),
      '<game-2048 keys="page" theme="dark" share-url="?theme=dark&amp;accent=%23123456" style="--game-2048-accent: #123456;">The game of 2048 needs JavaScript and a current browser.</game-2048>',
    );
  });

  it('opens one of a list of puzzles from its query, in a sandbox', async () => {
    const query = new URLSearchParams({ puzzles: '4 4/0 0; 4 # 4/0 0 0', 'puzzle-id': '2' });
    const { frame } = await embed(query, 'sandbox="allow-scripts" width="480" height="640"');
    await playByKeys(frame);
    assert.deepEqual((await stateOf(frame)).puzzle, { id: '2', number: 2, par: 2, stars: 0, best: null });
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

  for (const value of ['light', 'dark']) {
    it(`pairs its colours for a browser without relative colours, in ${value} mode`, async (test) => {
      web.site.add('/dist/game-2048.js', withoutRelativeColours());
      test.after(() => web.site.add('/dist/game-2048.js', readFileSync('dist/game-2048.js')));
      const prepare = (blank) => blank.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      for (const design of HARD_COLOURS) {
        const page = await web.open(`/dist/embed.html?${new URLSearchParams(design)}`, { prepare });
        const contrast = await leastContrast(page);
        assert.ok(contrast >= 4.5, `${JSON.stringify(design)}: ${contrast}`);
      }
    });
  }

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

describe("embed.html in the guide's sandbox", () => {
  const example = examplesIn('docs/iframe.md', 'html').find((html) => html.includes('sandbox'));
  const attributes = example.match(/src=".*?"([^>]*)/)[1];
  const withSandbox = (tokens) => attributes.replace(/sandbox=".*?"/, `sandbox="${tokens}"`);
  async function press(frame, text) {
    // A locator would not notice the panel open, since that is inside a shadow root.
    await untilText(frame, text);
    await frame.locator(`game-2048 >>> button ::-p-text(${text})`).click();
  }

  /** Gives the files that are saved. Closing a context after a download can crash Chromium, so it has a browser to itself. */
  async function saveToFile(sandbox, test) {
    const browser = await launchChromium();
    const downloadPath = mkdtempSync(`${tmpdir()}/embed-`);
    test.after(() => browser.close().then(() => rmSync(downloadPath, { recursive: true })));
    const session = await browser.target().createCDPSession();
    const begun = new Promise((resolve) => session.once('Browser.downloadWillBegin', resolve));
    const ended = new Promise((resolve) =>
      session.on('Browser.downloadProgress', ({ state }) => state !== 'inProgress' && resolve(state)),
    );
    await session.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      downloadPath,
      eventsEnabled: true,
    });
    const page = await browser.newPage();
    await page.goto(web.site.add('/saving.html', asPage(iframeOf('', sandbox))));
    const frame = await gameFrameOf(page);
    await pressButton(frame, 'stats');
    await press(frame, 'Save to a file');
    if (await Promise.race([begun, pause(4000)])) await ended;
    return readdirSync(downloadPath);
  }

  it('saves to a file, but not without allow-downloads', async (test) => {
    assert.deepEqual(await saveToFile(withSandbox('allow-scripts'), test), []);
    assert.deepEqual(await saveToFile(attributes, test), ['2048-progress.txt']);
  });

  it('keeps its game over a reload, only with allow-same-origin', async () => {
    const moves = [];
    for (const sandbox of [attributes, withSandbox('allow-scripts allow-same-origin')]) {
      const { page, frame } = await embed('', sandbox);
      await playByKeys(frame);
      await page.reload();
      await untilGame(page.frames().at(-1), (game) => game.state);
      moves.push((await stateOf(page.frames().at(-1))).moves);
    }
    assert.deepEqual(moves, [0, 1]);
  });

  it('opens a file and copies with no more than allow-scripts', async () => {
    const { page, frame } = await embed('', withSandbox('allow-scripts'));
    await playByKeys(frame);
    await pressButton(frame, 'share');
    await press(frame, 'Copy');
    await untilText(frame, 'Copied');
    await inGame(frame, (game) => game.openPanel('stats'));
    const field = await untilShown(frame, '[type=file]');
    await field.evaluate((input) => input.addEventListener('cancel', () => (window.wasOffered = true)));
    await frame.client.send('Page.setInterceptFileChooserDialog', { enabled: true, cancel: true });
    await press(frame, 'Open a file');
    await frame.waitForFunction('window.wasOffered');
    assert.deepEqual(
      page.problems.filter((problem) => /sandbox/i.test(problem)),
      [],
    );
  });
});
