import assert from 'node:assert/strict';
import { it } from 'node:test';
import { reviewGame } from '../../src/ai/index.js';
import { playGame, simplePlayer } from '../support/review.js';
import {
  inGame,
  pressButton,
  SCRIPT,
  TAG,
  textIn,
  untilShown,
  untilText,
  useBrowser,
} from '../support/visits.js';

const web = useBrowser();

const DONE = '.review[aria-busy=false]';
const lostGame = (rules) => playGame(rules, simplePlayer('corner', rules.seed)).game.export();

const tagWith = (tile) =>
  `<game-2048 target="none" position="0 0 0 ${tile}/0 2 0 0/0 0 4 0/0 0 0 0"></game-2048>`;
const weightsRequested = () =>
  web.site.requests.flatMap((url) => url.match(/\.weights-([\w-]+)\./)?.[1] ?? []);

async function visitEnded(options, tag = TAG) {
  const page = await web.visit(SCRIPT + tag, options);
  await inGame(page, (game) => {
    for (const direction of ['left', 'down', 'right']) game.move(direction);
    game.endGame();
  });
  return page;
}

it('says that a review could not be loaded, and tries again when asked', async () => {
  web.site.refuse = /assistant/;
  const page = await visitEnded();
  await pressButton(page, 'review');
  await untilText(page, 'could not be loaded');
  web.site.refuse = undefined;
  await page.click('game-2048 >>> .dialog .primary');
  await untilShown(page, DONE);
});

it('reviews without weights that fail, and says so', async () => {
  web.site.refuse = /weights/;
  const page = await visitEnded();
  await pressButton(page, 'review');
  await untilShown(page, DONE);
  assert.match(await textIn(page, DONE), /A rough review/);
  assert.match(page.problems.join(), /weights.*could not be loaded/);
});

for (const [top, chunks] of [
  [4096, ['whole-game']],
  [8192, ['whole-game', 'chain-of-four']],
  [16384, ['whole-game', 'chain-of-four', 'chain-of-five']],
]) {
  it(`fetches ${chunks.length} of the networks for a game with a ${top}`, async () => {
    const page = await visitEnded({}, tagWith(top));
    await pressButton(page, 'review');
    await untilShown(page, DONE);
    assert.deepEqual(weightsRequested(), chunks);
  });
}

it('reviews in full on a site that lacks the endings, and asks for them once', async () => {
  web.site.refuse = /weights-chain/;
  const page = await visitEnded({}, tagWith(16384));
  await pressButton(page, 'review');
  await untilShown(page, DONE);
  assert.doesNotMatch(await textIn(page, DONE), /rough/);
  assert.deepEqual(weightsRequested(), ['whole-game', 'chain-of-four']);
});

it('shows that it is busy while its script is slow, and then that the weights are on their way', async () => {
  const page = await visitEnded();
  const held = (name) => page.waitForRequest((request) => request.url().includes(name));
  const [script, weights] = [held('.review.'), held('whole-game')];
  await page.setRequestInterception(true);
  page.on('request', (request) => /\.review\.|whole-game/.test(request.url()) || request.continue());
  await pressButton(page, 'review');
  await untilShown(page, '[part~=review-button][aria-busy=true]');
  await (await script).continue();
  await untilText(page, 'Loading what the AI has learned…');
  await (await weights).continue();
  await untilShown(page, DONE);
  assert.doesNotMatch(await textIn(page, DONE), /rough/);
});

for (const [where, policy] of [
  ['in its worker', ''],
  ['on a slow main thread', "worker-src 'none'"],
]) {
  it(`grades as reviewGame does, ${where}`, async () => {
    const code = lostGame({ seed: 'b' });
    const { moves } = await reviewGame(code);
    const page = await web.visit(SCRIPT + TAG, { headers: { 'content-security-policy': policy } });
    if (policy) await page.emulateCPUThrottling(2);
    // A whole game takes long on a busy machine.
    page.setDefaultTimeout(60_000);
    await inGame(page, (game, text) => game.importGame(text).then(() => game.openPanel('review')), code);
    await untilShown(page, DONE);
    const mostLoss = Math.max(...moves.map(({ loss }) => loss));
    assert.equal(
      await textIn(page, '.worst-move'),
      `Move ${moves.findIndex(({ loss }) => loss === mostLoss) + 1} was the worst`,
    );
    await page.click('game-2048 >>> .other-view');
    assert.deepEqual(
      await page.$$eval('game-2048 >>> .faults button', (all) =>
        all.map(({ ariaLabel }) => ariaLabel.toLowerCase()),
      ),
      [true, false].flatMap((hasReason) =>
        ['blunder', 'mistake', 'inaccuracy'].flatMap((wanted) =>
          moves.flatMap(({ grade, reason }, index) =>
            grade === wanted && !!reason === hasReason ? `move ${index + 1}: ${grade}` : [],
          ),
        ),
      ),
    );
  });
}

it('opens a panel though the page has taken the tag that it would have had', async () => {
  const squatter = `<script>customElements.define('game-2048-panel-1', class extends HTMLElement {})</script>`;
  const page = await web.visit(squatter + SCRIPT + TAG);
  await pressButton(page, 'help');
  await untilText(page, 'Redo');
});

it('opens the review at the next try when the panels that it builds on did not arrive', async () => {
  web.site.refuse = /panels/;
  const page = await web.visit(SCRIPT + TAG);
  await inGame(page, (game) => game.endGame());
  await pressButton(page, 'review');
  await untilText(page, 'could not be loaded');
  web.site.refuse = undefined;
  await pressButton(page, 'review');
  await untilText(page, 'no moves to review');
});
