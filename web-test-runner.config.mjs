// ENGINE chooses the browser. With BUILT set, the tests run against dist/game-2048.js instead of src/.
import './scripts/loopback.mjs';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { emulateMediaPlugin, sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, chromiumPath, onPath } from './scripts/chromium.mjs';
import { webkitLauncher } from './test/support/webkit-launcher.mjs';

const LAUNCHERS = {
  chromium: async () =>
    chromeLauncher({
      launchOptions: {
        executablePath: await chromiumPath(),
        // To keep each file's page for Back, Chromium would start a process for the next.
        args: [...CHROMIUM_ARGS, '--disable-back-forward-cache', '--disable-gpu'],
      },
    }),
  firefox: () =>
    Object.assign(
      chromeLauncher({
        puppeteer,
        launchOptions: { browser: 'firefox', executablePath: onPath('firefox-esr', 'firefox') },
      }),
      { name: 'Firefox' },
    ),
  webkit: webkitLauncher,
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const script = process.env.BUILT
  ? '<script src="/dist/game-2048.js"></script>'
  : '<script type="module" src="/src/index.ts"></script>';

export default {
  files: 'test/browser/**/*.test.ts',
  browsers: [await LAUNCHERS[process.env.ENGINE ?? 'chromium']()],
  // Two engines that start at once would find the same port free.
  port: await freePort(),
  // Real keys and a real mouse need the one focused page.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    emulateMediaPlugin(),
  ],
  // The worker is named by a URL, which the TypeScript plugin doesn't map to its source.
  middleware: [
    (context, next) => {
      context.url = context.url.replace('/assistant/worker.js', '/assistant/worker.ts');
      return next();
    },
  ],
  // A rare failure in Firefox has not been reproduced, so a test there gets a second try.
  testFramework: { config: { timeout: 60_000, retries: process.env.ENGINE === 'firefox' ? 1 : 0 } },
  testsFinishTimeout: 300_000,
  browserStartTimeout: 120_000,
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('Lit is in dev mode'),
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><title>Tests</title><body>${script}<script type="module" src="${framework}"></script>`,
};
