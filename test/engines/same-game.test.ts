import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import puppeteer from 'puppeteer-core';
import { onPath } from '../../scripts/chromium.mjs';
import { reviewGame } from '../../src/ai/index.js';
import { fixture, played } from '../support/games.js';
import { launchChromium } from '../support/launch.js';
import { startSite } from '../support/site.js';
import { asPage } from '../support/visits.js';
import { startWebKit } from '../support/webkit.mjs';

async function throughPuppeteer(launching) {
  const browser = await launching;
  const page = await browser.newPage();
  return { go: (url) => page.goto(url), run: (code) => page.evaluate(code), close: () => browser.close() };
}

const ENGINES = {
  Chromium: () => throughPuppeteer(launchChromium()),
  Firefox: () =>
    throughPuppeteer(
      puppeteer.launch({ browser: 'firefox', executablePath: onPath('firefox-esr', 'firefox') }),
    ),
  async WebKit() {
    const { send, close } = await startWebKit();
    const run = (code) => send('/execute/sync', { script: `return ${code}`, args: [] });
    return { go: (url) => send('/url', { url }), run, close };
  },
};

const PLAY = `(rules, moves) => {
  const game = Object.assign(document.body.appendChild(document.createElement('game-2048')), rules, { noSave: true });
  for (let turn = 0; game.state.moves < moves && turn < 4 * moves; turn++) {
    game.move(['up', 'right', 'down', 'left'][turn % 4]);
  }
  return game.exportGame() + ' ' + game.state.board;
}`;

const HINT = "document.querySelector('game-2048').hint()";
const ONLY_DOWN = '<game-2048 position="2 4/0 0"></game-2048>';
const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html game-2048";

const [site, other] = await Promise.all([startSite(), startSite()]);
after(() => [site, other].forEach((server) => server.close()));

for (const [name, launch] of Object.entries(ENGINES)) {
  describe(`the built script in ${name}`, async () => {
    const browser = await launch();
    after(() => browser.close());
    const visit = (script, headers?) =>
      browser.go(site.add(`/${Math.random()}.html`, asPage(script + ONLY_DOWN), headers));

    it('plays the same games from a seed as Node does', async () => {
      await visit('<script src="/dist/game-2048.js"></script>');
      for (const { rules, moves } of fixture('seeded-games.json')) {
        const inNode = played(rules, moves);
        assert.equal(
          await browser.run(`(${PLAY})(${JSON.stringify(rules)}, ${inNode.state.moves})`),
          `${inNode.export()} ${inNode.state.board}`,
        );
      }
    });

    it('gives the same reviews as Node does, to the last digit', async () => {
      await visit('');
      for (const rules of [{ size: 3 }, { maxMoves: 80 }, { rows: 2, columns: 4 }]) {
        const code = played({ ...rules, seed: 'engines' }, 80).export();
        const review = `import('${site.origin}/lib/ai/index.js').then((ai) => ai.reviewGame('${code}', { budgetMs: 1 }))`;
        assert.deepEqual(
          JSON.parse(await browser.run(`${review}.then(JSON.stringify)`)),
          await reviewGame(code, { budgetMs: 1 }),
        );
      }
    });

    it('loads its AI from another origin', async () => {
      await visit(`<script src="${other.origin}/dist/game-2048.js"></script>`);
      assert.equal(await browser.run(HINT), 'down');
    });

    it('is styled and gives a hint under a strict policy, with or without workers', async () => {
      for (const policy of [STRICT, `${STRICT}; worker-src 'none'`]) {
        await visit('<script type="module" src="/dist/game-2048.js"></script>', {
          'content-security-policy': policy,
        });
        assert.equal(await browser.run(HINT), 'down');
        await browser.run("document.querySelector('game-2048').updateComplete");
        const tile = "document.querySelector('game-2048').shadowRoot.querySelector('[part~=tile-4]')";
        assert.equal(await browser.run(`getComputedStyle(${tile}).backgroundColor`), 'rgb(252, 235, 182)');
      }
    });

    it('loads a part on the try after a failure', async () => {
      await visit('<script src="/dist/game-2048.js"></script>');
      site.refuse = /assistant/;
      const failure = await browser.run(`${HINT}.catch(String)`);
      site.refuse = undefined;
      assert.match(failure, /could not be loaded/);
      assert.equal(await browser.run(HINT), 'down');
    });
  });
}
