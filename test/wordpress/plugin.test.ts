import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { buildSnippet, choicesOf, CHOSEN } from '../support/builder.js';
import { examplesIn } from '../support/examples.js';
import { inGame, playByKeys, stateOf, untilGame, useBrowser, useLazyParts } from '../support/visits.js';
import { AUTHOR, startWordPress } from './server.js';

const wordpress = await startWordPress();
const web = useBrowser('build/site');
after(() => wordpress.stop());

async function openEditor() {
  const page = await web.open(`${wordpress.origin}/wp-login.php?redirect_to=/wp-admin/post-new.php`, {
    viewport: { width: 1300, height: 1000 },
    prepare: (blank) => blank.setDefaultTimeout(60_000),
  });
  await page.$eval(
    '#loginform',
    (form, { name, password }) => {
      form.log.value = name;
      form.pwd.value = password;
      form.submit();
    },
    AUTHOR,
  );
  await page.waitForSelector('.edit-post-layout');
  await page.evaluate("wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false)");
  return page;
}

const insertBlock = (editor, name, attributes = {}) =>
  editor.evaluate(
    `wp.data.dispatch('core/block-editor').insertBlock(wp.blocks.createBlock('${name}', ${JSON.stringify(attributes)}))`,
  );

/** Publishes the post, and opens it as a visitor who is not logged in. */
async function publish(editor) {
  await editor.evaluate("wp.data.dispatch('core/editor').editPost({ title: 'Play', status: 'publish' })");
  await editor.evaluate("wp.data.dispatch('core/editor').savePost()");
  const { link } = await editor.evaluate("wp.data.select('core/editor').getCurrentPost()");
  const visitor = editor.browserContext();
  await editor.close();
  await visitor.deleteCookie(...(await visitor.cookies()));
  return web.open(link);
}

describe('the WordPress plugin', () => {
  it('loads no script on a page without a game', async () => {
    const html = await (await fetch(`${wordpress.origin}/?p=1`)).text();
    assert.match(html, /Hello world/);
    assert.doesNotMatch(html, /game-2048/);
  });

  it('lets an Author set up the block with a live preview, and a visitor play it', async () => {
    const editor = await openEditor();
    await insertBlock(editor, 'game-2048/game');
    await untilGame(editor, (game) => game.state.rules.size === 4);
    await editor.evaluate("wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block')");
    await (await editor.waitForSelector('.block-editor-block-inspector select')).select('5');
    await editor.waitForFunction(() => document.querySelector('game-2048').state.rules.size === 5);

    const page = await publish(editor);
    await playByKeys(page);
    await useLazyParts(page);
    assert.equal((await stateOf(page)).rules.size, 5);
  });

  it("plays the builder's shortcode, and the guide's", async () => {
    const builder = await web.open('/index.html');
    const shortcodes = [await buildSnippet(builder, 'shortcode'), ...examplesIn('docs/embedding.md', 'text')];
    const editor = await openEditor();
    for (const text of shortcodes) await insertBlock(editor, 'core/shortcode', { text });
    const page = await publish(editor);
    await playByKeys(page);
    assert.deepEqual(await inGame(page, choicesOf), CHOSEN);
    const [, fromGuide] = await page.$$eval('game-2048', (games) =>
      games.map((game) => [game.size, game.cheat]),
    );
    assert.deepEqual(fromGuide, [5, true]);
  });

  it('passes on limits, share modes and looks, from the block and the shortcode', async () => {
    const given = {
      'max-moves': '100',
      'max-undos': '0',
      'time-zone': 'Asia/Tokyo',
      'share-mode': 'result',
      bare: true,
      'swipe-area': 'widget',
      'migrate-original': true,
      'tile-images': '/Tiles/{value}.png',
      messages: '{"title":"Hens"}',
      theme: 'brand',
      controls: 'stats legend',
    };
    const pairs = Object.entries(given).map(([name, value]) => [name, `${value}`]);
    const editor = await openEditor();
    await insertBlock(editor, 'game-2048/game', given);
    const text = `[game-2048 ${pairs.map(([name, value]) => `${name}='${value}'`).join(' ')}]`;
    await insertBlock(editor, 'core/shortcode', { text });
    const page = await publish(editor);
    const taken = await page.$$eval('game-2048', (games) =>
      games.map((game) => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]))),
    );
    assert.deepEqual(taken, [Object.fromEntries(pairs), Object.fromEntries(pairs)]);
  });

  it('keeps what an Author types as text', async () => {
    const markup = '"><img src=x onerror=window.ran=1>[gallery]';
    const editor = await openEditor();
    await insertBlock(editor, 'game-2048/game', { seed: markup });
    const text = `[game-2048 onclick="window.ran=1" accent="red;background:url(/x)" seed='" onfocus="window.ran=1']`;
    await insertBlock(editor, 'core/shortcode', { text });
    const page = await publish(editor);
    const games = await page.$$eval('game-2048', (all) => all.map((game) => game.getAttributeNames()));
    assert.deepEqual(games, [['seed'], ['seed']]);
    assert.match((await stateOf(page)).rules.seed, /^">.*\[gallery\]$/);
    assert.equal(await page.evaluate('window.ran'), undefined);
  });
});
