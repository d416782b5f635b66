import { execFileSync } from 'node:child_process';
import { pressButton, untilShown } from '../support/visits.js';
import { bundle, FOLDER } from './libraries.js';

/** Runs the `server` script, which prints HTML, in Node, and bundles the `client` script. */
export const buildApp = ({ server, client, serverMode = 'development' }) => ({
  html: execFileSync('node', ['--input-type=module'], {
    cwd: FOLDER,
    env: { ...process.env, NODE_ENV: serverMode },
    input: bundle(server, 'node'),
    encoding: 'utf8',
    timeout: 60_000,
  }),
  script: bundle(client),
});

/** Opens an app that sets `window.isHydrated`. Errors on the console, such as mismatches, count as problems. */
export async function openApp(web, { html, script }) {
  web.site.add('/app.js', script);
  const page = await web.visit(`<div id="app">${html}</div><script type="module" src="/app.js"></script>`, {
    prepare: (page) =>
      page.on('console', (message) => message.type() === 'error' && page.problems.push(message.text())),
  });
  await page.waitForFunction('window.isHydrated');
  await untilShown(page, '[part=board]');
  return page;
}

export const untilOutput = (page, text) =>
  page.waitForFunction((wanted) => document.querySelector('output').textContent === wanted, {}, text);

export async function openHelp(page) {
  await pressButton(page, 'help');
  await untilShown(page, '[part=panel]');
}

/** What is in storage after the page has been left, when the last save is due. */
export async function storedKeys(page) {
  await page.reload();
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('game-2048:')));
}

/** Until the page's own child shows this text in the title's slot. */
export const untilTitle = (page, text) =>
  page.waitForFunction(
    (wanted) => {
      const title = document.querySelector('[slot=title]');
      return title.assignedSlot && title.textContent === wanted;
    },
    {},
    text,
  );
