import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIRECTIONS } from '../../support/games.js';
import { origin } from '../../support/widgets.js';

const DAY = 24 * 3600_000;
const ROOMY = { size: 8, target: 'none' };

function fillWithSaves(site, count, moves) {
  for (let post = 0; post < count; post++)
    site
      .open({ seed: `post-${post}` })
      .play(moves)
      .save();
}

function saveDemo(site, seed, moves) {
  const { session, save } = site.open({ seed });
  for (let move = 0; move < moves; move++)
    DIRECTIONS.some((direction) => session.move(direction, 'autoplay'));
  save();
}

const lengthOf = (site, ...kinds) =>
  kinds.flatMap(site.keys).reduce((sum, key) => sum + key.length + site.items.get(key).length, 0);

describe('past 50 saves', () => {
  it('a long game outlasts many short ones', () => {
    const site = origin();
    site.open(ROOMY).play(100).save();
    fillWithSaves(site, 55, 1);
    assert.deepEqual([site.keys('current').length, site.open(ROOMY).state.moves], [50, 100]);
  });

  it("the player's game outlasts longer demos", () => {
    const site = origin();
    site.open().play(2).save();
    for (let demo = 0; demo < 55; demo++) saveDemo(site, `demo-${demo}`, 10);
    assert.deepEqual([site.keys('current').length, site.open().state.moves], [50, 2]);
  });

  it('a finished game is deleted first, then one with no move by the player, then the shortest', () => {
    const site = origin();
    site.open({ seed: 'short' }).play(1).save();
    saveDemo(site, 'demo', 20);
    site.open({ seed: 'finished', size: 2 }).play(500).save();
    fillWithSaves(site, 47, 3);
    const left = ['a', 'b', 'c'].map((seed) => {
      site.open({ seed }).play(3).save();
      return ['short', 'demo', 'finished'].filter((name) => site.keys('current').join().includes(name));
    });
    assert.deepEqual(left, [['short', 'demo'], ['short'], []]);
  });

  it("no demo pushes out a save with a game of the player's", () => {
    const site = origin();
    fillWithSaves(site, 50, 1);
    for (let demo = 0; demo < 3; demo++) saveDemo(site, `demo-${demo}`, 10);
    assert.deepEqual(
      [site.keys('current').filter((key) => key.includes('post')).length, site.keys('current').length],
      [50, 51],
    );
  });

  it('a game on screen stays, however short', () => {
    const site = origin();
    const page = new Set();
    site.open({ seed: 'shown' }, page).play(1).save();
    fillWithSaves(site, 49, 3);
    site.open({ seed: 'last' }, page).play(3).save();
    assert.deepEqual([site.keys('current').length, site.open({ seed: 'shown' }).state.moves], [50, 1]);
  });

  it('a new save stays although the clock was set back', () => {
    const site = origin();
    fillWithSaves(site, 50, 3);
    site.now -= DAY;
    site.open().play(1).save();
    assert.equal(site.open().state.moves, 1);
  });
});

describe('a clock that was set back', () => {
  it('leaves the game that was chosen last on the board', () => {
    const site = origin();
    const widget = site.open().play(20).save();
    site.now -= DAY;
    widget.session.newGame();
    widget.play(2).save();
    assert.deepEqual(site.open().state, widget.state);
  });
});

describe('a write that failed', () => {
  it('is tried again with the best score, after New game', () => {
    const site = origin();
    const widget = site.open(ROOMY).play(5).save();
    site.full = true;
    const { score } = widget.play(100).save().state;
    widget.session.newGame();
    widget.save();
    site.full = false;
    widget.play(1).save();
    const { state, snapshot } = site.open(ROOMY).session;
    assert.deepEqual([state.best, snapshot.resumeTarget.moves], [score, 105]);
  });

  it('is tried again on leaving, without another move', () => {
    const site = origin();
    site.full = true;
    const widget = site.open(ROOMY).play(200).save();
    site.full = false;
    widget.detach();
    assert.equal(site.open(ROOMY).state.moves, 200);
  });

  it('is tried again after a change of rules', () => {
    const site = origin();
    site.full = true;
    const widget = site.open(ROOMY).play(20).save();
    widget.setRules({});
    site.full = false;
    widget.save();
    assert.equal(site.open(ROOMY).state.moves, 20);
  });
});

describe('the room for records', () => {
  it('is limited: new rule sets keep theirs in memory, and stored ones stay and rise', () => {
    const site = origin();
    const widget = site.open({ seed: 'first' }).play(10).save();
    const [key] = site.keys('records');
    for (let post = 0; post < 7000; post++)
      site.items.set(key.replace('first', `post-${post}`), site.items.get(key));
    const before = lengthOf(site, 'records', 'results');

    const late = site.open({ seed: 'late' }).play(20).save();
    const { score } = late.state;
    late.setRules({});
    late.setRules({ seed: 'late' });
    assert.deepEqual([late.state.best, late.session.snapshot.saveFailing], [score, false]);
    assert.equal(lengthOf(site, 'records', 'results'), before);
    assert.equal(site.open({ seed: 'late' }).state.moves, 20);

    widget.play(20).save();
    assert.equal(site.open({ seed: 'first' }).state.best, widget.state.score);
  });
});
