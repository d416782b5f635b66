import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { examplesIn } from '../support/examples.js';
import { inGame, playByKeys, untilGame, useBrowser, useLazyParts } from '../support/visits.js';
import { bundle } from './libraries.js';
import { openApp, untilTitle } from './server-rendering.js';
import { compile } from './typescript.js';

const web = useBrowser();
const [example] = examplesIn('docs/frameworks.md', 'ts');
const PICTURE = 'data:image/svg+xml,%3Csvg%20xmlns=%22http://www.w3.org/2000/svg%22/%3E';

const withTemplate = (template) => example.replace(/`[^]*`/, `\`${template}\``);

const { project, status, errors } = compile('ngc', {
  'guide.ts': example,
  'sanitized.ts': withTemplate(`
    <game-2048 [attr.tile-images]="'${PICTURE}'" [attr.tile-labels]="'<b>Egg, Hen'" />
    <game-2048 [tileImages]="['${PICTURE}']" [tileLabels]="['<b>Egg', 'Hen']" />
    <p [innerHTML]="'<game-2048>Text</game-2048>'"></p>`),
  'daily.ts': withTemplate(`<game-2048 [seed]="'daily'" />`),
});

/** Angular's own packages are left to its compiler in the page, which saves the CLI's linking step. */
function angularApp(name, hasZone) {
  const main = `${hasZone ? "import 'zone.js';" : ''}
    import '@angular/compiler';
    import { provideZoneChangeDetection } from '@angular/core';
    import { bootstrapApplication } from '@angular/platform-browser';
    ${readFileSync(join(project, `${name}.js`), 'utf8')}
    bootstrapApplication(Game, { providers: [${hasZone ? 'provideZoneChangeDetection()' : ''}] }).then((app) => {
      app.isStable.subscribe((isStable) => (window.isStable = isStable));
      window.component = app.components[0];
      window.isHydrated = true;
    });`;
  // zone.js can't follow a native `await`, so the CLI compiles it away.
  const supported = { 'async-await': !hasZone };
  return { html: '<app-game></app-game>', script: bundle(main, 'browser', { supported }) };
}

describe("Angular's strict templates", () => {
  it("take the guide's example", () => assert.deepEqual([errors, status], ['', 0]));

  it('check events and methods, but not properties', () => {
    const wrong = example
      .replace('state.moves', 'state.moovs')
      .replace('game.undo', 'game.undoo')
      .replace('[size]', '[sighs]');
    const { errors } = compile('ngc', { 'wrong.ts': wrong });
    assert.deepEqual(errors.match(/(?<=Property ')\w+|NG8002/g), ['moovs', 'undoo']);
  });
});

for (const hasZone of [false, true]) {
  describe(`Angular ${hasZone ? 'with' : 'without'} zone.js`, () => {
    it("sets the guide's options, hears moves, calls a method and fills a slot", async () => {
      const page = await openApp(web, angularApp('guide', hasZone));
      assert.deepEqual(await inGame(page, (game) => [game.size, game.spawnRatio, game.tileLabels]), [
        5,
        '3:1',
        ['Egg', 'Hen'],
      ]);
      await playByKeys(page);
      await untilTitle(page, 'Move 1');
      await page.click('app-game > button');
      await untilTitle(page, 'Move 0');
      await page.evaluate("component.setInput('size', 3)");
      await untilGame(page, (game) => game.state.rules.size === 3);
      await useLazyParts(page);
      await page.waitForFunction('isStable');
      assert.deepEqual(page.problems, []);
    });
  });
}

describe('a daily game', () => {
  it('keeps an app with zone.js unstable until it is removed, as the guide warns', async () => {
    const page = await openApp(web, angularApp('daily', true));
    await useLazyParts(page);
    assert.equal(await page.evaluate('isStable'), false);
    await inGame(page, (game) => game.remove());
    await page.waitForFunction('isStable');
  });

  it('lets an app without zone.js be stable', async () => {
    const page = await openApp(web, angularApp('daily', false));
    await page.waitForFunction('isStable');
    assert.equal(await inGame(page, (game) => game.seed), 'daily');
  });
});

describe("Angular's sanitizer", () => {
  it('leaves attributes and properties alone, and removes the tag from innerHTML', async () => {
    const page = await openApp(web, angularApp('sanitized', false));
    const options = [[PICTURE], ['<b>Egg', 'Hen']];
    assert.deepEqual(
      await page.$$eval('game-2048', (games) => games.map((game) => [game.tileImages, game.tileLabels])),
      [options, options],
    );
    assert.equal(await page.$eval('p', (paragraph) => paragraph.innerHTML), 'Text');
  });
});
