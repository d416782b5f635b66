import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fixture } from '../../support/games.js';
import { entriesIn, keptMoves, origin } from '../../support/widgets.js';

const ROOMY = { size: 8, target: 'none' };
const OLD_KEY = /^game-2048:(v-)?(game2?|kept|more|best|when|stats|puzzles|attempts):/;

const oldKeysIn = (site) => [...site.items.keys()].filter((key) => OLD_KEY.test(key));

function storageKeyOf(key) {
  const name = key.replace(OLD_KEY, '').replace(/^\d+:(?=\[)/, '');
  return name.startsWith('[') ? JSON.parse(name)[0] : name;
}

/** Every profile that a release left, once for each storage key in it. */
const PROFILES = [
  ...['storage-v1', 'progress-v1', 'more-kept-v1', 'variants-v1', 'puzzle-progress-v1'].map(
    (name) => fixture(`${name}.json`).items,
  ),
  ...[1, 2, 3].flatMap((release) =>
    Object.values(fixture(`release-${release}/storage.json`)).map(({ storage }) => storage),
  ),
].flatMap((items) => {
  const storageKeys = new Set(
    Object.keys(items)
      .filter((key) => OLD_KEY.test(key))
      .map(storageKeyOf),
  );
  return [...storageKeys].map((storageKey) => ({ items, storageKey }));
});

/** Under rules that no profile has, so that the visit itself adds nothing. */
const visit = (site, { storageKey }) => site.open({ seed: 'visitor' }, undefined, { storageKey });

/** All that a player has to lose. */
const heldBy = (widget) =>
  [...entriesIn(widget.exportProgress())].map(([id, { games, records, results, finished, puzzles }]) => ({
    id,
    games: games.map((game) => [game.id, game.model.state, game.model.log, game.lookedAhead]),
    records,
    results,
    finished,
    puzzles,
  }));

/** Gives each test a profile, and what the old values alone hold. */
function forProfiles(test, profiles = PROFILES) {
  for (const profile of profiles) {
    const held = heldBy(visit(origin(profile.items), profile));
    assert.ok(held.length);
    test(profile, held);
  }
}

/** Those with the most keys, for the tests that try every write. */
const LARGEST = PROFILES.toSorted((a, b) => Object.keys(b.items).length - Object.keys(a.items).length).slice(
  0,
  3,
);

describe('the values of releases 1 to 3', () => {
  it('are replaced by new ones that hold the same, and those of other storage keys stay untouched', () =>
    forProfiles((profile, held) => {
      const site = origin(profile.items);
      const others = oldKeysIn(site).filter((key) => storageKeyOf(key) !== profile.storageKey);
      visit(site, profile).save();
      assert.deepEqual([oldKeysIn(site), heldBy(visit(site, profile)), site.warnings], [others, held, []]);
      for (const key of others) assert.equal(site.items.get(key), profile.items[key]);
    }));

  it('stay as they are where nothing can be written, and under no-save', () =>
    forProfiles((profile, held) => {
      const site = origin(profile.items);
      site
        .open({}, undefined, { ...profile, storage: undefined, page: undefined })
        .play(2)
        .save();
      site.full = true;
      const widget = visit(site, profile).save();
      assert.deepEqual([Object.fromEntries(site.items), heldBy(widget)], [profile.items, held]);
      site.full = false;
      widget.save();
      assert.deepEqual(heldBy(visit(site, profile)), held);
    }));

  for (const room of [0, 300, 1500]) {
    it(`lose nothing where storage has room for ${room} characters more`, () =>
      forProfiles((profile, held) => {
        const site = origin(profile.items);
        site.quota = site.length + room;
        visit(site, profile).save();
        assert.deepEqual(heldBy(visit(site, profile).save()), held);
      }));
  }

  it('lose nothing if the tab dies between any two writes', () =>
    forProfiles((profile, held) => {
      const site = origin(profile.items);
      const moments = [];
      site.beforeWrite = () => moments.push(Object.fromEntries(site.items));
      visit(site, profile).save();
      assert.ok(moments.length > 5);
      for (const items of moments) {
        const later = origin(items);
        visit(later, profile).save();
        assert.deepEqual(heldBy(visit(later, profile)), held);
      }
    }, LARGEST));

  it('lose nothing if a second tab migrates between any two writes of the first', () =>
    forProfiles((profile, held) => {
      for (let writes = 0, interrupted = true; interrupted && writes < 500; writes++) {
        const site = origin(profile.items);
        const [first, early] = [visit(site, profile), visit(site, profile)];
        let left = writes;
        site.beforeWrite = () => left-- === 0 && (writes % 2 ? early : visit(site, profile)).save();
        first.save();
        interrupted = left < 0;
        assert.deepEqual(heldBy(visit(site, profile)), held);
      }
    }, LARGEST));

  it('change nothing when they appear again, in an open tab or at the next visit', () =>
    forProfiles((profile, held) => {
      const site = origin(profile.items);
      const widget = visit(site, profile).save();
      const stored = new Map(site.items);
      for (const meet of [() => (widget.store.sync(), widget), () => visit(site, profile)]) {
        for (const [key, text] of Object.entries(profile.items)) site.items.set(key, text);
        assert.deepEqual(
          [heldBy(meet().save()), [...site.items.keys()].sort()],
          [held, [...stored.keys()].sort()],
        );
      }
    }));

  it('bring back neither a game that was finished since, nor a best that was cleared', () => {
    const { items } = fixture('more-kept-v1.json');
    const site = origin(items);
    const widget = site.open(ROOMY);
    widget.resume(widget.keptGames.find(({ copy }) => !copy));
    widget.play(3).session.end();
    widget.session.newGame();
    widget.session.clearBest();
    const [kept, { played }] = [keptMoves(widget.save()), widget.session.stats];
    for (const [key, text] of Object.entries(items)) site.items.set(key, text);
    const later = site.open(ROOMY);
    assert.deepEqual(
      [keptMoves(later), later.state.best, later.session.stats.played, played],
      [kept, 0, 1, 1],
    );
  });

  it('are not removed if they have changed since they were read', () => {
    const { items } = fixture('storage-v1.json');
    const [key, other] = Object.keys(items).filter((name) => name.includes(':best:'));
    const site = origin(items);
    const widget = site.open();
    site.items.set(key, items[other]);
    assert.notEqual(items[key], items[other]);
    widget.save();
    assert.deepEqual(oldKeysIn(site), [key]);
  });

  it('put a game that is over among the finished games', () => {
    const over = (held) =>
      held.flatMap(({ games }) => games).filter(([, { status, moves }]) => status === 'over' && moves);
    const held = PROFILES.flatMap((profile) => heldBy(visit(origin(profile.items), profile)));
    const finished = held.flatMap((entry) => entry.finished);
    assert.ok(finished.length);
    for (const { id, score } of finished)
      assert.equal(over(held).find(([other]) => other === id)[1].score, score);
  });

  it('are put aside if they are damaged, and the rest opens', () => {
    const { items } = fixture('more-kept-v1.json');
    const key = Object.keys(items).find((name) => name.includes(':best:'));
    const site = origin({ ...items, [key]: 'r1-[5' });
    const { keptGames } = site.open(ROOMY).save();
    assert.deepEqual(
      [keptGames.length > 5, site.keys('aside').map((aside) => site.items.get(aside)), oldKeysIn(site)],
      [true, ['r1-[5'], []],
    );
  });
});

describe('the samples of puzzle results and begun puzzles, version 1', () => {
  const { items, results, attempts } = fixture('puzzle-progress-v1.json');

  it('open whole, from storage and from a new export', () => {
    const widget = origin(items).open().save();
    const { puzzles } = entriesIn(widget.exportProgress()).get('puzzles');
    for (const [key, result] of Object.entries(results))
      assert.deepEqual(
        { ...puzzles.get(key), migrated: undefined },
        { ...result, isBegunOnItsDay: false, migrated: undefined },
      );
    assert.deepEqual(
      attempts.map(([key]) => [key, ...puzzles.get(key).migrated]),
      attempts,
    );
  });
});

describe('the sample of a long list of kept games, version 1', () => {
  const { items, exported, kept } = fixture('more-kept-v1.json');

  it('opens from storage', () =>
    assert.deepEqual(
      origin(items)
        .open(ROOMY)
        .keptGames.map(({ moves, score, copy }) => [moves, score, !!copy]),
      kept,
    ));

  it('opens from its export', async () => {
    const widget = origin().open(ROOMY);
    await widget.importProgress(exported);
    assert.deepEqual(
      keptMoves(widget),
      kept.map(([moves]) => moves),
    );
  });
});
