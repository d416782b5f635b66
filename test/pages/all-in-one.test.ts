import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { LANGUAGES } from '../../src/i18n/match.js';
import {
  asPage,
  inGame,
  playThroughReview,
  pressButton,
  TAG,
  untilGame,
  untilText,
  useBrowser,
  useLazyParts,
} from '../support/visits.js';

const web = useBrowser();
const source = readFileSync('dist/game-2048-all.js', 'utf8');
const SMALL = '<game-2048 size="3" seed="all" sound autoplay-delay="0"></game-2048>';

/** Gives the addresses that the page asks for. */
const watching = (asked) => ({
  prepare: (page) => page.on('request', (request) => asked.push(request.url())),
});

async function expectAllToWork(page, asked, files) {
  await playThroughReview(page);
  await page.keyboard.press('n');
  await pressButton(page, 'autoplay');
  await untilGame(page, ({ state }) => state.moves > 3);
  await page.keyboard.press('n');
  await useLazyParts(page);
  const fetched = asked.filter((url) => !/^blob:|favicon/.test(url));
  assert.deepEqual([page.problems, fetched.length], [[], files]);
}

describe('game-2048-all.js', () => {
  it('has the puzzles, with their hints and their calendar', async () => {
    const asked = [];
    const html = '<script src="/dist/game-2048-all.js"></script><game-2048 puzzles="daily"></game-2048>';
    const page = await web.visit(html, watching(asked));
    await untilGame(page, (game) => game.state.puzzle);
    assert.ok(await inGame(page, (game) => game.hint()));
    await pressButton(page, 'stats');
    await untilText(page, 'Best streak');
    assert.deepEqual([page.problems, asked.filter((url) => !/favicon/.test(url)).length], [[], 2]);
  });

  it('plays alone in a folder, and asks for nothing', async () => {
    const asked = [];
    const script = `<script src="${web.site.add('/alone/game-2048-all.js', source)}" defer></script>`;
    const page = await web.visit(script + SMALL, watching(asked));
    await expectAllToWork(page, asked, 2);
    assert.equal(page.workers().length, 1);
  });

  it('plays from disk', async (test) => {
    const folder = mkdtempSync(`${tmpdir()}/game-2048-`);
    test.after(() => rmSync(folder, { recursive: true }));
    copyFileSync('dist/game-2048-all.js', `${folder}/game.js`);
    writeFileSync(`${folder}/page.html`, asPage(`<script src="game.js"></script>${SMALL}`));
    const asked = [];
    await expectAllToWork(
      await web.open(pathToFileURL(`${folder}/page.html`).href, watching(asked)),
      asked,
      2,
    );
  });

  for (const type of ['', 'module']) {
    it(`plays inlined${type && ' as a module'}, under a policy that allows nothing else`, async () => {
      const asked = [];
      const policy =
        "default-src 'none'; script-src 'nonce-a'; require-trusted-types-for 'script'; trusted-types game-2048";
      const page = await web.visit(`<script type="${type}" nonce="a">${source}</script>${SMALL}`, {
        headers: { 'content-security-policy': policy },
        ...watching(asked),
      });
      await expectAllToWork(page, asked, 1);
    });
  }

  it('adds no named global of ours, in any chunk', async () => {
    const page = await web.visit(`<script>window.before = Object.keys(window)</script>
      <script>${source}</script>
      <script>window.added = Object.keys(window).filter((name) => !before.includes(name))</script>`);
    const added = await page.evaluate('added');
    assert.deepEqual(
      added.filter((name) => !/^(before$|lit|reactiveElement)/.test(name)),
      [],
    );
  });

  it('holds nothing that could end an inline script', () => assert.doesNotMatch(source, /<\/?script|<!--/i));

  it('carries its licences', () => {
    assert.match(
      source.split('\n')[0],
      /^\/\*!.*Permission is hereby granted.*Redistribution and use.*\*\/$/,
    );
  });

  it('speaks every language', async () => {
    const page = await web.visit(`<script>${source}</script>${TAG}`);
    for (const language of LANGUAGES) {
      const { messages } = await import(`../../src/i18n/languages/${language}.ts`);
      await inGame(page, (game, lang) => (game.lang = lang), language);
      await untilText(page, messages.newGame);
    }
    assert.deepEqual(page.problems, []);
  });
});
