// Runs the named suites of test/, or those that need no more than Node and Chromium.
// A suite named like `element:narrow` runs with that font of test/fonts/ in place of the machine's.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumPath } from './chromium.mjs';
import { ROOT, succeeds } from './run.mjs';

const FONTS = ['wide', 'narrow'];
/** The runner ends a file that takes longer, even one that is stuck in a loop. */
const FILE_TIMEOUT_MS = 15 * 60_000;
const NODE_TEST = ['--import', 'tsx', '--test', '--test-reporter=spec', `--test-timeout=${FILE_TIMEOUT_MS}`];

function nodeTests(folder, env, ...options) {
  const files = readdirSync(`${ROOT}/test/${folder}`, { recursive: true })
    .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules'))
    .map((file) => `test/${folder}/${file}`);
  return succeeds('node', [...NODE_TEST, ...options, ...files], { env });
}

const elementTests = (env) => succeeds('npx', ['web-test-runner'], { env });

const SUITES = {
  node: (env) => nodeTests('node', env),
  element: (env) => elementTests(env),
  pages: (env) => nodeTests('pages', env, '--test-concurrency=2'),
  layout: (env) => nodeTests('layout', env, '--test-concurrency=2', 'test/pages/host-css.test.ts'),
  browsers: (env) =>
    ['chromium', 'firefox', 'webkit']
      .map((ENGINE) => elementTests({ ...env, ENGINE, BUILT: '1' }))
      .every(Boolean) && nodeTests('engines', env, '--test-concurrency=1'),
  package: (env) => nodeTests('package', env, '--test-concurrency=1'),
  leaderboard: (env) =>
    succeeds('node', ['scripts/install.mjs', 'integrations/leaderboard', '--with-scripts']) &&
    nodeTests('leaderboard', env),
  release: (env) => nodeTests('release', env),
  site: (env) => nodeTests('site', env),
  hosts: (env) =>
    succeeds('node', ['scripts/install.mjs', 'test/hosts']) &&
    nodeTests('hosts', env, '--test-concurrency=1'),
  stories: (env) => nodeTests('stories', env),
  wordpress: (env) => nodeTests('wordpress', env),
};

function isKnown(name) {
  const [suite, font] = name.split(':');
  return Object.hasOwn(SUITES, suite) && (font === undefined || FONTS.includes(font));
}

function passes(name) {
  const [suite, font] = name.split(':');
  const fontChoice = font && { FONTCONFIG_FILE: join(ROOT, 'test/fonts', `${font}.conf`) };
  return SUITES[suite]({ ...process.env, ...fontChoice });
}

const names = process.argv.length > 2 ? process.argv.slice(2) : ['node', 'element', 'pages'];
const unknown = names.find((name) => !isKnown(name));
if (unknown) {
  console.error(`There is no suite "${unknown}": choose from ${Object.keys(SUITES).join(', ')}`);
  console.error(`A font may follow after a colon: ${FONTS.join(' or ')}`);
  process.exit(1);
}

if (names.some((name) => name !== 'node')) process.env.CHROME_PATH = await chromiumPath();
const failed = names.filter((name) => !passes(name));
console.log(failed.length ? `Failed suites: ${failed.join(', ')}` : `Passed suites: ${names.join(', ')}`);
process.exitCode = failed.length ? 1 : 0;
