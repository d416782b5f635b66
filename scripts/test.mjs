// Runs the named suites of test/, three at a time. Without names, it runs the two that `npm test` stands for.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { chromiumPath } from './chromium.mjs';
import { ROOT, run } from './run.mjs';

/** The runner ends a file that takes longer, even one that is stuck in a loop. */
const FILE_TIMEOUT_MS = 15 * 60_000;
const NODE_TEST = ['--import', 'tsx', '--test', '--test-reporter=spec', `--test-timeout=${FILE_TIMEOUT_MS}`];
const WIDE_FONT = { FONTCONFIG_FILE: `${ROOT}/test/fonts/wide.conf` };
const NARROW_FONT = { FONTCONFIG_FILE: `${ROOT}/test/fonts/narrow.conf` };

function inNode(folder, { install, env } = {}) {
  const files = readdirSync(`${ROOT}/test/${folder}`, { recursive: true })
    .filter((file) => file.endsWith('.test.ts') && !file.includes('node_modules'))
    .map((file) => `test/${folder}/${file}`);
  return { args: [...NODE_TEST, '--test-concurrency=1', ...files], install, env };
}

const inBrowser = (ENGINE, env) => ({
  args: ['node_modules/@web/test-runner/dist/bin.js', '--static-logging'],
  env: { ...env, ENGINE, BUILT: '1' },
});

const SUITES = {
  node: inNode('node'),
  chromium: inBrowser('chromium'),
  firefox: inBrowser('firefox', NARROW_FONT),
  webkit: inBrowser('webkit', NARROW_FONT),
  site: inNode('site'),
  pages: inNode('pages', { env: WIDE_FONT }),
  package: inNode('package'),
  hosts: inNode('hosts', { install: ['test/hosts'] }),
  promises: inNode('promises'),
  leaderboard: inNode('leaderboard', { install: ['integrations/leaderboard', '--with-scripts'] }),
  layout: inNode('layout', { env: WIDE_FONT }),
  wordpress: inNode('wordpress'),
  stories: inNode('stories'),
  engines: inNode('engines'),
  release: inNode('release'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : ['node', 'chromium'];
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}": choose from ${Object.keys(SUITES).join(', ')}`);
  process.exit(1);
}

if (names.some((name) => name !== 'node')) process.env.CHROME_PATH = await chromiumPath();
for (const { install } of names.map((name) => SUITES[name]))
  if (install) run('node', ['scripts/install.mjs', ...install]);

const SUMMARY_LENGTH = 5000;
const waiting = [...names];
const failures = new Map();

async function runWaiting() {
  for (let name; (name = waiting.shift());) {
    console.log(`Running ${name}. Its output follows when it ends.`);
    const started = performance.now();
    const { args, env } = SUITES[name];
    const child = spawn('node', args, { cwd: ROOT, env: { ...process.env, ...env } });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    const [status] = await once(child, 'close');
    console.log(output);
    if (status !== 0) failures.set(name, output.slice(-SUMMARY_LENGTH));
    const seconds = Math.round((performance.now() - started) / 1000);
    console.log(`${name} ${status === 0 ? 'passed' : 'failed'} in ${seconds} s`);
  }
}

// Every suite waits now and then, so it takes three to keep two cores busy.
await Promise.all([runWaiting(), runWaiting(), runWaiting()]);
// The end of a long log is where its reader looks.
for (const [name, output] of failures) console.log(`\nThe end of the output of ${name}:\n${output}`);
console.log(failures.size ? `Failed suites: ${[...failures.keys()]}` : `Passed suites: ${names}`);
process.exitCode = failures.size ? 1 : 0;
