import { after, afterEach, before } from 'node:test';
import { launchChromium, launchShell } from './launch.js';
import { startSite } from './site.js';

export const SCRIPT = '<script src="/dist/game-2048.js" defer></script>';
/** A game in which every direction moves. */
export const OPEN = 'position="0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0" seed="open"';
export const TAG = `<game-2048 ${OPEN}></game-2048>`;
export const PHONE = { width: 375, height: 700, hasTouch: true, isMobile: true };

export const asPage = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>${body}`;

/** For tests of hidden tabs, swipes, sandboxed frames and installing, which differ in the headless shell. */
export const useWholeBrowser = (folder?) => useBrowser(folder, launchChromium);

/** A browser and two origins for one test file. Each test gets a visitor who has never been here. */
export function useBrowser(folder?, launch = launchShell) {
  let browser;
  let visitor;
  let pages = 0;

  before(async () => {
    [browser, world.site, world.other] = await Promise.all([launch(), startSite(folder), startSite(folder)]);
  });
  afterEach(async () => {
    await visitor?.close();
    visitor = undefined;
    world.site.reset();
    world.other.reset();
  });
  after(async () => {
    await browser.close();
    world.site.close();
    world.other.close();
  });

  const world = {
    site: undefined,
    other: undefined,
    /** The page's `problems` collects its uncaught errors and its warnings. */
    async open(url, { viewport = { width: 1000, height: 900 }, prepare = undefined } = {}) {
      const page = await (visitor ??= await browser.createBrowserContext()).newPage();
      page.problems = [];
      page.on('pageerror', ({ message }) => page.problems.push(message));
      page.on('console', (message) => message.type() === 'warn' && page.problems.push(message.text()));
      page.setDefaultTimeout(15_000);
      await page.setViewport(viewport);
      await prepare?.(page);
      await page.goto(new URL(url, world.site.origin).href);
      return page;
    },
    visit: (body, { headers = {}, ...options } = {}) =>
      world.open(world.site.add(`/page-${pages++}.html`, asPage(body), headers), options),
  };
  return world;
}

export const part = (name) => `game-2048 >>> [part~="${name}"]`;
export const inGame = (page, action, ...args) => page.$eval('game-2048', action, ...args);
export const stateOf = (page) => inGame(page, (game) => game.state);
export const textIn = (page, selector) =>
  page.$eval(`game-2048 >>> ${selector}`, (element) => element.innerText);

export const untilGame = async (page, condition, ...args) =>
  page.waitForFunction(condition, { polling: 20 }, await page.waitForSelector('game-2048'), ...args);

/** Puppeteer's own waiting doesn't notice changes inside a shadow root. */
export async function untilShown(page, selector) {
  const shown = await untilGame(page, (game, wanted) => game.shadowRoot?.querySelector(wanted), selector);
  // The board is there before the rest of the first screen.
  await inGame(page, (game) => game.updateComplete);
  return shown.asElement();
}

export const untilText = (page, text) =>
  untilGame(page, (game, wanted) => game.shadowRoot?.textContent.includes(wanted), text);

/** Clicks the board and presses keys until one has moved, as a visitor would. Takes a page or a frame. */
export async function playByKeys(page) {
  await (await untilShown(page, '[part=board]')).click();
  const { moves } = await stateOf(page);
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
    await (page.keyboard ?? page.page().keyboard).press(key);
    if ((await stateOf(page)).moves > moves) return;
  }
  throw new Error('no arrow key made a move');
}

/** Clicks a control's button, through the menu if that is where it is. */
export async function pressButton(page, control) {
  const button = await untilShown(page, `[part~=${control}-button]`);
  if (await button.evaluate((element) => !!element.closest('.menu-layer[hidden]')))
    await page.click('game-2048 >>> .more');
  await button.click();
}

/** Loads every kind of lazy part, and fails if one doesn't work. */
export async function useLazyParts(page) {
  if (!(await inGame(page, (game) => game.hint()))) throw new Error('there was no hint');
  await pressButton(page, 'help');
  await untilText(page, 'Version');
  await inGame(page, (game) => (game.lang = 'zh'));
  await untilText(page, '帮助');
}

/** Plays to the end by real keys, opens Review, tries again from a mistake, and makes a move there. */
export async function playThroughReview(page) {
  await playByKeys(page);
  for (let turn = 0; turn < 2000 && (await stateOf(page)).status !== 'over'; turn++)
    await page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][turn % 4]);
  await pressButton(page, 'review');
  await (await untilShown(page, '.review .primary')).click();
  // These come up where the last one was, so quick clicks would count as double clicks.
  for (const selector of ['.give-up', '.quiz .primary'])
    await (await untilShown(page, selector)).evaluate((button) => button.click());
  await untilGame(page, ({ state }) => state.assists.includes('takeover'));
  await playByKeys(page);
}
