import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIRECTIONS } from '../../support/games.js';
import { keptMoves, origin } from '../../support/widgets.js';

const HOUR = 3600_000;
const DAY = 24 * HOUR;
const DAILY = { size: 5, seed: 'daily', maxMoves: 100, maxUndos: 3 };

const visit = (site, more = {}) => site.open(DAILY, undefined, { oneAttempt: true, ...more });
const finish = (site, more?) => visit(site, more).play(100).save();
const send = (from, to) => to.importProgress(from.exportProgress());
const shown = ({ state }) => `${state.rules.seed} ${state.status} ${state.moves}`;

function goAnotherWay(widget) {
  const last = DIRECTIONS[widget.session.game.log.at(-1)];
  widget.session.undo();
  assert.ok(DIRECTIONS.some((direction) => direction !== last && widget.move(direction)));
  return widget;
}

function withoutConsent(site) {
  return visit(site, { storage: undefined, page: undefined });
}

describe('a date with one attempt', () => {
  const [EAST, WEST] = [{ timeZone: 'Pacific/Kiritimati' }, { timeZone: 'UTC' }];

  it('gives no fresh game to a traveller who comes back to it', () => {
    const site = origin();
    finish(site, WEST);
    assert.equal(shown(visit(site, EAST).play(1).save()), '2030-01-02 playing 1');
    assert.equal(shown(visit(site, WEST)), '2030-01-01 over 100');
  });

  it('shows the latest finished game where its own is gone, and counts down to a date that is open', () => {
    const site = origin();
    finish(site, WEST);
    finish(site, EAST);
    const widget = visit(site, WEST);
    assert.equal(shown(widget), '2030-01-02 over 100');
    assert.equal(Math.round(widget.session.snapshot.daily.msToNext / HOUR), 36);
  });

  it('promises no next puzzle after a later date is finished there', () => {
    const site = origin();
    finish(site, WEST);
    visit(site, EAST).play(1).save();
    const widget = visit(site, WEST);
    widget.session.goBack();
    assert.equal(Math.round(widget.play(99).session.snapshot.daily.msToNext / HOUR), 36);
  });

  it('shows an ended board where no game is left at all', () => {
    const site = origin();
    finish(site);
    for (const key of ['current', 'games'].flatMap(site.keys)) site.items.delete(key);
    const widget = visit(site).play(1).save();
    assert.deepEqual([shown(widget), widget.session.stats.played], ['2030-01-01 over 0', 1]);
    site.now += DAY;
    widget.session.followDate();
    assert.equal(shown(widget), '2030-01-02 playing 0');
  });

  for (const moves of [0, 5]) {
    it(`shows the phone's finished game on a laptop that has made ${moves} moves of its own`, async () => {
      const [phone, laptop] = [origin(), origin()];
      finish(laptop);
      phone.now = laptop.now += DAY;
      const finished = finish(phone);
      laptop.now += HOUR;
      const widget = visit(laptop);
      for (let move = 0; move < moves; move++) widget.move(move % 2 ? 'left' : 'right');
      await send(finished, widget);
      assert.deepEqual(
        [shown(widget), widget.session.stats.played, keptMoves(widget)],
        ['2030-01-02 over 100', 2, []],
      );
    });
  }

  it('counts once, though two devices each finished it', async () => {
    const widget = finish(origin());
    const other = visit(origin());
    other.move('left');
    await send(other.play(100), widget);
    assert.equal(widget.session.stats.played, 1);
  });

  it('keeps its save among too many others', () => {
    const site = origin();
    for (let post = 0; post < 50; post++)
      site
        .open({ seed: `${post}` })
        .play(3)
        .save();
    finish(site);
    site.open({ seed: 'one more' }).play(1).save();
    assert.deepEqual([shown(visit(site)), site.keys('current').length], ['2030-01-01 over 100', 50]);
  });

  it('is not opened again by a move before a late consent', () => {
    const site = origin();
    finish(site);
    const widget = withoutConsent(site);
    assert.ok(widget.move('left'));
    widget.setSaving(true);
    assert.deepEqual(
      [shown(widget), keptMoves(widget), widget.session.snapshot.resumeTarget],
      ['2030-01-01 over 100', [], undefined],
    );
  });

  for (const [when, wait] of [
    ['that day', 0],
    ['some days later', 3 * DAY],
  ]) {
    it(`gives no older version back from a file that is opened ${when}`, async () => {
      const site = origin();
      const early = visit(site).play(20);
      const file = early.exportProgress();
      goAnotherWay(early).save();
      for (let reload = 0; reload < 17; reload++) visit(site).play(1).save();
      finish(site);
      site.now += wait;
      const widget = finish(site);
      await widget.importProgress(file);
      assert.deepEqual([widget.state.status, keptMoves(widget)], ['over', []]);
    });
  }

  it('gives no undo back with an older version that went another way', async () => {
    const site = origin();
    const file = visit(site).play(20).save().exportProgress();
    const widget = visit(site);
    goAnotherWay(widget).save();
    for (let reload = 0; reload < 17; reload++) visit(site).play(1).save();
    await widget.importProgress(file);
    widget.resume(widget.keptGames[0]);
    assert.deepEqual([widget.state.moves, widget.state.undosLeft], [20, 2]);
  });

  it('is offered back after a reload past midnight, and can be finished for its own date', () => {
    const site = origin();
    visit(site).play(60).save();
    site.now += 12 * HOUR;
    const widget = visit(site);
    assert.deepEqual(widget.session.snapshot.resumeTarget, {
      moves: 60,
      isOwn: true,
      isEssential: true,
      date: '2030-01-01',
    });
    assert.equal(widget.session.snapshot.otherDate, undefined);
    widget.session.goBack();
    assert.equal(widget.session.snapshot.otherDate, '2030-01-01');
    assert.deepEqual(
      [shown(widget.play(40)), widget.session.snapshot.daily],
      ['2030-01-01 over 100', { streak: 1, msToNext: 0 }],
    );
  });

  it('lets the game that counted go on after an undo, also in a later visit', () => {
    const site = origin();
    const widget = finish(site);
    widget.session.undo();
    widget.save();
    assert.equal(shown(visit(site)), '2030-01-01 playing 99');
  });

  it("does not bind the page's newGame()", () => {
    const site = origin();
    const widget = finish(site);
    widget.session.newGame();
    widget.play(3).save();
    assert.equal(shown(visit(site)), '2030-01-01 playing 3');
    assert.equal(finish(site).session.stats.played, 2);
  });
});
