// The simple model: a list of facts, each of which a tab or a device either knows or doesn't.
import assert from 'node:assert/strict';

/** The player's two latest games and ten more, and five copies beside the one on the board. */
const ROOM = { own: 12, copies: 5 };

const isOwn = ({ imported, model }) => !imported && !model.assists.includes('autoplay');

/** A random seed names a game on any device. Daily games and puzzles share theirs. */
export const versionOf = (game) => {
  const { rules, log } = game.model;
  return {
    name: `${/^(\d{4}-\d\d-\d\d|\d\d?)$/.test(rules.seed) ? game.id : rules.seed} ${game.imported ? 'import' : 'own'}`,
    log: log.join(''),
    isOwn: isOwn(game),
  };
};

export const isUnfinished = ({ model }) => model.moves > 0 && model.status !== 'over';

export const goesThrough = (later, earlier) =>
  later.name === earlier.name && later.log.startsWith(earlier.log) && later.isOwn >= earlier.isOwn;

export const holds = (games, version) => games.some((game) => goesThrough(versionOf(game), version));

/** All that has happened under one storage key and rule set, anywhere. */
export class Ledger {
  #isPuzzle;
  #played = new Set();
  #finished = new Set();
  #mostStars = 0;
  #undone = [];
  /** Finished, or dropped by a rule that allows it. */
  #ended = [];
  #counted = new Set();
  #clearings = new Map();
  #highest = 0;
  #wasCrowded = { own: false, copies: false };

  constructor({ isPuzzle }) {
    this.#isPuzzle = isPuzzle;
  }

  /** The facts that a game adds, as it now stands, to those that its tab knows. */
  factsOf(game, { known, moved, device, stars }) {
    const version = versionOf(game);
    const { score, won, status } = game.model;
    // A retry in which nobody has moved is not kept.
    const facts = isUnfinished(game) && game.takenAt === undefined ? [{ version }] : [];
    this.#played.add(version.name);
    if (status === 'over') this.#ended.push(version);
    if (!moved || !version.isOwn) return facts;
    this.#mostStars = Math.max(this.#mostStars, stars);
    if (this.#isPuzzle) return stars ? [...facts, { stars }] : facts;
    if (status === 'over') {
      this.#finished.add(`${game.id} ${score}`);
      facts.push({ finished: game.id, finalScore: score });
    }

    this.#highest = Math.max(this.#highest, score);
    facts.push({ score, device, afterClearings: known.filter((fact) => fact.clearedOn === device).length });
    if (won || status === 'over') {
      this.#counted.add(version.name);
      facts.push({ counted: version.name });
    }
    return facts;
  }

  undo(version) {
    this.#undone.push(version);
  }

  excuse(version) {
    this.#ended.push(version);
  }

  clear(device) {
    this.#clearings.set(device, (this.#clearings.get(device) ?? 0) + 1);
    return { clearedOn: device };
  }

  /** Only a device's own clearings keep a score out. */
  stands(fact, device) {
    const clearings = this.#clearings.get(device);
    return !fact.score || !clearings || (fact.device === device && fact.afterClearings === clearings);
  }

  /** A game may be deleted only once there have been enough of its own kind. */
  noteRoom(games) {
    const own = games.filter((game, index) => isOwn(game) && (index === 0 || isUnfinished(game))).length;
    const copies = games.slice(1).filter((game) => !isOwn(game)).length;
    assert.ok(own <= ROOM.own && copies <= ROOM.copies, 'too many games are kept');
    this.#wasCrowded.own ||= games.filter(isOwn).length >= ROOM.own;
    this.#wasCrowded.copies ||= copies === ROOM.copies;
  }

  /** Holds a tab's progress against the facts that it must know, and against all that ever happened. */
  check({ games, records, results, finished }, known, device) {
    this.noteRoom(games);
    const versions = games.map(versionOf);
    for (const { version } of known) {
      if (!version || versions.some((other) => goesThrough(other, version))) continue;
      assert.ok(this.#mayBeGone(version), `a game is lost: ${version.name} ${version.log}`);
    }

    for (const game of games.filter(isUnfinished))
      assert.ok(this.#played.has(versionOf(game).name), 'a game is from another key or rule set');
    this.#checkFinished(
      finished,
      known.filter((fact) => fact.finished),
    );
    const standing = known.filter((fact) => fact.score && this.stands(fact, device));
    assert.ok(records.score >= Math.max(0, ...standing.map(({ score }) => score)), 'a record fell');
    assert.ok(records.score <= this.#highest, 'a record was not set by the player');

    const counted = new Set(known.flatMap((fact) => fact.counted ?? []));
    assert.ok(results.size >= counted.size, 'a result is lost');
    assert.ok(results.size <= this.#counted.size, 'a game is counted twice, or should not count');
  }

  checkStars(stars, known) {
    assert.ok(stars >= Math.max(0, ...known.map((fact) => fact.stars ?? 0)), 'a star is lost');
    assert.ok(stars <= this.#mostStars, 'a star was not earned under this key');
  }

  checkOneAttempt({ results }) {
    const dates = [...results.values()].map(({ date }) => date);
    assert.equal(new Set(dates).size, dates.length, 'a one-attempt date is counted twice');
  }

  hasEnded(version) {
    return this.#ended.some((other) => goesThrough(other, version));
  }

  #checkFinished(finished, facts) {
    assert.ok(finished.length <= 15 && new Set(finished.map(({ id }) => id)).size === finished.length);
    for (const { id, score } of finished)
      assert.ok(this.#finished.has(`${id} ${score}`), 'a finished game is a copy, or from elsewhere');
    for (const { finished: id, finalScore } of facts) {
      const asGood = finished.filter(({ score }) => score >= finalScore);
      assert.ok(
        asGood.length >= 10 || asGood.some((game) => game.id === id),
        'one of the ten best games is lost',
      );
    }
  }

  #mayBeGone(version) {
    return (
      this.#wasCrowded[version.isOwn ? 'own' : 'copies'] ||
      this.#undone.some(({ name, log }) => name === version.name && log === version.log) ||
      this.hasEnded(version)
    );
  }
}
