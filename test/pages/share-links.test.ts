import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { asPage, inGame, SCRIPT, stateOf, untilGame, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser();
const VISITOR = '?email=ann%40example.com&token=SECRET';
const tag = (attributes = '') => `<game-2048 ${attributes}></game-2048>`;

/** The last line that Copy text gives, with `SITE` for the origin and `CODE` for a game's code. */
async function sharedBy(page) {
  await untilShown(page, '[part~=tile]');
  await page.evaluate(
    `Object.defineProperty(navigator, 'clipboard', { value: { writeText: (text) => (window.copied = text) } })`,
  );
  await inGame(page, (game) => game.openPanel('share'));
  await (await untilShown(page, '.dialog .primary')).click();
  const text = await (await page.waitForFunction('window.copied')).jsonValue();
  assert.doesNotMatch(text, /ann|SECRET/);
  return text
    .split('\n')
    .at(-1)
    .replace(web.site.origin, 'SITE')
    .replace(/g1-[\w-]+/, 'CODE');
}

const post = (body, rest = VISITOR) => web.open(web.site.add('/post.html', asPage(SCRIPT + body)) + rest);
const canonical = (href) => `<link rel="canonical" href="${href}">${tag()}`;

describe("Share's link", () => {
  for (const [body, expected, rest] of [
    [tag(), 'SITE/post.html#game-2048-CODE'],
    [tag('puzzles="levels"'), 'SITE/post.html#game-2048-puzzle-1'],
    [tag('share-mode="result"'), 'SITE/post.html'],
    [tag(), 'CODE', '#access_token=SECRET'],
    [tag('puzzles="levels"'), 'SITE/post.html', '#access_token=SECRET'],
    [tag('share-mode="result"'), 'SITE/post.html', '#access_token=SECRET'],
    [canonical('/post.html?p=7&utm_source=feed'), 'SITE/post.html?p=7#game-2048-CODE', '?p=7&id=ann'],
    [canonical('/other.html?p=7'), 'SITE/post.html#game-2048-CODE'],
    [canonical('https://example.com/post.html?p=7'), 'SITE/post.html#game-2048-CODE'],
    [
      tag('share-url=" “https://example.com/Play?n=1” "'),
      'https://example.com/Play?n=1#game-2048-CODE',
      '#SECRET',
    ],
    [tag('share-url="www.example.com/play"'), 'https://www.example.com/play#game-2048-CODE'],
    [tag('share-url="game.html"'), 'SITE/game.html#game-2048-CODE'],
    [tag('share-url="#games" share-mode="result"'), 'SITE/post.html#games'],
    [tag('share-url="javascript:alert(1)"'), 'SITE/post.html#game-2048-CODE'],
  ]) {
    it(`is ${expected} for ${body} at ${rest ?? VISITOR}`, async () => {
      const page = await post(body, rest);
      assert.equal(await sharedBy(page), expected);
      assert.equal(page.problems.length, Number(body.includes('javascript')));
    });
  }

  it("keeps embed.html's options, except those that may be the reader's", async () => {
    const query = `${VISITOR}&size=5&messages={"win":"SECRET"}&storage-key=ann&amp;storagekey=ann&accent=%230a7d55`;
    const page = await web.visit(`<iframe src='/dist/embed.html${query}' width="480" height="640"></iframe>`);
    assert.equal(
      await sharedBy(page.frames()[1]),
      'SITE/dist/embed.html?size=5&accent=%230a7d55#game-2048-CODE',
    );
  });

  it('leads from a frame to the page that share-url names, with no code', async () => {
    const inner = asPage(SCRIPT + tag('share-url="https://example.com/shop"'));
    const frames = [`src="${web.site.add('/frame.html', inner)}"`, `srcdoc='${inner}'`];
    for (const source of frames) {
      const page = await web.visit(
        `<iframe sandbox="allow-scripts" ${source} width="500" height="680"></iframe>`,
      );
      assert.equal(await sharedBy(await (await page.$('iframe')).contentFrame()), 'https://example.com/shop');
    }
  });
});

describe('a fragment', () => {
  it('opens its game in each spelling, and as Share writes it is a valid selector', async () => {
    const code = await inGame(await post(tag('size="3"')), (game) => game.exportGame());
    for (const mark of ['-', '=', '%3D']) {
      const asSelector = mark === '-' ? '<script>document.querySelector(location.hash)</script>' : '';
      const game = await post(tag() + asSelector, `#game-2048${mark}${code}`);
      await untilGame(game, ({ state }) => state.origin === 'replay');
      const puzzle = await post(tag('puzzles="daily"') + asSelector, `#game-2048-puzzle${mark}2026-01-05`);
      await untilGame(puzzle, ({ state }) => state.puzzle?.number === 5);
      assert.deepEqual([...game.problems, ...puzzle.problems], []);
    }
  });

  it("is the page's own unless a code or an id follows", async () => {
    for (const [attributes, fragment] of [
      ['', '#game-2048-tips'],
      ['puzzles="levels"', '#game-2048-puzzle-tips'],
      ['puzzles="levels"', '#game-2048-puzzle-10-tips'],
    ]) {
      const page = await post(tag(attributes), fragment);
      await untilShown(page, '[part~=tile]');
      await page.waitForNetworkIdle({ idleTime: 50 });
      const { origin, puzzle } = await stateOf(page);
      assert.deepEqual(
        [origin, puzzle?.id ?? '1', await page.$('game-2048 >>> .urgent')],
        ['own', '1', null],
      );
    }
  });
});
