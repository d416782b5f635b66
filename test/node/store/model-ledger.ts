// The simple model: a list of facts, each of which a tab or a device either knows or doesn't.
import assert from 'node:assert/strict';

const FULL_LIST = 6;

/** A random seed names a game on any device. Daily games share theirs. */
export const versionOf = ({ id, imported, model: { rules, log, assists } }) => ({
  name: `${/^\d{4}-\d\d-\d\d$/.test(rules.seed) ? id : rules.seed} ${imported ? 'import' : 'own'}`,
  log: log.join(''),
  setsRecords: !imported && !assists.includes('autoplay'),
});

export const isUnfinished = ({ model }) => model.moves > 0 && model.status !== 'over';

export const goesThrough = (later, earlier) =>
  later.name === earlier.name &&
  later.log.startsWith(earlier.log) &&
  later.setsRecords >= earlier.setsRecords;

/** All that has happened under one rule set, anywhere. */
export class Ledger {
  #undone = [];
  #finished = [];
  #counted = new Set();
  #clearings = 0;
  #highest = 0;
  #wasCrowded = false;

  /** The facts that a game adds, as it now stands, to those that its tab knows. */
  factsOf(game, { known, moved }) {
    const version = versionOf(game);
    const { score, won, status } = game.model;
    const facts = isUnfinished(game) ? [{ version }] : [];
    if (status === 'over') this.#finished.push(version);
    if (!moved || !version.setsRecords) return facts;

    this.#highest = Math.max(this.#highest, score);
    facts.push({ score, afterClearings: known.filter((fact) => fact.clearing).length });
    if (won || status === 'over') {
      this.#counted.add(version.name);
      facts.push({ counted: version.name });
    }
    return facts;
  }

  undo(version) {
    this.#undone.push(version);
  }

  clear() {
    return { clearing: ++this.#clearings };
  }

  /** Holds a tab's progress against the facts that it must know, and against all that ever happened. */
  check({ games, records, results }, known) {
    this.#wasCrowded ||= games.length >= FULL_LIST;
    assert.ok(games.length <= FULL_LIST, 'too many games are kept');
    const versions = games.map(versionOf);
    for (const { version } of known) {
      if (!version || versions.some((other) => goesThrough(other, version))) continue;
      assert.ok(this.#mayBeGone(version), `a game is lost: ${version.name} ${version.log}`);
    }

    const standing = known.filter((fact) => fact.afterClearings === this.#clearings);
    assert.ok(records.score >= Math.max(0, ...standing.map(({ score }) => score)), 'a record fell');
    assert.ok(records.score <= this.#highest, 'a record was not set by the player');

    const counted = new Set(known.flatMap((fact) => fact.counted ?? []));
    assert.ok(results.size >= counted.size, 'a result is lost');
    assert.ok(results.size <= this.#counted.size, 'a game is counted twice, or should not count');
  }

  #mayBeGone(version) {
    return (
      this.#wasCrowded ||
      this.#undone.some(({ name, log }) => name === version.name && log === version.log) ||
      this.#finished.some((other) => goesThrough(other, version))
    );
  }
}
