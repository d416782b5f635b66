// Runs the named suites of test/, or those that need no more than Node and Chromium.
// A suite named like `element:narrow` runs with that font of test/fonts/ in place of the machine's.
// Suites that are joined by `+` run side by side, and within that by `,` in turn: `node,pages+element`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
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
const builtIn = (ENGINE) => (env) => elementTests({ ...env, ENGINE, BUILT: '1' });

const SUITES = {
  node: (env) => nodeTests('node', env),
  element: (env) => elementTests(env),
  pages: (env) => nodeTests('pages', env, '--test-concurrency=2'),
  layout: (env) => nodeTests('layout', env, '--test-concurrency=2'),
  chromium: builtIn('chromium'),
  firefox: builtIn('firefox'),
  webkit: builtIn('webkit'),
  engines: (env) => nodeTests('engines', env, '--test-concurrency=1'),
  package: (env) => nodeTests('package', env, '--test-concurrency=1'),
  leaderboard: (env) =>
    succeeds('node', ['scripts/install.mjs', 'integrations/leaderboard', '--with-scripts']) &&
    nodeTests('leaderboard', env),
  release: (env) => nodeTests('release', env),
  promises: (env) => nodeTests('promises', env, '--test-concurrency=2'),
  site: (env) => nodeTests('site', env, '--test-concurrency=2'),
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

/** In a process of its own, whose output is shown in one piece at its end. */
async function passesAside(lane) {
  const child = spawn('node', [import.meta.filename, ...lane.split(',')]);
  const [out, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  await new Promise((written) => process.stdout.write(out + errors, written));
  return status === 0;
}

async function failuresOf(group) {
  const started = performance.now();
  console.log(`Running ${group.join(' beside ')}`);
  const results = await Promise.all(
    group.map(group.length > 1 || group[0].includes(',') ? passesAside : passes),
  );
  console.log(`${group.join(' beside ')} took ${Math.round((performance.now() - started) / 1000)} s`);
  return group.filter((_, index) => !results[index]);
}

const groups = (process.argv.length > 2 ? process.argv.slice(2) : ['node,pages+chromium']).map((group) =>
  group.split('+'),
);
const names = groups.flat().flatMap((lane) => lane.split(','));
const unknown = names.find((name) => !isKnown(name));
if (unknown) {
  console.error(`There is no suite "${unknown}": choose from ${Object.keys(SUITES).join(', ')}`);
  console.error(`A font may follow after a colon: ${FONTS.join(' or ')}`);
  process.exit(1);
}

if (names.some((name) => name !== 'node')) process.env.CHROME_PATH = await chromiumPath();
const failed = [];
for (const group of groups) failed.push(...(await failuresOf(group)));
console.log(failed.length ? `Failed suites: ${failed.join(', ')}` : `Passed suites: ${names.join(', ')}`);
process.exitCode = failed.length ? 1 : 0;
