import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import {
  openLink,
  openStored,
  recorded,
  RELEASE_1_SCRIPT,
  RELEASE_2_SCRIPT,
  RELEASES,
  storageLeftBy,
  visitWith,
} from '../support/releases.js';
import { inGame, SCRIPT, useBrowser } from '../support/visits.js';

const web = useBrowser();

/** A refusal must name the same cause. What it goes on to say, such as the kinds of code or a board's bad row, may grow. */
const upToCause = (line) => line.replace(/( rejected with an error: [^:]+):.*/, '$1').replace(/; but .*/, '');
/** An export has the tag of the build that wrote it, and a link now has a hyphen for its `=`. */
const comparable = (line) =>
  upToCause(line)
    .replace(/^(it starts with x)\d+-?$/, '$1')
    .replace('#game-2048=', '#game-2048-');

for (const release of RELEASES) {
  describe(`a program written against release ${release}`, () => {
    const expected = recorded(release, 'programs');
    const seen = {};

    // One tab for all, since a reload is far quicker than a new visitor. Each load starts with empty storage.
    before(async () => {
      const page = await visitWith(web, release);
      for (const name of Object.keys(expected)) {
        seen[name] = await page
          .evaluate((program) => programs.run(program), name)
          .catch(({ stack }) => [stack]);
        await page.reload();
      }
    });

    for (const [name, lines] of Object.entries(expected)) {
      it(`sees the same: ${name}`, () => assert.deepEqual(seen[name].map(comparable), lines.map(comparable)));
    }
  });

  describe(`what release ${release} stored`, () => {
    for (const [name, visit] of Object.entries(recorded(release, 'storage'))) {
      it(`opens whole: ${name}`, async () =>
        assert.deepEqual(await openStored(web, release, visit), visit.seen));
      if (!visit.progress) continue;

      it(`imports whole into an empty profile: ${name}`, async () => {
        const texts = typeof visit.progress === 'string' ? { default: visit.progress } : visit.progress;
        const tags = Object.keys(texts).map((key) => `<game-2048 storage-key="${key}"></game-2048>`);
        const empty = await visitWith(web, release, tags.join(''), { time: visit.time });
        for (const [key, progress] of Object.entries(texts)) {
          await empty.$eval(`[storage-key="${key}"]`, (game, text) => game.importProgress(text), progress);
        }
        const storage = await storageLeftBy(empty);
        // Release 3 left begun puzzles out of its exports.
        const expected = visit.seenAfterImport ?? visit.seen;
        assert.deepEqual(await openStored(web, release, { ...visit, storage }), expected);
      });
    }
  });
}

describe('the links that release 3 shared', () => {
  for (const [name, link] of Object.entries(recorded(3, 'links'))) {
    it(`opens: ${name}`, async () => assert.deepEqual(await openLink(web, 3, link), link.seen));
  }
});

describe("a release's own script", () => {
  for (const [release, script, rules] of [
    [1, RELEASE_1_SCRIPT, 'size="5"'],
    [2, RELEASE_2_SCRIPT, 'size="5" max-moves="9" max-undos="1"'],
  ]) {
    it(`opens a code from today's build: release ${release}`, async () => {
      const today = await web.visit(`${SCRIPT}<game-2048 seed="both" ${rules}></game-2048>`);
      const [code, board] = await inGame(today, (game) => {
        for (const direction of ['left', 'down', 'right', 'up']) game.move(direction);
        return [game.exportGame(), game.state.board];
      });
      const old = await web.visit(`${script}<game-2048></game-2048>`);
      await inGame(old, (game, text) => game.importGame(text), code);
      assert.deepEqual(await inGame(old, (game) => game.state.board), board);
    });
  }
});
