// One tab of the model's world. Every action is done to the real store, and noted in the ledgers.
import assert from 'node:assert/strict';
import { GameModel } from '../../../src/engine/model.js';
import { rewind } from '../../../src/engine/rewind.js';
import { resolveRules, toRuleSet } from '../../../src/engine/rules.js';
import { NO_PROGRESS } from '../../../src/progress/progress.js';
import { ruleSetName } from '../../../src/storage/address.js';
import { DIRECTIONS } from '../../support/games.js';
import { savesIn } from '../../support/widgets.js';
import { holds, isUnfinished, versionOf } from './model-ledger.js';

/** Small boards, so that games are won and lost within a run. The last has one attempt for each date. */
export const RULE_SETS = [
  { size: 3, target: 16, afterWin: 'ask' },
  { size: 2, target: 16, afterWin: 'continue' },
  { size: 3, target: 8, afterWin: 'stop', seed: 'daily' },
  { size: 4, maxMoves: 8, maxUndos: 30, seed: 'daily' },
];
export const ONE_ATTEMPT = 3;
export const NAMES = RULE_SETS.map((rules) => ruleSetName('key', toRuleSet(rules)));
const ZONES = ['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago'];
const HOUR = 3600_000;

export const noFacts = () => RULE_SETS.map(() => []);
export const join = (a, b) => a.map((facts, index) => [...new Set([...facts, ...b[index]])]);

export class Tab {
  rules = 0;
  known = noFacts();

  constructor(world, device) {
    this.world = world;
    this.device = device;
    this.load();
  }

  act(action, choice) {
    return this[action](choice);
  }

  get game() {
    return this.widget.progress.games[0] ?? { model: this.store.game };
  }

  get ledger() {
    return this.world.ledgers[this.rules];
  }

  move(choice, source = 'api') {
    for (let turn = 0; turn <= choice % 7; turn++) {
      this.store.keepPlaying();
      const direction = DIRECTIONS[(choice + turn) % 4];
      this.checkMayMove();
      if (this.store.move(direction, source)) this.note(true);
    }
  }

  playOn(choice) {
    for (let times = 0; times < 3; times++) this.move(7 * (choice + times) + 5);
  }

  autoplay(choice) {
    this.withCopy(() => this.move(choice, 'autoplay'));
  }

  undo() {
    this.store.sync(false);
    const version = versionOf(this.game);
    if (!this.store.undo()) return;
    this.ledger.undo(version);
    this.note(false);
  }

  newGame() {
    if (this.rules !== ONE_ATTEMPT) this.displace(() => this.store.newGame());
  }

  /** Fills the room for the player's own games, or nearly. */
  leaveManyGames(choice) {
    for (let game = 0; game < 6 + (choice % 6); game++) {
      this.move(1 + 7 * game + (game % 2));
      if (game % 3 === choice % 3) this.undo();
      this.newGame();
    }
  }

  resume(choice) {
    const kept = this.store.keptGames;
    if (kept.length) this.displace(() => this.store.resume(kept[choice % kept.length]));
  }

  goBack() {
    this.store.sync();
    const { wayBack } = this.store.snapshot;
    this.displace(() => this.store.goBack());
    if (wayBack?.isOwn) assert.ok(versionOf(this.game).isOwn, '"Back to your game" led to a copy');
  }

  importGame(choice) {
    const model = new GameModel(resolveRules({ size: 3, seed: `guest ${choice}` }));
    for (let turn = 0; turn < choice % 5; turn++) model.move(turn % 4);
    this.withCopy(() => this.displace(() => this.store.import(model)));
  }

  /** A retry or a take-over, in which the player moves on three times in four. */
  retry(choice) {
    this.withCopy(() => {
      const copy = rewind(this.store.game, choice % (this.store.game.moves + 1));
      copy.assist('takeover');
      this.store.import(copy, 'takeover');
      if (choice % 4) this.move(choice % 3);
    });
  }

  retryAgainAndAgain(choice) {
    for (let times = 0; times < 6; times++) this.retry(choice + 5 * times);
  }

  changeRules(choice) {
    this.rules = choice % RULE_SETS.length;
    this.widget.use({ ruleSet: toRuleSet(RULE_SETS[this.rules]), oneAttempt: this.rules === ONE_ATTEMPT });
  }

  changeConsent() {
    this.saves = !this.saves;
    // What is stored for other rule sets is out of sight until saving is on again.
    if (!this.saves) this.known = this.known.map((facts, index) => (index === this.rules ? facts : []));
    this.widget.setSaving(this.saves);
  }

  save() {
    this.store.save();
    if (this.saves && !this.device.site.full) this.device.known = join(this.device.known, this.known);
  }

  sync() {
    this.store.sync();
  }

  reload() {
    this.save();
    this.load();
  }

  /** Leaves every copy of the game elsewhere further behind than its stints reach. */
  comeBackOften(choice) {
    for (let times = 0; times < 17; times++) {
      this.reload();
      if (times % 2) this.move(7 * (choice + times));
      else this.undo();
    }
  }

  clearBest() {
    this.store.clearBest();
    assert.equal(this.store.state.best, 0);
    this.known[this.rules].push(this.ledger.clear(this.device));
  }

  exportProgress() {
    const { ledgers, exports } = this.world;
    const known = this.known.map((facts, index) =>
      facts.filter((fact) => !fact.clearedOn && ledgers[index].stands(fact, this.device)),
    );
    exports.unshift({ text: this.store.exportProgress(), known });
  }

  async importProgress(choice) {
    const { exports } = this.world;
    if (!exports.length) return;
    const { text, known } = exports[choice % exports.length];
    this.store.sync();
    const before = savesIn(this.store.exportProgress());
    const all = () => [this.store.state, this.store.stats, this.store.exportProgress()];
    await this.widget.importProgress(text);
    const once = all();
    const after = savesIn(once[2]);
    for (const [name, { records }] of before) {
      const { score, tile } = (after.get(name) ?? NO_PROGRESS).records;
      assert.ok(score >= records.score && tile >= records.tile, 'an import lowered a record');
    }
    await this.widget.importProgress(text);
    assert.deepEqual(all(), once, 'importing the same text again changed something');
    this.known = join(this.known, known);
  }

  async fetchProgress(choice) {
    this.world.tabs[choice % this.world.tabs.length].exportProgress();
    await this.importProgress(0);
  }

  fillOrFreeStorage() {
    this.device.site.full = !this.device.site.full;
  }

  jumpClock(choice) {
    this.device.site.now += [-30, -1, 1, 30][choice % 4] * HOUR;
    this.store.followDate();
  }

  travel(choice) {
    this.device.timeZone = ZONES[choice % ZONES.length];
    this.widget.use({ timeZone: this.device.timeZone });
  }

  check() {
    const all = savesIn(this.store.exportProgress());
    const progress = NAMES.map((name) => all.get(name) ?? NO_PROGRESS);
    this.world.ledgers.forEach((ledger, index) =>
      ledger.check(progress[index], this.known[index], this.device),
    );
    this.world.ledgers[ONE_ATTEMPT].checkOneAttempt(progress[ONE_ATTEMPT]);
    assert.deepEqual(this.device.site.warnings, []);
  }

  /** On a date that has counted, only the game that counted can move, after an undo. */
  checkMayMove() {
    if (this.rules !== ONE_ATTEMPT || !this.store.canMove) return;
    const { game } = this;
    const isSpent = [...this.widget.progress.results.values()].some(
      ({ date }) => date === game.model.rules.seed,
    );
    assert.ok(!isSpent || !versionOf(game).isOwn || game.counted, 'a spent date gave another attempt');
  }

  load() {
    const { site, timeZone, known } = this.device;
    this.widget = site.open(RULE_SETS[this.rules], undefined, {
      timeZone,
      oneAttempt: this.rules === ONE_ATTEMPT,
    });
    this.store = this.widget.store;
    this.saves = true;
    this.known = join(known, noFacts());
  }

  note(moved) {
    const known = this.known[this.rules];
    known.push(...this.ledger.factsOf(this.game, { known, moved, device: this.device }));
  }

  /** However full the list is, the game that was just displaced stays, unless it is a retry that was never tried. */
  displace(action) {
    this.store.sync();
    const before = this.game;
    this.ledger.noteRoom(this.widget.progress.games);
    action();
    this.note(false);
    const { games } = this.widget.progress;
    this.ledger.noteRoom(games);
    const mayGo =
      !isUnfinished(before) || before.takenAt !== undefined || this.ledger.hasEnded(versionOf(before));
    assert.ok(mayGo || holds(games, versionOf(before)), 'the displaced game is lost');
  }

  /** However full the list is, a copy costs the player none of their own games. */
  withCopy(action) {
    this.store.sync();
    const own = this.widget.progress.games
      .filter(isUnfinished)
      .map(versionOf)
      .filter(({ isOwn }) => isOwn);
    action();
    const { games } = this.widget.progress;
    for (const version of own)
      assert.ok(holds(games, version), "a copy displaced one of the player's own games");
  }
}
