import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { playThroughReview, untilShown, useLazyParts } from '../support/visits.js';

const stretchOf = (file) => readFileSync(file, 'utf8').match(/[\w+/]{60}/)[0];

/** For each lazy part, text that only it holds, and that no bundler changes. */
const MARKS = {
  assistant: 'did not answer in time',
  panels: 'aria-selected',
  review: '.inaccuracy',
  weights: stretchOf('lib/ai/weights-whole-game.js'),
  'weights-3x3': stretchOf('lib/ai/weights-3x3.js'),
};
const partsIn = (bodies) =>
  Object.keys(MARKS).filter((name) => bodies.some((body) => body.includes(MARKS[name])));

function countWorkersAnswers() {
  window.workersAnswers = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => window.workersAnswers++);
    }
  };
}

/**
 * Plays an app's 3×3 game through Review, a hint and a panel. The first load must stay within `maxBytes`, before
 * compression, and hold no lazy part. The AI must answer from a worker, and no request may fail.
 */
export async function expectWholeVisit(web, url, { maxBytes, expectedWarning = undefined }) {
  const bodies = [];
  const failures = [];
  async function prepare(page) {
    await page.evaluateOnNewDocument(countWorkersAnswers);
    page.on('response', (response) => {
      if (response.status() >= 400) failures.push(`${response.status()} ${response.url()}`);
      // A worker's scripts are gone once it has ended.
      else bodies.push(response.buffer().then(Buffer.from, () => Buffer.alloc(0)));
    });
  }
  const page = await web.open(url, { prepare });
  await untilShown(page, '[part~=tile]');
  await page.waitForNetworkIdle();
  const firstLoad = await Promise.all(bodies);
  const bytes = Buffer.concat(firstLoad).length;
  assert.deepEqual(partsIn(firstLoad), []);
  assert.ok(bytes > 100_000 && bytes <= maxBytes, `the first load is ${bytes} bytes`);

  await playThroughReview(page);
  await page.keyboard.press('n');
  const answersToReview = await page.evaluate(() => window.workersAnswers);
  await useLazyParts(page);
  assert.ok(answersToReview > 0, 'no worker answered for Review');
  assert.ok((await page.evaluate(() => window.workersAnswers)) > answersToReview, 'no worker gave the hint');
  assert.deepEqual(partsIn(await Promise.all(bodies)), ['assistant', 'panels', 'review', 'weights-3x3']);
  assert.deepEqual([...failures, ...page.problems.filter((problem) => !expectedWarning?.test(problem))], []);
  return page;
}
