import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { FOLDER } from './libraries.js';

/** Runs `tsc` or `ngc` on a strict project of these files, which has this folder's libraries and the package's types. */
export function compile(compiler, files, { paths = {}, ...options } = {}) {
  const project = mkdtempSync(join(tmpdir(), 'game-2048-app-'));
  after(() => rmSync(project, { recursive: true }));
  symlinkSync(join(FOLDER, 'node_modules'), join(project, 'node_modules'));
  const config = {
    files: Object.keys(files),
    compilerOptions: {
      strict: true,
      skipLibCheck: true,
      target: 'es2022',
      module: 'preserve',
      types: [],
      paths: {
        'game-2048-element': [join(ROOT, 'lib/index.d.ts')],
        'game-2048-element/*': [join(ROOT, 'lib/*.d.ts')],
        ...paths,
      },
      ...options,
    },
    angularCompilerOptions: { strictTemplates: true },
  };
  for (const [name, text] of Object.entries({ ...files, 'tsconfig.json': JSON.stringify(config) }))
    writeFileSync(join(project, name), text);
  const { status, stdout, stderr } = spawnSync(join(FOLDER, 'node_modules/.bin', compiler), ['-p', '.'], {
    cwd: project,
    encoding: 'utf8',
    timeout: 120_000,
  });
  return { project, status, errors: stdout + stderr };
}
