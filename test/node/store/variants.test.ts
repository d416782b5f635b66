import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/rules.js';
import { asRecorded, fixture } from '../../support/games.js';
import { openInRelease2 } from '../../support/release-2-tab.js';
import { boardOf } from '../../support/variants.js';
import { keptMoves, leave, origin, retry } from '../../support/widgets.js';

const VARIANTS = {
  'a rectangle': { rows: 5, columns: 4 },
  walls: { position: boardOf('0 0 0 0/0 # 0 0/0 0 0 0/0 0 0 0') },
  Fibonacci: { mergeRule: 'fibonacci' },
  'no spawn': { spawnRatio: 'none', position: boardOf('16 # 16 0 0/0 # 0 2 2') },
};
const modelOf = (rules) => new GameModel(resolveRules(rules));
const welcoming = (site) => site.open({}, undefined, { welcomesVariants: true });
const keysOf = (site, start) => [...site.items].filter(([key]) => key.startsWith(`game-2048:${start}`));

for (const [name, rules] of Object.entries(VARIANTS)) {
  describe(`the progress of a game with ${name}`, () => {
    it('is saved with its kept games and its own records, and undoes after a reload', () => {
      const site = origin();
      const widget = leave(site.open(rules), [7, 8]).play(9).save();
      const reloaded = site.open(rules);
      assert.deepEqual([reloaded.state, keptMoves(reloaded)], [widget.state, [8, 7]]);
      assert.ok(reloaded.state.best > 0 && reloaded.store.undo());
      assert.deepEqual([site.open().state.moves, site.open().state.best, site.warnings], [0, 0, []]);
    });

    it('goes on from tab to tab, and to another device', async () => {
      const site = origin();
      const [one, other] = [site.open(rules).play(3).save(), site.open(rules)];
      one.play(2).save();
      other.play(4).save();
      const device = origin().open(rules);
      await device.importProgress(one.store.exportProgress());
      assert.deepEqual([device.state, other.state.moves], [other.state, 9]);
      assert.match(one.store.exportProgress(), /^x2-/);
    });

    it('is out of sight of release 2, even when that exports and makes room', () => {
      const site = origin();
      const widget = leave(site.open(rules), [7]).play(9);
      widget.store.end();
      widget.save();
      const before = keysOf(site, '');
      const old = openInRelease2(site);
      assert.equal(old.store.exportProgress().slice(0, 5), 'x1-[]');
      for (let seed = 0; seed < 55; seed++) {
        old.setRules({ seed: `${seed}` });
        old.play(1).store.save();
      }
      assert.deepEqual([keysOf(site, 'v-'), site.keys('game').length, site.warnings], [before, 50, []]);
    });

    it("stands in a classic save as a copy, while release 2 plays on in the player's own game", () => {
      const site = origin();
      const widget = leave(site.open(), [4]).play(6);
      widget.store.import(modelOf(rules));
      widget.play(5).save();
      assert.deepEqual(site.open().state, widget.state);

      const old = openInRelease2(site);
      assert.deepEqual(
        old.progress.games.map(({ model }) => model.moves),
        [6, 4],
      );
      old.play(2).store.save();
      const reloaded = site.open();
      assert.deepEqual([reloaded.state.moves, keptMoves(reloaded), site.warnings], [8, [5, 4], []]);
      reloaded.play(1).save();
      assert.deepEqual([keptMoves(site.open()), openInRelease2(site).progress.games.length], [[5, 4], 2]);
    });
  });
}

describe('a variant that the player took over', () => {
  it('comes back only on a page that asks for variants', () => {
    const site = origin();
    const plain = site.open().play(3).save();
    retry(welcoming(site), 0, modelOf(VARIANTS.Fibonacci)).play(5).save();
    assert.equal(welcoming(site).state.rules.mergeRule, 'fibonacci');
    plain.store.sync();
    for (const widget of [plain, site.open()])
      assert.deepEqual(
        [widget.state.rules.mergeRule, widget.state.moves, keptMoves(widget)],
        ['double', 3, []],
      );
    plain.play(1).save();
    assert.deepEqual(keptMoves(welcoming(site)), [5]);
  });
});

describe('a classic game beside variants', () => {
  it('is stored and exported as release 2 would, until a variant is played', () => {
    const site = origin();
    const widget = site.open().play(3).save();
    widget.setRules(VARIANTS.Fibonacci);
    assert.match(widget.store.exportProgress(), /^x1-/);
    assert.doesNotMatch([...site.items].join(), /mergeRule|rows|game2|v-/);
  });

  it('shares the 50 saves with them', () => {
    const site = origin();
    const widget = site.open().play(9);
    for (let seed = 0; seed < 55; seed++) {
      widget.setRules({ rows: 3, seed: `${seed}` });
      widget.play(1).save();
    }
    assert.deepEqual([site.keys('game').length, site.keys('v-game2').length], [1, 49]);
  });
});

describe('the samples of stored variants', () => {
  const { items, exported, saves } = fixture('variants-v1.json');

  for (const { rules, state, kept, played } of saves) {
    it(`open from storage and from their export: ${JSON.stringify(rules)}`, async () => {
      const imported = origin().open(rules);
      await imported.importProgress(exported);
      for (const widget of [origin(items).open(rules), imported])
        assert.deepEqual(
          [asRecorded(widget.state, state), keptMoves(widget), widget.store.stats.played],
          [state, kept, played],
        );
    });
  }
});
