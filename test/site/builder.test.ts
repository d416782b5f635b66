import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  buildSnippet,
  catchDownloads,
  choicesOf,
  chooseColour,
  CHOSEN,
  downloaded,
  gameFrame,
  leastContrast,
  snippetOf,
  unpack,
  withoutRelativeColours,
} from '../support/builder.js';
import {
  asPage,
  inGame,
  PHONE,
  playByKeys,
  untilGame,
  untilShown,
  useBrowser,
  useLazyParts,
} from '../support/visits.js';

// Served from its parent folder, to prove that it works under any path.
const web = useBrowser('build');
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

const openBuilder = (query = {}, options = {}) =>
  web.open(`/site/builder/?${new URLSearchParams(query)}`, options);
const inMode = (value) => (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
// Chromium on Linux has no Web Share, and says so.
const problemsOf = (page) => page.problems.filter((problem) => !problem.includes('web-share'));

async function paste(snippet, options = {}) {
  const page = await web.open(web.other.add('/post.html', asPage(snippet)), options);
  const frame = page.frames().at(-1);
  await untilShown(frame, '[part=board]');
  return { page, frame };
}

const looksOf = (game) =>
  ['.frame', '[part=board]', '[part~=tile]'].map((selector) => {
    const element = game.shadowRoot.querySelector(selector);
    const { color, backgroundColor } = getComputedStyle(element);
    return [color, backgroundColor, element.offsetWidth, element.offsetHeight];
  });

describe('the builder', () => {
  it('has a field for every attribute, fits a phone and passes axe', async () => {
    const page = await openBuilder({ size: 'huge' }, { viewport: PHONE });
    await page.click('#others summary');
    const names = await page.$$eval('main [name]', (fields) => fields.map(({ name }) => name));
    const { attributes } = readJson('lib/custom-elements.json').modules[0].declarations[0];
    assert.deepEqual(
      attributes.filter(({ name }) => !names.includes(name)),
      [],
    );
    assert.deepEqual(
      await page.$$eval('[name=scoring] option', (options) => options.map(({ value }) => value)),
      ['', 'merged', 'half', 'sum'],
    );
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const violations = await page.evaluate(
      'axe.run({ iframes: false }).then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))',
    );
    assert.deepEqual(
      [violations, await page.evaluate('document.documentElement.scrollWidth'), page.problems],
      [[], 375, []],
    );
  });

  it('starts from each preset, and Back returns to the design before it', async () => {
    const page = await openBuilder({ size: '6', snippet: 'shortcode' });
    for (const { id, attributes, colours } of readJson('demo/builder/presets.json')) {
      await page.click(`button[value=${id}]`);
      const written = Object.fromEntries(
        [...(await snippetOf(page)).matchAll(/ (?!storage-key)([\w-]+)="(.*?)"/g)].map((match) =>
          match.slice(1),
        ),
      );
      const isLook = ['brand', 'pictures'].includes(id);
      assert.deepEqual(written, { ...(isLook && { size: '6' }), ...attributes, ...colours });
      await page.evaluate('history.back()');
      await page.waitForFunction(
        () => document.querySelector('#snippet').textContent === '[game-2048 size="6"]',
      );
    }
  });

  it('keeps the design over a reload, and sets a colour back', async () => {
    const page = await openBuilder();
    const snippet = await buildSnippet(page, 'iframe');
    await page.waitForFunction("location.search.includes('snippet=iframe')");
    await page.reload();
    assert.equal(await snippetOf(page), snippet);
    assert.deepEqual(await inGame(await gameFrame(page, '', 'embed.html'), choicesOf), CHOSEN);
    await page.click('#reset-accent');
    assert.doesNotMatch(await snippetOf(page), /accent/);
  });

  it('says what a field takes, and leaves a bad value out', async () => {
    const page = await openBuilder({
      size: '99',
      'start-tiles': '20',
      accent: 'red;x:y',
      onclick: 'x',
      snippet: 'shortcode',
    });
    assert.match(await textOf(page, '#size-problem'), /“99” won’t do. This takes .*2 to 16/);
    assert.match(await textOf(page, '#start-tiles-problem'), /“20” won’t do/);
    assert.match(await textOf(page, '#others summary'), /1 with a problem/);
    assert.equal(await snippetOf(page), '[game-2048]');
  });

  it('draws a position by clicking, and keeps it when the board changes its shape', async () => {
    const page = await openBuilder({ rows: '2', columns: '3', snippet: 'shortcode' });
    const click = (cell) => page.click(`.drawing button:nth-of-type(${cell})`);
    const position = async () => /position="(.*?)"/.exec(await snippetOf(page))?.[1];
    await click(2);
    await page.click('[name=brush][value="8"]');
    for (const cell of [1, 6, 4, 4]) await click(cell);
    assert.equal(await position(), '8 # 0/0 0 8');
    await page.type('[name=rows]', 'x');
    // Typed over, since fill() empties the field unheard, and a redraw could put its text back.
    await page.click('[name=rows]', { count: 3 });
    await page.keyboard.type('3');
    assert.equal(await position(), '8 # 0/0 0 8/0 0 0');
    const frame = await gameFrame(page, 'rows=3');
    assert.deepEqual(await inGame(frame, (game) => game.state.board[0]), [8, -1, 0]);
  });

  it('names what is wrong with a drawing, and lets it go on', async () => {
    const page = await openBuilder({ position: '0 0/# 0', target: '13', snippet: 'shortcode' });
    await page.click('.drawing button:nth-of-type(4)');
    assert.match(await textOf(page, '#position-problem'), /fill every open cell/);
    assert.match(await textOf(page, '#target-problem'), /power of two/);
    await page.click('.drawing button:nth-of-type(3)');
    await page.select('[name=merge-rule]', 'fibonacci');
    assert.equal(await snippetOf(page), '[game-2048 merge-rule="fibonacci" target="13" position="0 0/0 #"]');
  });

  for (const [design, verdict] of [
    [{ position: '8 0 0/0 # 0/2 2 4' }, /^16 can be made in 3 moves/],
    [{ position: '8 0 0/0 # 0/2 2 4', 'max-moves': '2' }, /can’t be won/],
    [{ position: '4 # 4/0 # 0' }, /no moves make 8/],
    [{ position: '4 4/0 2' }, /Nothing wins.*add up to 10/],
    [{ position: '4 4/0 2', target: '16' }, /less than 16/],
  ]) {
    it(`says whether ${JSON.stringify(design)} can be won with no new tiles`, async () => {
      assert.match(
        await textOf(await openBuilder({ ...design, 'spawn-ratio': 'none' }), '#verdict'),
        verdict,
      );
    });
  }

  it('keeps markup in a value as text', async () => {
    const seed = '"><img src=x>&amp;';
    const frame = await gameFrame(await openBuilder({ seed }));
    assert.equal(await inGame(frame, (game) => game.seed), seed);
  });

  for (const [snippet, file] of [
    ['script', 'preview.html'],
    ['iframe', 'embed.html'],
  ]) {
    it(`takes a choice in the ${snippet} preview's Settings into the design`, async () => {
      const page = await openBuilder({ snippet });
      const frame = await gameFrame(page, '', file);
      await inGame(frame, (game) => game.openPanel('settings'));
      await (await untilShown(frame, 'select[name=theme]')).select('coral');
      assert.equal(await inGame(await gameFrame(page, 'theme=coral', file), (game) => game.theme), 'coral');
      assert.match(await snippetOf(page), /theme="?coral/);
      assert.equal(await page.evaluate('localStorage.length'), 0);
    });

    it(`gives the ${snippet} snippet, which plays on another site, with fallback text`, async () => {
      const text = await buildSnippet(await openBuilder(), snippet);
      const { page, frame } = await paste(text);
      await playByKeys(frame);
      assert.deepEqual([await inGame(frame, choicesOf), problemsOf(page)], [CHOSEN, []]);

      const prepare = (blank) => blank.setJavaScriptEnabled(false);
      const plain = await web.open(web.other.add('/plain.html', asPage(text)), { prepare });
      assert.match(await textOf(plain.frames().at(-1), 'p, game-2048'), /needs JavaScript/);
    });

    for (const [background, designer, reader] of [
      ['#001f3f', 'dark', 'light'],
      ['#ffc0cb', 'light', 'dark'],
    ]) {
      it(`makes the ${snippet} snippet on ${background} look as previewed in ${reader} mode`, async () => {
        const page = await openBuilder(
          { snippet, page: designer, position: '2 0/0 0' },
          { prepare: inMode(designer) },
        );
        await chooseColour(page, 'background', background);
        const previewed = await inGame(await gameFrame(page, 'background', file), looksOf);
        const post = `<meta name="color-scheme" content="light dark">${await snippetOf(page)}`;
        const { frame } = await paste(post, { prepare: inMode(reader) });
        assert.deepEqual(await inGame(frame, looksOf), previewed);
      });
    }
  }

  for (const [snippet, file] of [
    ['script', 'preview.html'],
    ['iframe', 'embed.html'],
  ]) {
    it(`holds the brand theme of the ${snippet} snippet to the scheme that its background calls for`, async () => {
      const page = await openBuilder({ snippet, theme: 'brand', background: '#fff8e7', position: '2 0/0 0' });
      const [frameLook, , tileLook] = await inGame(await gameFrame(page, '', file), looksOf);
      const post = `<meta name="color-scheme" content="dark">${await snippetOf(page)}`;
      const pasted = await inGame((await paste(post, { prepare: inMode('dark') })).frame, looksOf);
      assert.deepEqual([pasted[0], pasted[2]], [frameLook, tileLook]);
    });
  }

  it('gives a share link from the preview that opens', async () => {
    const frame = await gameFrame(await openBuilder({ size: '3' }));
    await inGame(frame, (game) => (game.move('up') || game.move('down')) && game.openPanel('share'));
    const link = await (await untilShown(frame, '.address')).evaluate((address) => address.textContent);
    await untilGame(
      await web.open(link),
      (game) => game.state?.rules.size === 3 && game.state.origin === 'replay',
    );
  });

  it("gives the iframe and the placeholder the widget's own height", async () => {
    for (const design of [{}, { bare: '' }, { controls: 'score pad legend' }, { controls: 'all' }]) {
      const page = await openBuilder(design);
      const script = await snippetOf(page);
      await page.click('[value=iframe]');
      const unloaded = script.replace(/<script.*/, '');
      const host = await web.visit(unloaded + (await snippetOf(page)));
      const heights = await host.$$eval('game-2048, iframe', (boxes) => boxes.map((box) => box.offsetHeight));
      const height = await inGame((await paste(script)).page, (game) => game.offsetHeight);
      assert.deepEqual(heights, [height, height], JSON.stringify(design));
    }
  });

  it('gives an iframe that may copy, speaks its language, and is see-through in dark mode', async () => {
    for (const theme of ['auto', 'coral', 'dark']) {
      const snippet = await snippetOf(await openBuilder({ snippet: 'iframe', theme, lang: 'de' }));
      const { page, frame } = await paste(`<body style="margin: 0; background: #0f0">${snippet}`, {
        prepare: inMode('dark'),
      });
      const pixelAt = (x) => page.screenshot({ clip: { x, y: 0, width: 1, height: 1 }, encoding: 'base64' });
      assert.equal(await pixelAt(0), await pixelAt(600), `the corner under ${theme}`);
      assert.deepEqual(
        await frame.evaluate(
          "[document.featurePolicy.allowsFeature('clipboard-write'), document.documentElement.lang]",
        ),
        [true, 'de'],
      );
      const isDark = await inGame(
        frame,
        (game) =>
          getComputedStyle(game.shadowRoot.querySelector('.frame')).backgroundColor === 'rgb(23, 21, 29)',
      );
      assert.equal(isDark, theme !== 'coral', theme);
    }
  });

  it("points the snippet at the blogger's folder, however its address is pasted", async () => {
    const page = await openBuilder();
    for (const typed of ['/game', ' /game/ ', '/game/game-2048.js', '/game/index.html?x']) {
      await page.locator('#folder').fill(typed);
      assert.match(await snippetOf(page), /^<script src="\/game\/game-2048.js"/);
    }
    await page.locator('#folder').fill('example.com/game');
    assert.match(await textOf(page, '#folder-problem'), /https:/);
  });

  it('offers the lazy script, which fetches the game only when it comes into view', async () => {
    const builder = await openBuilder();
    await builder.click('#lazy');
    await builder.waitForFunction("location.search.includes('load=lazy')");
    await builder.reload();
    const post = `<div style="height: 5000px"></div>${await snippetOf(builder)}`;
    await builder.close();
    web.site.reset();
    const page = await web.open(web.other.add('/post.html', asPage(post)));
    await page.waitForNetworkIdle();
    assert.deepEqual(web.site.requests, ['/site/dist/game-2048-lazy.js']);
    await inGame(page, (game) => game.scrollIntoView());
    await playByKeys(page);
  });

  it('pairs its colours for a browser without relative colours', async () => {
    const script = `<script src="${web.other.add('/old.js', withoutRelativeColours())}"></script>`;
    for (const design of [
      { background: '#222222', theme: 'light' },
      { accent: '#ffd700' },
      { accent: '#000080', color: '#eeeeee', theme: 'coral' },
    ]) {
      const post = (await snippetOf(await openBuilder(design))).replace(/<script.*/, script);
      const paired = await leastContrast((await paste(post)).page);
      const unpaired = await leastContrast((await paste(post.replaceAll('--_2048', '--unused'))).page);
      assert.ok(paired >= 4.5 && unpaired < 2, `${JSON.stringify(design)}: ${paired}, from ${unpaired}`);
    }
  });

  it('gives a zip whose page plays from disk', async (test) => {
    const page = await openBuilder();
    await buildSnippet(page, 'script');
    await catchDownloads(page);
    await page.click('#download');

    const folder = unpack(await downloaded(page), test);
    assert.deepEqual(
      readdirSync(`${folder}/game-2048`).sort(),
      [...readdirSync('dist').filter((name) => name !== 'game-2048-all.js'), 'index.html'].sort(),
    );
    const ready = await web.open(pathToFileURL(`${folder}/game-2048/index.html`).href);
    await playByKeys(ready);
    assert.deepEqual(await inGame(ready, choicesOf), CHOSEN);
    await useLazyParts(ready);
  });
});

describe("the script tag's placeholder", () => {
  for (const design of [
    { rows: '3', columns: '4', accent: '#0a7d55' },
    { theme: 'console' },
    { background: '#001f3f' },
  ]) {
    it(`has the board and the colours of ${JSON.stringify(design)}`, async () => {
      const snippet = await snippetOf(await openBuilder(design));
      const { page } = await paste(snippet);
      const drawn = await inGame(page, (game) => {
        const [frame, board] = ['frame', 'board'].map((name) =>
          game.shadowRoot.querySelector(`[part=${name}]`),
        );
        return [...[frame, board].map((part) => getComputedStyle(part).backgroundColor), board.offsetHeight];
      });
      web.site.refuse = /game-2048\.js/;
      const waiting = await web.open(web.other.add('/waiting.html', asPage(snippet)));
      const held = await inGame(waiting, (game) => {
        const board = getComputedStyle(game, '::after');
        return [getComputedStyle(game).backgroundColor, board.backgroundColor, parseFloat(board.height)];
      });
      assert.deepEqual(held.slice(0, 2), drawn.slice(0, 2));
      assert.ok(Math.abs(held[2] - drawn[2]) < 2, `${held[2]} and ${drawn[2]} px`);
    });
  }
});
