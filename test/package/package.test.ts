import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { spellingsOf } from '../../src/options/spellings.js';
import { inGame, playByKeys, stateOf, TAG, useBrowser, useLazyParts } from '../support/visits.js';
import { installIn, QUIET, run } from './install.js';

const { outside, app: apps, tarball } = installIn('apps');
const web = useBrowser(outside);

async function expectToPlayFrom(project) {
  const root = `${project}/node_modules/game-2048-element`;
  const page = await web.visit(`<script src="/${root}/dist/game-2048.js" defer></script>${TAG}`);
  await playByKeys(page);
  await useLazyParts(page);
  const manifest = JSON.parse(readFileSync(`${outside}/${root}/lib/custom-elements.json`, 'utf8'));
  const attributes = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
  assert.deepEqual(
    attributes.flatMap(spellingsOf).sort(),
    (await inGame(page, (game) => game.constructor.observedAttributes)).sort(),
  );
  assert.ok(existsSync(`${outside}/${root}/lib/vscode.html-custom-data.json`));
}

describe('the package', () => {
  it('plays when it is installed from npm pack', () => expectToPlayFrom('apps'));

  it('plays when it is installed from a git URL', async () => {
    const project = `${outside}/from-git`;
    mkdirSync(project);
    writeFileSync(`${project}/package.json`, '{}');
    run(project, 'npm', 'install', `git+${pathToFileURL('.')}`, '--prefer-offline', ...QUIET);
    await expectToPlayFrom('from-git');
  });

  it('passes publint and are-the-types-wrong', () => {
    assert.match(run('.', 'npx', 'publint', 'run', tarball, '--strict'), /All good/);
    run('.', 'npx', 'attw', tarball, '--profile', 'esm-only');
  });

  for (const [module, resolution] of [
    ['esnext', 'bundler'],
    ['nodenext', 'nodenext'],
  ]) {
    it(`has types, for JSX too, under ${resolution}`, () => {
      const options = `--noEmit --strict --target es2022 --jsx react-jsx --module ${module} --moduleResolution ${resolution}`;
      assert.equal(run(apps, 'npx', 'tsc', ...options.split(' '), 'types.ts', 'react/main.tsx'), '');
    });
  }

  it('is harmless to import on a server', () => {
    assert.equal(run(apps, 'node', 'server.js').trim(), 'function down <game-2048 size="5"></game-2048>');
  });
});

describe('an app built with Vite', () => {
  run(apps, 'npx', 'vite', 'build');

  for (const framework of ['react', 'vue', 'svelte']) {
    it(`sets properties, hears events and gets a hint in ${framework}`, async () => {
      const page = await web.open(`/apps/dist/${framework}/`);
      await page.click('#grow');
      await playByKeys(page);
      await page.click('#ask');
      await page.waitForFunction(() =>
        /^(up|right|down|left)$/.test(document.querySelector('#hint').textContent),
      );
      const { rules, moves } = await stateOf(page);
      assert.deepEqual([rules.size, rules.spawnRatio, moves], [5, '3:1', 1]);
      assert.equal(await page.$eval('#moves', ({ textContent }) => textContent), '1');
      assert.deepEqual(await inGame(page, (game) => [game.cheat, game.tileLabels]), [false, ['Egg', 'Hen']]);
      assert.equal(await inGame(page, (game) => game.controls.includes('undo')), framework !== 'vue');
      await useLazyParts(page);
      assert.deepEqual([page.problems, page.workers().length], [[], 1]);
    });
  }

  it("uses the app's own lit", () => {
    const library = `${apps}/node_modules/game-2048-element`;
    assert.match(readFileSync(`${library}/lib/features/ui/component.js`, 'utf8'), /from 'lit'/);
    assert.equal(existsSync(`${library}/node_modules`), false);
  });
});
