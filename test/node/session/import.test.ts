import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { withChecksum } from '../../../src/engine/envelope.js';
import { migrateOriginal } from '../../../src/features/transfer/migrate-original.js';
import { storeProgress } from '../../../src/storage/format.js';
import { fixture, outsideCases, played } from '../../support/games.js';
import { entriesIn, keptMoves, leave, origin } from '../../support/widgets.js';

const { exported, items } = fixture('progress-v1.json');
/** A clearing stays on the device where it was made. */
const held = (text) =>
  Object.fromEntries(
    [...entriesIn(text)].flatMap(([id, progress]) => {
      const stored = storeProgress({ ...progress, records: { ...progress.records, clearedAt: 0 } });
      return stored ? [[id, JSON.parse(JSON.stringify(stored))]] : [];
    }),
  );
const altered = (change) => withChecksum(change(exported.slice(0, -8)));
const ofToday = origin().open().play(3).exportProgress();
const send = (from, to) => to.importProgress(from.exportProgress());

describe('importProgress', () => {
  for (const [kind, text, reason] of [
    ['nothing', '', 'foreign'],
    ['a game code', played({}, 5).export(), 'foreign'],
    ['a page', '<!doctype html><title>Log in</title>', 'foreign'],
    ['text that is cut short', exported.slice(0, -30), 'damaged'],
    ['text that was edited', exported.replace('"slot":0', '"slot":1'), 'damaged'],
    ['a damaged last piece', altered((text) => text.replace(/."}]$/, '!"}]')), 'damaged'],
    ['games under the wrong rules', altered((text) => text.replace('"rules":[5', '"rules":[7')), 'damaged'],
    ['a body that is no list', withChecksum('x1-{}'), 'damaged'],
    ['a body that is no object', withChecksum('x4-[]'), 'damaged'],
    ['an id that names no rule set', withChecksum('x4-{"{\\"size\\":4}":{}}'), 'damaged'],
    [
      "today's games under the wrong rules",
      withChecksum(ofToday.slice(0, -8).replace('"0:{}"', '"0:{\\"size\\":7}"')),
      'damaged',
    ],
    ['a later version', altered((text) => text.replace('x1-', 'x5-')), 'too-new'],
    ['more than 5 MB', exported.padEnd(5_000_001, 'x'), 'too-large'],
  ]) {
    it(`refuses ${kind} as ${reason}, and changes nothing`, async () => {
      const site = origin();
      const widget = site.open().play(5).save();
      const all = () => structuredClone([site.items, widget.reasons, widget.exportProgress()]);
      const before = all();
      await assert.rejects(widget.importProgress(text), { name: 'FormatError', reason });
      assert.deepEqual(all(), before);
    });
  }

  for (const [kind, text] of [
    ['as it was exported', exported],
    ['with a byte order mark', `\ufeff${exported}`],
    ['with spaces around', ` \t${exported}\u00a0 \n`],
    ['wrapped with CRLF', `${exported.replace(/.{76}/g, '$&\r\n')}\r\n`],
  ]) {
    it(`takes text ${kind}, with one event`, async () => {
      const { exportProgress, reasons, importProgress } = origin().open();
      await importProgress(text);
      assert.deepEqual([held(exportProgress()), reasons], [held(exported), ['new', 'load']]);
    });
  }

  it('says that other text is not a progress file', () =>
    assert.rejects(origin().open().importProgress('hello'), /This is not a progress file/));

  it('rejects, and stores nothing under either key, if the storage key changes meanwhile', async () => {
    const site = origin();
    const widget = site.open({}, undefined, { storageKey: 'ann' });
    const importing = widget.importProgress(exported);
    widget.use({ storageKey: 'bob' });
    widget.use({ storageKey: 'ann' });
    await assert.rejects(importing, /storage key has changed/);
    assert.deepEqual([site.items.size, entriesIn(widget.save().exportProgress()).size], [0, 0]);
  });

  it('goes on if only the rules change meanwhile', async () => {
    const widget = origin().open({ size: 3 });
    const importing = widget.importProgress(ofToday);
    widget.setRules({});
    await importing;
    assert.equal(widget.state.moves, 3);
  });

  it('changes nothing the second time', async () => {
    const site = origin();
    const { importProgress } = site.open().play(9);
    await importProgress(exported);
    const before = new Map(site.items);
    await importProgress(exported);
    assert.deepEqual(site.items, before);
  });

  it('works without storage', async () => {
    const site = origin();
    const widget = site.open();
    widget.setSaving(false);
    await widget.importProgress(exported);
    assert.deepEqual([held(widget.exportProgress()), site.items.size], [held(exported), 0]);
  });

  it('takes the longer version of a game, or a later undo of it', async () => {
    const [phone, desk] = [origin().open().play(10), origin().open()];
    await send(phone, desk);
    await send(desk.play(5), phone);
    assert.deepEqual([phone.state.moves, phone.state.origin], [15, 'own']);
    phone.session.undo();
    await send(phone, desk);
    assert.deepEqual([desk.state.moves, desk.keptGames], [14, []]);
  });

  it('keeps both versions of a game that went different ways', async () => {
    const [phone, desk] = [origin().open({ seed: 'a' }).play(3), origin().open({ seed: 'a' })];
    await send(phone, desk);
    assert.ok(phone.move('left') && desk.move('right'));
    await send(phone, desk);
    assert.deepEqual([desk.state.moves, desk.keptGames.map(({ moves }) => moves)], [4, [4]]);
  });
});

describe('a file that brings more than fits', () => {
  const ROOMY = { size: 8, target: 'none' };

  it('tells how many games were deleted, and the one on the board is not among them', async () => {
    const here = leave(origin().open(ROOMY), [21, 22, 23, 24]).play(2);
    const there = origin();
    there.now += 1000;
    const { evicted } = await send(leave(there.open(ROOMY), [11, 12, 13, 14, 15, 16, 17, 18]).play(5), here);
    assert.deepEqual(
      [evicted, here.state.moves, keptMoves(here)],
      [2, 5, [2, 18, 17, 16, 15, 14, 13, 24, 23, 22, 21]],
    );
  });

  it('counts the games of whole saves too, and none where all fits', async () => {
    const there = origin().open();
    there.setSaving(false);
    const evicted = [];
    for (let post = 1; post <= 118; post++) {
      there.setRules({ seed: `${post}` });
      there.play(2);
      if (post === 50 || post === 118) evicted.push((await send(there, origin().open())).evicted);
    }
    assert.deepEqual(evicted, [0, 68]);
  });

  it('takes no game away here that only lacked room there', async () => {
    const [here, there] = [origin().open(ROOMY).play(4), origin().open(ROOMY)];
    here.session.undo();
    await send(here, there);
    await send(leave(there, [0, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]), here);
    assert.ok(!keptMoves(there).includes(3));
    assert.ok(here.progress.games.some(({ model }) => model.moves === 3));
  });
});

describe('a best score that was cleared', () => {
  const ROOMY = { size: 8, target: 'none', seed: 'best' };
  const DAY = 24 * 3600_000;

  /** The phone sets a high best; the desk then clears its own, and sets a low one. */
  function devices(deskIsAhead) {
    const [phoneSite, deskSite] = [origin(), origin()];
    const phone = phoneSite.open(ROOMY).play(200).save();
    deskSite.now = phoneSite.now + deskIsAhead;
    const desk = deskSite.open(ROOMY);
    desk.session.clearBest();
    return { phone, desk: desk.play(10).save(), phoneSite, high: phone.state.best, low: desk.state.best };
  }

  for (const [when, deskIsAhead] of [
    ['since', 1000],
    ['where the clock is a day fast', DAY],
  ]) {
    it(`on another device ${when} lowers none here`, async () => {
      const { phone, desk, phoneSite, high } = devices(deskIsAhead);
      await send(desk, phone);
      assert.deepEqual([phone.state.best, phoneSite.open(ROOMY).state.best], [high, high]);
    });
  }

  it('lowers none under other rules than those on the board', async () => {
    const { desk, phoneSite, high } = devices(1000);
    await send(desk, phoneSite.open({ size: 3 }));
    assert.equal(phoneSite.open(ROOMY).state.best, high);
  });

  it('here keeps out what was set before, however often the two sync', async () => {
    const { phone, desk, high, low } = devices(1000);
    for (let round = 0; round < 3; round++) await send(desk, phone).then(() => send(phone, desk));
    assert.deepEqual([phone.state.best, desk.state.best], [high, low]);
  });

  it('here is said to stay cleared', async () => {
    const { phone, desk } = devices(1000);
    assert.deepEqual(
      [(await send(phone, desk)).staysCleared, (await send(desk, phone)).staysCleared],
      [true, false],
    );
  });

  it('here lets in what was set elsewhere afterwards', async () => {
    const { phone, desk, phoneSite } = devices(1000);
    phoneSite.now += 2000;
    await send(phone.play(30), desk);
    assert.equal(desk.state.best, phone.state.best);
  });
});

describe("the original game's save", () => {
  const { text, skip } = outsideCases('original-saves.json');

  const migrateInto = ({ store }, warn) => migrateOriginal(store, 'key', warn);

  function migrate(entries) {
    const site = origin(entries);
    migrateInto(site.open(), (problem) => site.warnings.push(problem.message));
    return site;
  }

  it("opens as the original showed it, as the player's own game", { skip }, async () => {
    for (const { text: gameState, board, score, won, keepPlaying } of JSON.parse(text)) {
      const site = migrate({ gameState, bestScore: '30000' });
      const { state, snapshot } = site.open().session;
      assert.deepEqual(
        [state.board, state.score, state.status, state.best, state.origin, state.assists, snapshot.assisted],
        [board, score, won && !keepPlaying ? 'won' : 'playing', 30000, 'own', ['edit'], false],
      );
      assert.deepEqual([site.items.get('gameState'), site.items.get('bestScore')], [gameState, '30000']);
    }
  });

  it('goes on to set records, and counts in the statistics', async () => {
    const widget = migrate({ gameState: items.gameState }).open().play(5000);
    assert.deepEqual([widget.state.best, widget.session.stats.played], [widget.state.score, 1]);
  });

  it('leaves the mark of version 1', async () => {
    const key = 'game-2048:migrated:key';
    assert.deepEqual([migrate({ bestScore: '8' }).items.get(key), items[key]], ['1', '1']);
  });

  it('is kept behind a game that was played here', async () => {
    const widget = origin({ gameState: items.gameState }).open().play(4);
    migrateInto(widget, assert.fail);
    assert.deepEqual([widget.state.moves, widget.keptGames[0].score], [4, 132]);
  });

  it('still gives its best score if the game is damaged', async () => {
    const site = migrate({ gameState: '{"grid":', bestScore: '512' });
    assert.deepEqual([site.open().state.best, site.warnings.length], [512, 1]);
  });
});
