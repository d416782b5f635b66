import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { compileScript, parse } from 'vue/compiler-sfc';
import { examplesIn } from '../support/examples.js';
import { inGame, playByKeys, SCRIPT, useBrowser } from '../support/visits.js';
import { buildApp, openApp, openHelp, storedKeys, untilOutput } from './server-rendering.js';

const web = useBrowser();
const [example] = examplesIn('docs/frameworks.md', 'vue');
const compilerOptions = { isCustomElement: (tag) => tag === 'game-2048' };

const compile = (source, ssr) =>
  compileScript(parse(source, { templateParseOptions: compilerOptions }).descriptor, {
    id: 'game',
    genDefaultAs: 'Game',
    inlineTemplate: true,
    templateOptions: { ssr, ssrCssVars: [], compilerOptions },
  }).content;

/** The component's props are `window.given`, which starts empty. */
const vueApp = (source, serverMode?) =>
  buildApp({
    serverMode,
    server: `${compile(source, true)}
      import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      renderToString(createSSRApp(Game)).then((html) => process.stdout.write(html));`,
    client: `${compile(source, false)}
      import { createSSRApp, h, reactive } from 'vue';
      window.given = reactive({});
      createSSRApp(() => h(Game, { ...given })).mount('#app');
      window.isHydrated = true;`,
  });

async function numbersAfter(page, change) {
  await page.evaluate(`void Object.assign(given, ${change})`);
  return inGame(page, (game) => [game.size, game.autoplayDelay]);
}

describe('Vue, rendered on a server and hydrated', () => {
  const app = vueApp(example);

  it("honours the guide's noSave and spawnRatio, and hears moves", async () => {
    const page = await openApp(web, app);
    assert.deepEqual(await inGame(page, (game) => [game.noSave, game.spawnRatio]), [true, '3:1']);
    await playByKeys(page);
    await untilOutput(page, '1');
    await openHelp(page);
    assert.deepEqual([await storedKeys(page), page.problems], [[], []]);
  });

  it('gives an undefined number its default when it is bound with .attr', async () => {
    const page = await openApp(web, app);
    assert.deepEqual(await numbersAfter(page, '{}'), [4, 500]);
    assert.deepEqual(await numbersAfter(page, '{ size: 5, delay: 0 }'), [5, 0]);
    assert.deepEqual(await numbersAfter(page, '{ size: undefined, delay: undefined }'), [4, 500]);
    assert.deepEqual(page.problems, []);
  });

  it('turns an undefined number into 0 without .attr, as the guide warns', async () => {
    const asProperties = example.replace('size.attr', 'size').replace('autoplay-delay.attr', 'autoplayDelay');
    const page = await openApp(web, vueApp(asProperties));
    await numbersAfter(page, '{ size: 5, delay: 50 }');
    assert.deepEqual(await numbersAfter(page, '{ size: undefined, delay: undefined }'), [4, 0]);
    assert.match(page.problems.join(), /size.*0/);
  });
});

describe("as a Vue template's root, rendered on a server in production mode", () => {
  const asRoot = example.replace(/<output>.*<\/output>/, '');

  /** Without Vue's script, whose development build would set the attribute again. */
  async function openHtml(html) {
    const page = await web.visit(SCRIPT + html);
    await playByKeys(page);
    await openHelp(page);
    return [await inGame(page, (game) => game.controls.includes('undo')), page.problems];
  }

  it("keeps the buttons away with the guide's data-controls", async () => {
    assert.deepEqual(await openHtml(vueApp(asRoot, 'production').html), [false, []]);
  });

  it('loses the value of controls, and the game says why once', async () => {
    const { html } = vueApp(asRoot.replace('data-controls', 'controls'), 'production');
    assert.match(html, / controls[ >]/);
    assert.deepEqual(await openHtml(html), [
      true,
      [
        '<game-2048>: controls is empty: a minifier or a framework took it for a boolean. Write data-controls',
      ],
    ]);
  });

  it('gets no warning with both, as the WordPress plugin writes them', async () => {
    const { html } = vueApp(asRoot.replace(/data-(controls=".*")/, '$1 $&'), 'production');
    assert.match(html, / controls data-controls=/);
    assert.deepEqual(await openHtml(html), [false, []]);
  });
});
