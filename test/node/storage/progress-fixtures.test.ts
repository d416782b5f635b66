import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { asRecorded, fixture } from '../../support/games.js';
import { origin } from '../../support/widgets.js';

const sample = fixture('progress-v1.json');

function assertOpensWhole(site) {
  site.now = sample.now;
  for (const { rules, offer, ownGameMoves, ...expected } of sample.widgets) {
    const { session, progress, keptGames } = site.open(rules);
    const { state, stats, snapshot } = session;
    const { verdict, assisted, resumeTarget } = snapshot;
    const kept = keptGames.map(({ id }) => progress.games.find((game) => game.id === id).model.state);
    assert.deepEqual(
      {
        state: asRecorded(state, expected.state),
        stats,
        verdict,
        assisted,
        kept: asRecorded(kept, expected.kept),
        resumeTarget: resumeTarget?.moves ?? null,
      },
      { ...expected, stats: { ...expected.stats, puzzles: {} }, resumeTarget: ownGameMoves ?? offer },
    );
  }
  assert.deepEqual(site.warnings, []);
}

describe('the sample of progress, version 1', () => {
  it('holds every stored format', () => {
    const tags = new Set(Object.values(sample.items).map((text) => text.slice(0, 3)));
    for (const tag of ['s1-', 'k1-', 'r1-', 'w1-', 't1-']) assert.ok(tags.has(tag), tag);
  });

  it('opens from storage', () => assertOpensWhole(origin(sample.items)));

  it('opens from its export', async () => {
    const site = origin();
    await site.open().importProgress(sample.exported);
    assertOpensWhole(site);
  });

  it('knows when a best score was cleared, so that an older export leaves it cleared', async () => {
    const widget = origin(sample.items).open(sample.cleared.rules);
    await widget.importProgress(sample.cleared.exportedBefore);
    assert.equal(widget.state.best, 0);
  });
});
