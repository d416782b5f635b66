import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GameModel } from '../../../src/engine/model.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { asRecorded, fixture } from '../../support/games.js';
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

for (const [name, rules] of Object.entries(VARIANTS)) {
  describe(`the progress of a game with ${name}`, () => {
    it('is saved with its kept games and its own records, and undoes after a reload', () => {
      const site = origin();
      const widget = leave(site.open(rules), [7, 8]).play(9).save();
      const reloaded = site.open(rules);
      assert.deepEqual([reloaded.state, keptMoves(reloaded)], [widget.state, [8, 7]]);
      assert.ok(reloaded.state.best > 0 && reloaded.session.undo());
      assert.deepEqual([site.open().state.moves, site.open().state.best, site.warnings], [0, 0, []]);
    });

    it('goes on from tab to tab, and to another device', async () => {
      const site = origin();
      const [one, other] = [site.open(rules).play(3).save(), site.open(rules)];
      one.play(2).save();
      other.play(4).save();
      const device = origin().open(rules);
      await device.importProgress(one.exportProgress());
      assert.deepEqual([device.state, other.state.moves], [other.state, 9]);
    });

    it('stands in a classic save as a copy', () => {
      const site = origin();
      const widget = leave(site.open(), [4]).play(6);
      widget.session.import(modelOf(rules));
      widget.play(5).save();
      assert.deepEqual([site.open().state, keptMoves(site.open())], [widget.state, [6, 4]]);
    });
  });
}

describe('a variant that the player took over', () => {
  it('comes back only on a page that asks for variants', () => {
    const site = origin();
    const plain = site.open().play(3).save();
    retry(welcoming(site), 0, modelOf(VARIANTS.Fibonacci)).play(5).save();
    assert.equal(welcoming(site).state.rules.mergeRule, 'fibonacci');
    plain.session.sync();
    for (const widget of [plain, site.open()])
      assert.deepEqual(
        [widget.state.rules.mergeRule, widget.state.moves, keptMoves(widget)],
        ['double', 3, []],
      );
    plain.play(1).save();
    assert.deepEqual(keptMoves(welcoming(site)), [5]);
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
          [asRecorded(widget.state, state), keptMoves(widget), widget.session.stats.played],
          [state, kept, played],
        );
    });
  }
});
