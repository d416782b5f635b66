// Runs the named suites of test/, or those that need no more than Node and Chromium.
import { readdirSync } from 'node:fs';
import { chromiumPath } from './chromium.mjs';
import { ROOT, succeeds } from './run.mjs';

function nodeTests(folder, ...options) {
  const files = readdirSync(`${ROOT}/test/${folder}`, { recursive: true })
    .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules'))
    .map((file) => `test/${folder}/${file}`);
  return succeeds('node', ['--import', 'tsx', '--test', '--test-reporter=spec', ...options, ...files]);
}

const elementTests = (env) => succeeds('npx', ['web-test-runner'], { env: { ...process.env, ...env } });

const SUITES = {
  node: () => nodeTests('node'),
  element: () => elementTests({}),
  pages: () => nodeTests('pages', '--test-concurrency=1'),
  browsers: () =>
    ['chromium', 'firefox', 'webkit'].map((ENGINE) => elementTests({ ENGINE, BUILT: '1' })).every(Boolean) &&
    nodeTests('engines', '--test-concurrency=1'),
  package: () => nodeTests('package', '--test-concurrency=1'),
  stories: () => nodeTests('stories'),
  wordpress: () => nodeTests('wordpress'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : ['node', 'element', 'pages'];
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}": choose from ${Object.keys(SUITES).join(', ')}`);
  process.exit(1);
}

if (names.some((name) => name !== 'node')) process.env.CHROME_PATH = await chromiumPath();
const failed = names.filter((name) => !SUITES[name]());
console.log(failed.length ? `Failed suites: ${failed.join(', ')}` : `Passed suites: ${names.join(', ')}`);
process.exitCode = failed.length ? 1 : 0;
