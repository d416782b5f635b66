import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { played } from '../support/games.js';
import {
  inGame,
  playByKeys,
  stateOf,
  TAG,
  untilGame,
  untilShown,
  useBrowser,
  useLazyParts,
} from '../support/visits.js';

const web = useBrowser();
const LAZY = '<script src="/dist/game-2048-lazy.js"></script>';
/** Not by a style, which a strict policy would refuse. */
const FAR = '<br>'.repeat(300);

const scriptsOf = (site) => site.requests.filter((url) => url.startsWith('/dist/'));
const scrollToGame = (page) => inGame(page, (game) => game.scrollIntoView());

/** Two frames, in which an observer would have told of a tag that is near. */
const settle = (page) =>
  page.evaluate(
    'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 50))))',
  );

describe('game-2048-lazy.js', () => {
  it('fetches nothing for a game far below, and the game once for all when one comes near', async () => {
    const page = await web.visit(LAZY + LAZY + FAR + TAG + TAG);
    await settle(page);
    assert.deepEqual([...new Set(scriptsOf(web.site))], ['/dist/game-2048-lazy.js']);
    await inGame(page, (game) => scrollTo(0, game.offsetTop - innerHeight - 300));
    await playByKeys(page);
    assert.equal(scriptsOf(web.site).filter((url) => url === '/dist/game-2048.js').length, 1);
    assert.deepEqual(page.problems, []);
  });

  it('loads a game that is added later, or shown later', async () => {
    const added = await web.visit(LAZY);
    await added.evaluate((tag) => document.body.insertAdjacentHTML('beforeend', `<div>${tag}</div>`), TAG);
    await playByKeys(added);
    const shown = await web.visit(`${LAZY}<div hidden>${TAG}</div>`);
    await settle(shown);
    assert.equal(await shown.evaluate("!!customElements.get('game-2048')"), false);
    await shown.$eval('div', (box) => (box.hidden = false));
    await playByKeys(shown);
  });

  it('holds the place, and counts the ten seconds of the fallback text from its request', async () => {
    web.site.stall = /game-2048\.js/;
    const page = await web.visit(LAZY + FAR + TAG);
    const held = () => inGame(page, (game) => [game.offsetHeight, game.getAnimations()[0].playState]);
    assert.deepEqual(await held(), [640, 'paused']);
    await Promise.all([page.waitForRequest(() => true), scrollToGame(page)]);
    assert.deepEqual(await held(), [640, 'running']);
  });

  const TRUSTED = "require-trusted-types-for 'script'; trusted-types game-2048";
  for (const [how, policy, script] of [
    ["default-src 'self'", `default-src 'self'; ${TRUSTED}`, () => LAZY],
    [
      "default-src 'self', as a module",
      `default-src 'self'; ${TRUSTED}`,
      () => LAZY.replace('src', 'type="module" src'),
    ],
    [
      'a nonce, from another origin',
      `script-src 'nonce-a'; style-src 'none'; worker-src blob:; ${TRUSTED}`,
      () => `<script nonce="a" src="${web.other.origin}/dist/game-2048-lazy.js?ver=1"></script>`,
    ],
  ]) {
    it(`works under Trusted Types and ${how}`, async () => {
      const page = await web.visit(script() + FAR + TAG, {
        headers: { 'content-security-policy': policy },
        prepare: (tab) =>
          tab.evaluateOnNewDocument(
            "window.violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))",
          ),
      });
      assert.equal(await inGame(page, (game) => game.offsetHeight), 640);
      await scrollToGame(page);
      await playByKeys(page);
      await useLazyParts(page);
      assert.deepEqual(
        [page.problems, await page.evaluate('violations'), page.workers().length],
        [[], [], 1],
      );
    });
  }

  it('opens a share link in a game far below, and brings it into view', async () => {
    const path = web.site.add('/post.html', `<!doctype html>${LAZY}${FAR}${TAG}`);
    const page = await web.open(`${path}#game-2048=${played({ seed: 'link' }, 9).export()}`);
    await untilGame(
      page,
      (game) => game.state?.origin === 'replay' && game.getBoundingClientRect().top < innerHeight,
    );
    assert.equal((await stateOf(page)).moves, 9);
  });

  it("opens a puzzle's link there too", async () => {
    const path = web.site.add(
      '/post.html',
      `<!doctype html>${LAZY}${FAR}<game-2048 puzzles="levels"></game-2048>`,
    );
    const page = await web.open(`${path}#game-2048-puzzle=7`);
    await untilGame(
      page,
      (game) => game.state?.puzzle?.id === '7' && game.getBoundingClientRect().top < innerHeight,
    );
  });

  it('lets no Tab pass the game, though it comes only afterwards', async () => {
    const page = await web.visit(`${LAZY}<a href="#a">Before</a>${FAR}${TAG}${FAR}<a href="#b">After</a>`);
    await page.setRequestInterception(true);
    let release;
    const tabbed = new Promise((done) => (release = done));
    page.on('request', (request) => tabbed.then(() => request.continue()));
    await page.focus('a');
    await page.keyboard.press('Tab');
    release();
    await untilShown(page, '[part~=new-button]:focus');
    await page.keyboard.press('ArrowLeft');
    assert.deepEqual(await inGame(page, (game) => [game.state.moves, game.hasAttribute('tabindex')]), [
      1,
      false,
    ]);
  });

  it('prints the fallback text of a game that has not loaded, and no empty box', async () => {
    const page = await web.visit(`${LAZY}${FAR}<game-2048>No game</game-2048>`);
    await page.emulateMediaType('print');
    assert.deepEqual(await inGame(page, (game) => [game.innerText, game.offsetHeight < 30]), [
      'No game',
      true,
    ]);
  });

  const FAULTS = {
    'is refused': () => (web.site.refuse = /game-2048\.js/),
    stalls: () => (web.site.stall = /game-2048\.js/),
    'is an HTML page': () => (web.site.disguise = /game-2048\.js/),
  };
  for (const [fault, breakIt] of Object.entries(FAULTS)) {
    for (const [script, retry] of [
      [LAZY, (page) => page.click('game-2048')],
      [
        LAZY.replace('src', 'type="module" src'),
        (page) => page.evaluate("dispatchEvent(new Event('online'))"),
      ],
    ]) {
      it(`tries again when the game ${fault}: ${script}`, async () => {
        breakIt();
        const page = await web.visit(script + FAR + TAG);
        await Promise.all([
          page.waitForRequest((request) => /2048\.js/.test(request.url())),
          scrollToGame(page),
        ]);
        await page.waitForNetworkIdle({ idleTime: 100, concurrency: web.site.stall ? 1 : 0 });
        if (web.site.stall) await page.evaluate('const { now } = Date; Date.now = () => now() + 2000');
        web.site.reset();
        await retry(page);
        await playByKeys(page);
      });
    }
  }
});
