import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inGame, part, SCRIPT, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser();
const THEMES = ['auto', 'light', 'dark', 'contrast', 'coral', 'console', 'brand'];
const POSITION = '2 4 8 16 32/64 128 256 512 1024/2048 4096 8192 16384 32768/65536 131072 0 0 0/0 0 0 0 0';
const TEXTS = '[part~=tile], .title, .box b, .new span';

/** In the page: the darkest and lightest luminance in the middle of each element, from a screenshot. */
async function measure(game, screenshot, selector) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const linear = Array.from({ length: 256 }, (_, byte) => byte / 255).map((c) =>
    c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
  );
  return [...game.shadowRoot.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const inset = element.matches('[part~=tile]') ? width * 0.15 : 0;
    const { data } = canvas.getImageData(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
    let [darkest, lightest] = [1, 0];
    for (let at = 0; at < data.length; at += 4) {
      const luminance =
        0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
      [darkest, lightest] = [Math.min(darkest, luminance), Math.max(lightest, luminance)];
    }
    return { text: element.textContent, ratio: (lightest + 0.05) / (darkest + 0.05) };
  });
}

/** Gives what is too faint in any theme. */
async function faintUnder({ autoDark = false, media = {}, least = 4.5 }) {
  const page = await web.visit(`${SCRIPT}<game-2048 target="none" position="${POSITION}"></game-2048>`, {
    viewport: { width: 500, height: 660 },
  });
  const session = await page.createCDPSession();
  if (autoDark) await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await session.send('Emulation.setEmulatedMedia', media);
  const faint = [];
  for (const theme of THEMES) {
    await inGame(page, (game, theme) => Object.assign(game, { theme }).updateComplete, theme);
    const found = await inGame(page, measure, await page.screenshot({ encoding: 'base64' }), TEXTS);
    assert.ok(found.length >= 17);
    for (const { text, ratio } of found)
      if (ratio < least) faint.push(`${theme} ${text}: ${ratio.toFixed(2)}`);
  }
  return { page, faint };
}

describe('every theme stays readable', () => {
  for (const value of ['light', 'dark']) {
    it(`under Chrome's automatic dark theme, on a ${value} system`, async () => {
      const media = { features: [{ name: 'prefers-color-scheme', value }] };
      assert.deepEqual((await faintUnder({ autoDark: true, media })).faint, []);
    });
  }

  it('in forced colours', async () => {
    const features = [{ name: 'forced-colors', value: 'active' }];
    assert.deepEqual((await faintUnder({ media: { features } })).faint, []);
  });

  it('in print, as black lines and digits on white, so that no background is needed', async () => {
    const { page, faint } = await faintUnder({ media: { media: 'print' }, least: 15 });
    assert.deepEqual(faint, []);
    for (const theme of THEMES) {
      const inks = await inGame(
        page,
        async (game, [theme, texts]) => {
          await Object.assign(game, { theme }).updateComplete;
          const [colours, borders] = [texts, '[part~=tile], [part~=cell], .board'].map((selector) =>
            [...game.shadowRoot.querySelectorAll(selector)].map((element) => getComputedStyle(element)),
          );
          return [
            ...new Set(colours.map(({ color }) => color)),
            borders.every((style) => parseFloat(style.borderTopWidth) >= 1),
          ];
        },
        [theme, TEXTS],
      );
      assert.deepEqual(inks, ['rgb(0, 0, 0)', true], theme);
    }
  });
});

describe('a celebration that fails to load', () => {
  it('is asked for only at the win, and goes untold', async () => {
    web.site.refuse = /celebration/;
    const page = await web.visit(`${SCRIPT}<game-2048 position="4 4 0/0 0 0/0 0 0" target="8"></game-2048>`);
    assert.ok(!web.site.requests.some((url) => url.includes('celebration')));
    await Promise.all([
      page.waitForResponse((response) => response.status() === 503),
      inGame(page, (game) => game.move('left')),
    ]);
    await untilShown(page, '[part=message]');
    await page.waitForNetworkIdle({ idleTime: 100 });
    assert.doesNotMatch(await page.$eval(part('frame'), (frame) => frame.innerText), /load/i);
    assert.deepEqual(page.problems, []);
  });
});
