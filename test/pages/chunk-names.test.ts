import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { describe, it, type TestContext } from 'node:test';

const filesIn = (folder: string) => readdirSync(folder).filter((file) => file.startsWith('game-2048.'));
const before = filesIn('dist');

/** Bundles a copy of lib/ with a line added to some of its modules, and gives the chunks that have a new name. */
function renamedBy(test: TestContext, lines: Record<string, string>): string[] {
  const folder = mkdtempSync(`${tmpdir()}/game-2048-`);
  test.after(() => rmSync(folder, { recursive: true }));
  for (const path of [
    'lib',
    'scripts',
    'src/embed',
    'src/placeholder.css',
    'package.json',
    'rollup.config.mjs',
  ])
    cpSync(path, `${folder}/${path}`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${folder}/node_modules`, 'junction');
  for (const [path, line] of Object.entries(lines)) appendFileSync(`${folder}/lib/${path}`, `\n${line}\n`);
  execFileSync('node', ['node_modules/rollup/dist/bin/rollup', '--config', '--silent'], { cwd: folder });

  const after = filesIn(`${folder}/dist`).filter((file) => file !== 'game-2048.js');
  // A cached main script asks for the old names, and must get the old code or none.
  for (const file of after.filter((name) => before.includes(name)))
    assert.ok(readFileSync(`${folder}/dist/${file}`).equals(readFileSync(`dist/${file}`)), file);
  return after.filter((file) => !before.includes(file)).map((file) => file.split('.')[1]);
}

describe('a new build', () => {
  it('renames only the panels when a line of theirs has changed', (test) => {
    assert.deepEqual(renamedBy(test, { 'features/panels/index.js': "console.log('changed');" }), ['panels']);
  });

  it('keeps the names of the weights, the languages and the assistant when the shared exports change', (test) => {
    const names = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}Added`);
    const renamed = renamedBy(test, {
      'element.js': names.map((name) => `export const ${name} = {};`).join(''),
      'features/panels/index.js': `import { ${names} } from '../../element.js'; console.log(${names});`,
    });
    const languages = readdirSync('src/i18n/languages').map((file) => file.replace('.ts', ''));
    assert.ok(renamed.includes('panels'));
    assert.deepEqual(
      renamed.filter((name) => /^(weights|assistant)/.test(name) || languages.includes(name)),
      [],
    );
  });
});
