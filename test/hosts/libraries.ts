import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.mjs';

export const FOLDER = join(ROOT, 'test/hosts');
/** Where the tests' server has the installed libraries. */
export const LIBRARIES = '/test/hosts/node_modules';

/** Bundles JSX or JavaScript with this folder's libraries, in their development builds, which report mismatches. */
export const bundle = (contents, platform = 'browser', { alias = {}, ...options } = {}) =>
  buildSync({
    stdin: { contents, loader: 'jsx', resolveDir: FOLDER },
    absWorkingDir: FOLDER,
    alias: { 'game-2048-element': join(ROOT, 'lib/index.js'), ...alias },
    define: {
      'process.env.NODE_ENV': '"development"',
      __VUE_OPTIONS_API__: 'false',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
    },
    bundle: true,
    jsx: 'automatic',
    format: 'esm',
    platform,
    packages: platform === 'node' ? 'external' : 'bundle',
    write: false,
    ...options,
  }).outputFiles[0].text;
