// Coming back to a design.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import {
  attributesIn,
  chooseHost,
  copyBlock,
  copyFor,
  download,
  makePrizeGame,
  onDevice,
  retype,
  says,
  snippetOf,
} from '../support/builder.js';
import { launchChromium } from '../support/launch.js';
import { asPage, inGame, playByKeys, stateOf, useWholeBrowser } from '../support/visits.js';

const web = useWholeBrowser('build/site');
const FIXTURES = 'test/fixtures/designs-v1';

const keyOf = async (page) => attributesIn(await snippetOf(page))['storage-key'];
const openFile = async (page, path) => (await page.waitForSelector('#design-file')).uploadFile(path);
const reminders = (page) => page.$eval('#reminders', ({ textContent }) => textContent);

async function pasteDesign(page, text) {
  await page.locator('#designs:not([open]) summary').click();
  await page.$eval(
    '#design-text',
    (field, pasted) => {
      field.value = pasted;
      document.querySelector('#open-text').click();
    },
    text,
  );
}

async function inNewProfile(test, url = `${web.site.origin}/builder/`) {
  const browser = await launchChromium();
  test.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForSelector('#steps');
  return page;
}

const whenSettled = (page, text) =>
  page.waitForFunction((wanted) => location.search.includes(wanted), { polling: 50 }, text);

describe('a design', () => {
  it('opens whole from the zip, the page, the script, and each block', async (test) => {
    const page = await web.open('/builder/');
    await makePrizeGame(page);
    await page.type('[name=title]', 'Cups');
    const snippet = await snippetOf(page);
    const zip = (await download(page)).bytes;
    const final = await snippetOf(page);
    const [block, wordpress] = [await copyBlock(page), await copyFor(page, 'wordpress')];
    await chooseHost(page, 'shopify');
    const files = {
      'game-2048.zip': zip,
      'index.html': unzipSync(zip)['game-2048/index.html'],
      'game.js': (await download(page)).bytes,
    };
    assert.equal(strFromU8(files['index.html']).match(/data:image/g).length, 3);

    const other = await inNewProfile(test);
    for (const [name, bytes] of Object.entries(files)) {
      await openFile(other, onDevice(name, bytes));
      await says(other, '#open-note', `${name} is open`);
      assert.equal(await snippetOf(other), final, name);
    }
    for (const [text, expected] of [
      [snippet, snippet],
      [block, final],
      [wordpress, final],
    ]) {
      await pasteDesign(other, text);
      await says(other, '#open-note', 'What you pasted is open');
      assert.equal(await snippetOf(other), expected, text.slice(0, 30));
    }
  });

  it("keeps the reader's game through a new colour and title, and says when new rules would not", async (test) => {
    const page = await web.open('/builder/');
    await makePrizeGame(page);
    const visit = async (snippet) => {
      const post = await web.open(web.other.add('/post.html', asPage(snippet)));
      await post.waitForFunction("document.querySelector('game-2048').state");
      return post;
    };
    const snippet = await snippetOf(page);
    const reader = await visit(snippet);
    await playByKeys(reader);
    const { board } = await stateOf(reader);
    await reader.goto('about:blank');

    const other = await inNewProfile(test);
    await pasteDesign(other, snippet);
    await says(other, '#open-note', 'is open');
    await retype(other, '#accent-code', '#aa0044');
    await other.type('[name=title]', 'Mugs');
    assert.doesNotMatch(await reminders(other), /new games/);
    const later = await visit(await snippetOf(other));
    assert.deepEqual(
      [(await stateOf(later)).board, await inGame(later, (game) => game.messages.title)],
      [board, 'Mugs'],
    );
    await other.type('[name=target]', '16');
    assert.match(await reminders(other), /Readers will start new games/);
  });

  it('is remembered with its pictures, prize and folder, and only a new design draws another key', async () => {
    const page = await web.open('/builder/');
    await makePrizeGame(page);
    const snippet = await snippetOf(page);
    await whenSettled(page, 'host=html');
    const bookmark = page.url();
    assert.doesNotMatch(bookmark, /SAVE10|example|dist|image/);
    await page.close();

    const next = await web.open('/builder/');
    assert.equal(await copyFor(next, 'html'), snippet);
    await next.click('#new-design');
    assert.notEqual(await keyOf(next), attributesIn(snippet)['storage-key']);
    await next.click('#designs summary');
    await next.click('#designs li button');
    assert.equal(await copyFor(next, 'html'), snippet);
    assert.equal(await copyFor(await web.open(bookmark), 'html'), snippet);
  });

  it('keeps its key and options in a bookmark for another browser, which says what is missing', async (test) => {
    const page = await web.open('/builder/');
    await makePrizeGame(page);
    const key = await keyOf(page);
    await whenSettled(page, 'host=html');
    const other = await inNewProfile(test, page.url());
    await says(other, '#loss', 'another browser');
    assert.equal(await keyOf(other), key);
    assert.match(await snippetOf(other), /accent: #0b4f4a/);
  });

  it('follows what another tab changes, and so overwrites nothing', async () => {
    const first = await web.open('/builder/');
    await first.locator('[name=title]').fill('Tea');
    await whenSettled(first, 'Tea');
    const second = await web.open(first.url());
    await second.locator('[name=size]').fill('5');
    await first.bringToFront();
    await first.waitForFunction("document.querySelector('[name=size]').value === '5'");
  });

  for (const name of readdirSync(FIXTURES)) {
    it(`of version 1 opens: ${name}`, async () => {
      const page = await web.open('/builder/');
      await openFile(page, `${FIXTURES}/${name}`);
      await says(page, '#open-note', 'is open');
      const snippet = await copyFor(page, 'ghost');
      const { target, 'storage-key': key, 'tile-images': pictures } = attributesIn(snippet);
      assert.deepEqual(
        [target, pictures.split(' ').length, snippet.includes('<code>SAVE10')],
        ['8', 3, true],
      );
      assert.ok(readFileSync(`${FIXTURES}/${name}`, 'utf8').includes(key));
    });
  }

  it("opens from release 3's zip, with the pictures in its folder", async () => {
    const tag = '<game-2048 target="8" storage-key="game-old" tile-images="pictures/tile-1.png">';
    const files = {
      'index.html': strToU8(tag),
      'pictures/tile-1.png': readFileSync('demo/play/public/icon-192.png'),
    };
    const page = await web.open('/builder/');
    await openFile(page, onDevice('old.zip', zipSync({ 'game-2048': files })));
    await page.waitForSelector('.picture-list li');
    assert.equal(await keyOf(page), 'game-old');
  });
});

describe('a bad file', () => {
  const page = (note, more = '') => `<game-2048 ${more} data-design='${JSON.stringify(note)}'></game-2048>`;

  it('is refused by name, and the open design stays', async () => {
    const builder = await web.open('/builder/?title=Mine');
    const before = await snippetOf(builder);
    const zip = zipSync({ 'index.html': strToU8(page({ version: 1 })) });
    for (const [name, content, reason] of [
      ['menu.txt', 'Coffee, 3.50', 'it holds no design'],
      ['photos.zip', zipSync({ 'a.txt': strToU8('a') }), 'it holds no design'],
      ['frame.html', '<iframe src="https://example.com/"></iframe>', 'it holds no design'],
      ['half.zip', zip.slice(0, 60), 'it is damaged'],
      ['half.html', before.slice(0, -150), 'it is damaged'],
      ['picture.html', page({ version: 1 }, 'tile-images="data:image/png;base64,AAAA"'), 'it is damaged'],
      ['later.html', page({ version: 2 }), 'it comes from a later version'],
      ['huge.zip', Buffer.alloc(20_000_001), 'it is larger than 20 MB'],
      ['bomb.zip', zipSync({ 'index.html': new Uint8Array(6e6) }), 'the page in it is larger than 5 MB'],
    ]) {
      await openFile(builder, onDevice(name, content));
      await says(builder, '#open-note', `${name} was not opened: ${reason}`);
    }
    assert.equal(await snippetOf(builder), before);
  });

  it('stays text, and loses a link that is not http or https', async () => {
    const attack = '<img src=/ran onerror="top.ran=1">';
    const values = {
      'prize-message': attack,
      'prize-action': 'link',
      'prize-url': 'javascript:top.ran=1',
      folder: 'javascript:top.ran=1',
    };
    const builder = await web.open('/builder/');
    const tag = page({ version: 1, kind: 'prize', values }, 'onclick="top.ran=1" target="8"');
    await openFile(builder, onDevice('bad.html', `<script>top.ran=1</script>${attack}${tag}`));
    await says(builder, '#open-note', 'is open');
    await builder.click('[name=board][value=ending]');
    await builder.waitForFunction(
      "document.querySelector('#preview').contentDocument.querySelector('game-2048 > div p')?.textContent.startsWith('<img')",
    );
    assert.doesNotMatch(await snippetOf(builder), /javascript:|onclick="top|<img/);
    assert.deepEqual(
      [await builder.evaluate('top.ran'), web.site.requests.includes('/ran')],
      [undefined, false],
    );
  });
});
