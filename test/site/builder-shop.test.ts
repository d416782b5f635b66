import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  catchDownloads,
  chooseColour,
  downloaded,
  gameFrame,
  snippetOf,
  unpack,
} from '../support/builder.js';
import { outOfView, WINDOWS } from '../support/first-screen.js';
import { asPage, inGame, part, playByKeys, stateOf, untilShown, useBrowser } from '../support/visits.js';

const web = useBrowser('build/site');
const device = mkdtempSync(`${tmpdir()}/device-`);
after(() => rmSync(device, { recursive: true }));

const [, PHONE, SIDEWAYS] = WINDOWS;
const openBuilder = (query = {}, options = {}) =>
  web.open(`/builder/?${new URLSearchParams(query)}`, options);
const paste = (html, options?) => web.open(web.other.add('/post.html', asPage(html)), options);
const says = (page, selector, text) =>
  page.waitForFunction(
    (where, what) =>
      [...document.querySelectorAll(where)].some(({ textContent }) => textContent.includes(what)),
    { polling: 50 },
    selector,
    text,
  );
const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight;
  });

function onDevice(name, content) {
  writeFileSync(`${device}/${name}`, content);
  return `${device}/${name}`;
}
const square = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="${colour}"/></svg>`;

/** A red drawing, a blue one, and a photo of 1,200 by 600 px, in that order by name. */
async function choosePictures(page) {
  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 600 });
    return canvas.toDataURL('image/jpeg').split(',')[1];
  });
  await (
    await page.$('#picture-files')
  ).uploadFile(
    onDevice('10 <b>.jpg', Buffer.from(photo, 'base64')),
    onDevice('1.svg', square('red')),
    onDevice('2.svg', square('blue')),
  );
  await says(page, '.picture-list li', '10 <b>.jpg');
}

const sizeOfPicture = async (page, value) =>
  (await untilShown(page, `[part~=tile-${value}] img`)).evaluate(async (image) => {
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
  });

describe('pictures from the device', () => {
  it('show at once, in an order that can be changed, outlast a reload, and are sent nowhere', async () => {
    const sent = [];
    const prepare = (tab) =>
      tab.on(
        'request',
        (request) => request.url().startsWith('http') && sent.push([request.method(), request.url()]),
      );
    const page = await openBuilder({}, { prepare });
    await choosePictures(page);
    await page.click('[aria-label="Earlier: 10 <b>.jpg"]');
    await page.keyboard.press('Enter');
    await page.click('[aria-label="Remove: 1.svg"]');
    await page.waitForFunction(
      "history.state?.pictures.map(({ name }) => name).join() === '10 <b>.jpg,2.svg'",
    );
    await page.reload();
    const frame = await gameFrame(page);
    assert.deepEqual(
      [await sizeOfPicture(frame, 2), await sizeOfPicture(frame, 4)],
      [
        [256, 128],
        [256, 256],
      ],
    );
    assert.deepEqual(
      sent.filter(([method, url]) => method !== 'GET' || url.length > 200),
      [],
    );
  });

  it('take their names along', async () => {
    const page = await openBuilder({ 'tile-labels': 'Red, Blue' });
    await choosePictures(page);
    await page.click('[aria-label="Earlier: 10 <b>.jpg"]');
    await page.click('[aria-label="Remove: 1.svg"]');
    assert.deepEqual(
      await page.$$eval('.picture-list strong', (names) => names.map(({ innerText }) => innerText)),
      ['2', '4 (Blue)'],
    );
  });

  it('are refused by name if they are no picture, or too large', async () => {
    const page = await openBuilder();
    await (
      await page.$('#picture-files')
    ).uploadFile(
      onDevice('huge.png', Buffer.alloc(20_000_001)),
      onDevice('menu.png', 'Coffee, 3.50'),
      onDevice('ok.svg', square('red')),
    );
    await says(page, '.picture-list li', 'ok.svg');
    assert.match(
      await page.$eval('#pictures-problem', ({ innerText }) => innerText),
      /^huge.png was not added: it is larger than 20 MB.\s+menu.png was not added: it is not a picture/,
    );
  });

  it('go into the zip, and into the snippet once the folder is known', async (test) => {
    const page = await openBuilder({ position: '2 8/0 0' });
    await choosePictures(page);
    await says(page, '#folder-problem', 'Your pictures');
    assert.doesNotMatch(await snippetOf(page), /tile-images/);
    await page.click('#shortage button');
    await page.type('#folder', '/my game');
    assert.match(await snippetOf(page), /target="8".* tile-images="\/my%20game\/pictures\/tile-1.webp /);
    await catchDownloads(page);
    await page.click('#download');
    const folder = `${unpack(await downloaded(page), test)}/game-2048`;
    assert.deepEqual(readdirSync(`${folder}/pictures`), ['tile-1.webp', 'tile-2.webp', 'tile-3.jpeg']);
    const ready = await web.open(pathToFileURL(`${folder}/index.html`).href, { viewport: SIDEWAYS });
    assert.deepEqual([await sizeOfPicture(ready, 8), await outOfView(ready)], [[256, 128], []]);
  });

  it('go into the one-file page, with its title', async () => {
    const page = await openBuilder({ position: '2 8/0 0', snippet: 'file', title: 'Tea & <b>' });
    await choosePictures(page);
    await catchDownloads(page);
    await page.locator('#download').click();
    const ready = await web.open(pathToFileURL(onDevice('game.html', await downloaded(page))).href, {
      viewport: SIDEWAYS,
    });
    assert.deepEqual(
      [
        await sizeOfPicture(ready, 8),
        await ready.title(),
        await inGame(ready, (game) => game.messages.title),
        await outOfView(ready),
      ],
      [[256, 128], 'Tea & <b>', 'Tea & <b>', []],
    );
  });
});

describe('a doubtful choice', () => {
  it('is named beside its field: an address that gives no picture', async () => {
    const page = await openBuilder();
    const good = web.other.add('/2.svg', readFileSync('demo/site/assets/icon.svg'), {
      'content-type': 'image/svg+xml',
    });
    await page.type('[name=tile-images]', `${good}\n${web.other.origin}/gone.png`);
    await says(page, '#tile-images-problem', `No picture loads from ${web.other.origin}/gone.png.`);
    await says(page, '.reminder', 'No picture loads');
  });

  it('is named beside its field: white on white', async () => {
    const page = await openBuilder({ color: '#ffffff', background: '#ffffff' });
    await says(page, '#color-problem', 'hard to read');
    await page.click('#reset-color');
    assert.equal(await page.$('.reminder'), null);
  });

  it('is read as meant: words one to a line', async () => {
    const page = await openBuilder({ 'tile-labels': 'Green tea\r\nMocha,\n\n Latte, Chai\n' });
    assert.match(await snippetOf(page), /tile-labels="Green tea, Mocha, Latte, Chai"/);
  });
});

describe('colours', () => {
  const tileColour = (frame, value) =>
    frame.$eval(part(`tile-${value}`), (tile) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d');
      canvas.fillStyle = getComputedStyle(tile).backgroundColor;
      canvas.fillRect(0, 0, 1, 1);
      return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    });

  it('make the whole game green from one, and stay under another preset', async () => {
    const page = await openBuilder();
    await page.click('button[value=pictures]');
    await chooseColour(page, 'accent', '#008000');
    await page.click('button[value=fibonacci]');
    const [red, green, blue] = await tileColour(await gameFrame(page, 'fibonacci'), 34);
    assert.ok(green > red && green > blue, `${[red, green, blue]}`);
    await page.click('button[value=brand]');
    assert.match(await snippetOf(page), /fibonacci.*tile-labels="🌰.*accent: #008000/);
  });

  for (const snippet of ['script', 'iframe']) {
    it(`reach a single tile in the ${snippet} snippet, whose board is whole on a phone held sideways`, async () => {
      const page = await openBuilder({ snippet, position: '2 8/0 0' });
      await chooseColour(page, 'tile-8-background', '#001f3f');
      const post = await paste(await snippetOf(page), { viewport: SIDEWAYS });
      const frame = post.frames().at(-1);
      await untilShown(frame, '[part~=tile-8]');
      assert.deepEqual(await tileColour(frame, 8), [0, 31, 63]);
      assert.ok((await post.$eval('iframe, game-2048', (box) => box.offsetHeight)) <= SIDEWAYS.height);
    });
  }
});

it('says in view what a preset has replaced', async () => {
  const page = await openBuilder({ target: '32' }, { viewport: PHONE });
  await page.tap('button[value=daily]');
  await says(page, '#preset-note', 'Tile that wins');
  assert.ok(await isInView(page, '#preset-note'));
});

describe('the last step', () => {
  it('keeps the folder over a reload, but not in the address', async () => {
    const page = await openBuilder();
    await page.type('#folder', '/mine');
    await page.waitForFunction("history.state?.folder === '/mine'");
    await page.reload();
    assert.match(await snippetOf(page), /src="\/mine\//);
    assert.doesNotMatch(page.url(), /mine/);
  });

  it('on a phone shows a failed download, and the preview, in view', async () => {
    const page = await openBuilder({}, { viewport: PHONE });
    web.site.refuse = /\.sound\./;
    await page.tap('#download');
    await says(page, '#download-note', 'failed');
    assert.deepEqual(
      [await isInView(page, '#download-note'), await isInView(page, '#preview')],
      [true, true],
    );
  });

  it('saves two designs apart, unless the second is to replace the first', async () => {
    const page = await openBuilder({ theme: 'dark' });
    const first = await snippetOf(page);
    await page.click('#copy');
    await page.select('[name=theme]', 'coral');
    const second = await snippetOf(page);
    await page.click('#keep-saves');
    const replacement = await snippetOf(page);

    const post = await paste(first);
    await playByKeys(post);
    await post.goto('about:blank');
    const moves = [];
    for (const snippet of [second, replacement]) moves.push((await stateOf(await paste(snippet))).moves);
    assert.deepEqual(moves, [0, 1]);
  });
});
