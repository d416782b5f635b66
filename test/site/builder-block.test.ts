import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  catchDownloads,
  copyBlock,
  downloaded,
  playBlock,
  SHORT_GAME,
  snippetOf,
} from '../support/builder.js';
import { asPage, inGame, PHONE, playByKeys, untilText, useBrowser } from '../support/visits.js';

const web = useBrowser('build/site');

const openBuilder = (query = {}, options = {}) =>
  web.open(`/builder/?${new URLSearchParams(query)}`, options);
const blockFor = async (design) => copyBlock(await openBuilder(design));
const paste = (html) => web.open(web.other.add('/post.html', asPage(html)));
const textOf = (page, selector) => page.$eval(selector, (element) => element.innerText);
const chunksIn = (block) =>
  [...block.matchAll(/Symbol\.for\(.game-2048\.(?!shared)([\w-]+)\./g)].map(([, name]) => name);

describe("the builder's block of HTML", () => {
  it('takes at most 280,000 characters for the classic preset, says so, and shows it short', async (test) => {
    const page = await openBuilder({}, { viewport: PHONE });
    const { length } = await copyBlock(page);
    test.diagnostic(`${length} characters`);
    assert.ok(length <= 280_000, `${length}`);
    assert.ok((await textOf(page, '#length')).includes(`${length.toLocaleString('en')} characters`));
    assert.ok((await snippetOf(page)).length < 500);
    assert.equal(await page.$('#folder'), null);
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const violations = 'axe.run({ iframes: false }).then(({ violations }) => violations.map(({ id }) => id))';
    assert.deepEqual(
      [await page.evaluate(violations), await page.evaluate('document.documentElement.scrollWidth')],
      [[], 375],
    );
  });

  it('holds only the chunks that the design needs', async () => {
    const plain = { controls: 'score', target: 'none' };
    for (const [design, chunks] of [
      [{}, 'assistant celebration panels review sound'],
      [plain, ''],
      [{ puzzles: 'levels' }, 'celebration panels puzzles sound'],
      [{ ...plain, cheat: '', lang: 'zh-Hant' }, 'panels zh-hant'],
      [{ ...plain, autoplay: '', sound: '', lang: 'pt-BR' }, 'assistant pt sound'],
      [{ ...plain, 'migrate-original': '' }, 'panels'],
      [{ controls: 'legend hint' }, 'assistant celebration legend'],
    ])
      assert.equal(chunksIn(await blockFor(design)).join(' '), chunks, JSON.stringify(design));
  });

  it('holds nothing that ends its script, its comment or its place in Markdown early', async () => {
    const seed = '</script><!-- ]]>\n\n-->';
    for (const lang of ['en', 'ar']) {
      const block = await blockFor({ controls: 'score hint settings review legend', seed, lang });
      assert.deepEqual(block.match(/<\/?script|<!--|--!?>|\]\]>|\n\s*\n/gi), [
        '<script',
        '<!--',
        '-->',
        '</script',
      ]);
    }
  });

  it('plays in English on a German page, with no request and no warning', async () => {
    const page = await paste(`<main lang="de">${await blockFor(SHORT_GAME)}</main>`);
    await playBlock(page);
    const requests = web.other.requests.filter((path) => path !== '/favicon.ico');
    assert.deepEqual([requests, page.problems], [['/post.html'], []]);
  });

  it('shares a page with a block of another design', async () => {
    const first = await blockFor({ controls: 'score', 'storage-key': 'first' });
    const page = await paste(first + (await blockFor({ ...SHORT_GAME, lang: 'zh-Hans' })));
    await playByKeys(page);
    await inGame(page, (game) => game.remove());
    await untilText(page, '新游戏');
    assert.ok(await inGame(page, (game) => game.hint()));
    await inGame(page, (game) => game.openPanel('help'));
    assert.deepEqual(page.problems, []);
  });

  it('comes as a download where the browser will not copy', async () => {
    const page = await openBuilder();
    const block = await copyBlock(page);
    await page.evaluate('void (navigator.clipboard.writeText = () => Promise.reject(new Error()))');
    await catchDownloads(page);
    await page.click('#copy');
    assert.ok(`${await downloaded(page)}` === block);
    assert.match(await textOf(page, '#note'), /game-2048-block\.txt/);
  });

  it('says when the game could not be fetched, and tries again', async () => {
    web.site.refuse = /\.review\./;
    const page = await openBuilder({ snippet: 'block' });
    await page.waitForSelector('#retry');
    assert.match(await textOf(page, '#progress'), /status 503/);
    web.site.refuse = undefined;
    await page.click('#retry');
    assert.ok(chunksIn(await copyBlock(page)).includes('review'));
  });
});

describe("the builder's HTML file", () => {
  it('has the size that the builder names, and plays alone from disk', async (test) => {
    const page = await openBuilder({ ...SHORT_GAME, snippet: 'file' });
    await catchDownloads(page);
    await page.locator('#download').click();
    const folder = mkdtempSync(`${tmpdir()}/builder-`);
    test.after(() => rmSync(folder, { recursive: true }));
    const path = `${folder}/game-2048.html`;
    writeFileSync(path, await downloaded(page));
    assert.equal(
      await textOf(page, '#length'),
      `The file is ${Math.round(readFileSync(path).length / 1000)} kB.`,
    );

    const ready = await web.open(pathToFileURL(path).href);
    await playBlock(ready);
    assert.deepEqual(ready.problems, []);
  });
});

describe("the builder's puzzles", () => {
  const untilPars = (page, ...patterns) =>
    page.waitForFunction(
      (wanted) => {
        const shown = [...document.querySelectorAll('.puzzle-list li > p')];
        return (
          shown.length === wanted.length && shown.every(({ innerText }, at) => innerText.match(wanted[at]))
        );
      },
      {},
      patterns,
    );

  async function typeOver(page, text) {
    await page.evaluate('document.activeElement.select()');
    await page.keyboard.type(text);
  }

  it('takes pasted boards with a row on each line, and a blank line between them', async () => {
    const page = await openBuilder();
    await page.click('[value=puzzles-own]');
    await page.$eval('.puzzle-list input', (field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', '4 0 4\r\n0 0 0\r\n\r\n8 0\r\n0 8\r\n');
      field.select();
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
    });
    await untilPars(page, '^Par 1$', '^Par 2$');
  });

  it('shows each par as it is typed or drawn, and gives a block that plays the list', async () => {
    const page = await openBuilder();
    await page.click('[value=puzzles-own]');
    await page.click('.puzzle-list input');
    await typeOver(page, '4 0 4/0 0 0');
    await page.click('#add-puzzle');
    await typeOver(page, '4 # 4/# # 0');
    await untilPars(page, '^Par 1$', 'unsolvable');
    assert.match(await textOf(page, '#left-out'), /won’t get 1 of your puzzles/);
    await page.click('[aria-label="Row 2, column 1: wall"]');
    await page.click('[aria-label="Row 2, column 2: wall"]');
    await untilPars(page, '^Par 1$', '^Par 2$');
    await page.waitForSelector('#preview[src$="puzzle-id=2"]');
    await page.click('[aria-label="Remove puzzle 1"]');
    await untilPars(page, '^Par 2$');

    const post = await paste(await copyBlock(page));
    await untilText(post, 'Join all tiles into one 8 in 2 moves.');
    assert.deepEqual([await inGame(post, (game) => game.hint()), post.problems], ['down', []]);
  });

  it('keeps the list while another kind is tried, and names a kind that it does not know', async () => {
    const page = await openBuilder({ puzzles: '4 4/0 0; 2 2/0 4' });
    await page.click('[value=puzzles-daily]');
    assert.match(await snippetOf(page), /<game-2048 puzzles="daily">/);
    await page.click('[value=puzzles-own]');
    await untilPars(page, '^Par 1$', '^Par 2$');
    assert.match(
      await textOf(await openBuilder({ puzzles: 'dialy' }), '#puzzles-problem'),
      /takes daily, levels/,
    );
  });
});
