import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import sirv from 'sirv';
import { examplesIn } from '../support/examples.js';
import { fixture } from '../support/games.js';
import { launchChromium } from '../support/launch.js';
import { RELEASE_1_SCRIPT, RELEASE_2_SCRIPT, RELEASE_3_SCRIPT } from '../support/releases.js';
import { asPage, inGame, SCRIPT, stateOf, untilGame, useBrowser } from '../support/visits.js';

const web = useBrowser();
const TAG = '<game-2048 size="6"></game-2048>';

/** Plays, and saves at once, as leaving the page would. */
const play = (page, moves) =>
  inGame(
    page,
    (game, count) => {
      for (let turn = 0, made = 0; made < count && turn < count * 4; turn++) {
        if (game.move(['up', 'right', 'down', 'left'][turn % 4])) made++;
      }
      dispatchEvent(new Event('pagehide'));
      return game.state;
    },
    moves,
  );

const untilMoves = (page, moves) => untilGame(page, (game, wanted) => game.state.moves === wanted, moves);

/** The lengths of all games that a widget has, the current one first. */
const lengthsIn = async (page) =>
  [...(await inGame(page, (game) => game.exportProgress())).matchAll(/"moves":(\d+),"undos/g)].map(
    ([, moves]) => +moves,
  );

it('imports games and stars without the puzzles', async () => {
  web.site.refuse = /puzzles/;
  const page = await web.visit(SCRIPT + TAG);
  await inGame(page, (game, text) => game.importProgress(text), fixture('puzzle-progress-v1.json').exported);
  web.site.refuse = undefined;
  await inGame(page, (game) => (game.puzzles = 'daily'));
  await untilGame(page, (game) => game.stats.puzzles['2026-03-02']?.stars === 3);
  assert.deepEqual(page.problems, []);
});

describe('two tabs', () => {
  it('take turns on a begun puzzle', async () => {
    const level = `${SCRIPT}<game-2048 puzzles="levels" puzzle-id="55"></game-2048>`;
    const [first, second] = [await web.visit(level), await web.visit(level)];
    for (const page of [first, second]) await untilGame(page, (game) => game.state.puzzle);
    await play(first, 8);
    await untilMoves(second, 8);
    await play(second, 1);
    await first.reload();
    await untilMoves(first, 9);
    assert.deepEqual([first.problems, second.problems], [[], []]);
  });
});

for (const [release, script] of Object.entries({
  1: RELEASE_1_SCRIPT,
  2: RELEASE_2_SCRIPT,
  3: RELEASE_3_SCRIPT,
})) {
  describe(`a script of release ${release} that was left on the site`, () => {
    it('deletes none of the new values when it makes room, and what it stores is migrated', async () => {
      const today = await web.visit(SCRIPT + TAG);
      await play(today, 30);
      await inGame(today, (game) => game.newGame());
      await play(today, 20);
      const stored = await today.evaluate(() => ({ ...localStorage }));
      await today.close();

      const old = await web.visit(script + TAG);
      for (let seed = 0; seed < 55; seed++) {
        await inGame(old, (game, text) => (game.seed = text), `${seed}`);
        await play(old, 1);
      }
      await inGame(old, (game) => (game.seed = null));
      await play(old, 3);
      const after = await old.evaluate(() => ({ ...localStorage }));
      assert.deepEqual([{ ...after, ...stored }, old.problems], [after, []]);

      const later = await web.visit(SCRIPT + TAG);
      assert.deepEqual(
        (await lengthsIn(later)).filter((moves) => moves > 1),
        [3, 20, 30],
      );
    });
  });
}

describe("the docs' sync with accounts", () => {
  it('carries a player from one browser profile to another and back', async (test) => {
    const example = examplesIn('docs/progress.md', 'html').find((code) => code.includes('importProgress'));
    const serveScript = sirv('dist');
    const uploads = [];
    const server = createServer(async (request, response) => {
      if (request.url === '/') return response.setHeader('content-type', 'text/html').end(asPage(example));
      if (request.url !== '/my-progress') return serveScript(request, response);
      if (request.method === 'PUT') uploads.push(await text(request));
      response.writeHead(uploads.length ? 200 : 404).end(uploads.at(-1));
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const browser = await launchChromium();
    test.after(() => browser.close().then(() => server.close()));

    const synced = (page, action) =>
      Promise.all([page.waitForResponse((reply) => reply.request().method() === 'PUT'), action()]);
    const leave = (page) =>
      synced(page, () => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"));
    async function device() {
      const page = await (await browser.createBrowserContext()).newPage();
      await synced(page, () => page.goto(`http://127.0.0.1:${server.address().port}/`));
      return page;
    }

    const phone = await device();
    const onPhone = await play(phone, 25);
    await leave(phone);
    const desk = await device();
    assert.deepEqual(await stateOf(desk), onPhone);
    const atDesk = await play(desk, 10);
    await leave(desk);
    await synced(phone, () => phone.reload());
    assert.deepEqual([await stateOf(phone), await lengthsIn(phone)], [atDesk, [35]]);
  });
});
