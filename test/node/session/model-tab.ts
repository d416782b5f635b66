// One tab of the model's world. Every action is done to the real store, and noted in the ledgers.
import assert from 'node:assert/strict';
import { GameModel } from '../../../src/engine/model.js';
import { rewind } from '../../../src/engine/rewind.js';
import { resolveRules } from '../../../src/engine/resolve-rules.js';
import { solve } from '../../../src/puzzles/index.js';
import { DIRECTIONS } from '../../support/games.js';
import { entriesIn, modeOf, progressIn } from '../../support/widgets.js';
import { holds, isUnfinished, versionOf } from './model-ledger.js';

/** Small boards, so that games are won and lost within a run. The fourth has one attempt for each date. */
const RULE_SETS = [
  { size: 3, target: 16, afterWin: 'ask' },
  { size: 2, target: 16, afterWin: 'continue' },
  { size: 3, target: 8, afterWin: 'stop', seed: 'daily' },
  { size: 4, maxMoves: 8, maxUndos: 30, seed: 'daily' },
  { level: 4 },
  { level: 9 },
];
export const ONE_ATTEMPT = 3;
const KEYS = ['ann', 'bob'];
/** Each storage key with each rule set. A tab is at one of them. */
export const PLACES = KEYS.flatMap((storageKey) =>
  RULE_SETS.map((rules, index) => ({
    storageKey,
    rules,
    oneAttempt: index === ONE_ATTEMPT,
    mode: modeOf(rules),
  })),
);
const ZONES = ['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago'];
const HOUR = 3600_000;

export const noFacts = () => PLACES.map(() => []);
export const join = (a, b) => a.map((facts, index) => [...new Set([...facts, ...b[index]])]);

export class Tab {
  place = 0;
  known = noFacts();

  constructor(world, device) {
    this.world = world;
    this.device = device;
    this.load();
  }

  act(action, choice) {
    return this[action](choice);
  }

  get setup() {
    return PLACES[this.place];
  }

  get session() {
    return this.widget.session;
  }

  get game() {
    return this.session.current;
  }

  get ledger() {
    return this.world.ledgers[this.place];
  }

  move(choice, source = 'api') {
    for (let turn = 0; turn <= choice % 7; turn++) {
      this.session.keepPlaying();
      const direction = DIRECTIONS[(choice + turn) % 4];
      this.checkMayMove();
      if (this.session.move(direction, source)) this.note(true);
    }
  }

  playOn(choice) {
    for (let times = 0; times < 3; times++) this.move(7 * (choice + times) + 5);
  }

  autoplay(choice) {
    this.withCopy(() => this.move(choice, 'autoplay'));
  }

  undo() {
    this.session.sync();
    const version = versionOf(this.game);
    if (!this.session.undo()) return;
    this.ledger.undo(version);
    this.note(false);
  }

  newGame() {
    if (this.setup.oneAttempt) return;
    this.session.sync();
    // Start again deletes a puzzle's game.
    if (this.setup.rules.level) this.ledger.excuse(versionOf(this.game));
    this.displace(() => this.session.newGame());
  }

  solve() {
    this.session.sync();
    if (!this.session.state.puzzle) return;
    for (const direction of solve(this.session.state.board) ?? [])
      if (this.widget.move(direction)) this.note(true);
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
    const kept = this.widget.keptGames;
    if (kept.length) this.displace(() => this.widget.resume(kept[choice % kept.length]));
  }

  goBack() {
    this.session.sync();
    const { resumeTarget } = this.session.snapshot;
    this.displace(() => this.session.goBack());
    if (resumeTarget?.isOwn) assert.ok(versionOf(this.game).isOwn, '"Back to your game" led to a copy');
  }

  importGame(choice) {
    const model = new GameModel(resolveRules({ size: 3, seed: `guest ${choice}` }));
    for (let turn = 0; turn < choice % 5; turn++) model.move(turn % 4);
    this.withCopy(() => this.displace(() => this.session.import(model)));
  }

  /** A retry or a take-over, in which the player moves on three times in four. */
  retry(choice) {
    this.withCopy(() => {
      const copy = rewind(this.session.game, choice % (this.session.game.moves + 1));
      copy.assist('takeover');
      this.session.import(copy, 'takeover');
      this.note(false);
      if (choice % 4) this.move(choice % 3);
    });
  }

  retryAgainAndAgain(choice) {
    for (let times = 0; times < 6; times++) this.retry(choice + 5 * times);
  }

  changeRules(choice) {
    this.goTo(this.place - (this.place % RULE_SETS.length) + (choice % RULE_SETS.length));
  }

  changeKey() {
    this.goTo((this.place + RULE_SETS.length) % PLACES.length);
  }

  changeConsent() {
    this.saves = !this.saves;
    // What is stored for other keys and rule sets is out of sight until saving is on again.
    if (!this.saves) this.known = this.known.map((facts, index) => (index === this.place ? facts : []));
    this.widget.setSaving(this.saves);
  }

  save() {
    this.widget.save();
    if (this.saves && !this.device.site.full) this.device.known = join(this.device.known, this.known);
  }

  sync() {
    this.session.sync();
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
    this.session.clearBest();
    assert.equal(this.session.state.best, 0);
    this.known[this.place].push(this.ledger.clear(this.device));
  }

  exportProgress() {
    const { ledgers, exports } = this.world;
    const { storageKey } = this.setup;
    const known = this.known.map((facts, index) =>
      facts.filter(
        (fact) =>
          PLACES[index].storageKey === storageKey &&
          !fact.clearedOn &&
          ledgers[index].stands(fact, this.device),
      ),
    );
    exports.unshift({ storageKey, text: this.widget.exportProgress(), known });
  }

  /** `meanwhile` happens while the import is in flight. */
  async importProgress(choice, meanwhile = () => undefined) {
    const { storageKey } = this.setup;
    const exports = this.world.exports.filter((file) => file.storageKey === storageKey);
    if (!exports.length) return;
    const { text, known } = exports[choice % exports.length];
    this.session.sync();
    const before = entriesIn(this.widget.exportProgress());
    const all = () => [this.session.state, this.session.stats, this.widget.exportProgress()];
    const importing = this.widget.importProgress(text);
    meanwhile();
    if (this.setup.storageKey !== storageKey) return assert.rejects(importing, /storage key has changed/);
    await importing;
    const once = all();
    const after = entriesIn(once[2]);
    for (const [id, { records }] of before) {
      const { score = 0, tile = 0 } = after.get(id)?.records ?? {};
      assert.ok(score >= records.score && tile >= records.tile, 'an import lowered a record');
    }
    await this.widget.importProgress(text);
    assert.deepEqual(all(), once, 'importing the same text again changed something');
    this.known = join(this.known, known);
  }

  async fetchProgress(choice, meanwhile?) {
    this.world.tabs[choice % this.world.tabs.length].exportProgress();
    await this.importProgress(0, meanwhile);
  }

  interruptImport(choice) {
    return this.fetchProgress(choice, () => this[['changeKey', 'changeRules', 'move'][choice % 3]](choice));
  }

  fillOrFreeStorage() {
    this.device.site.full = !this.device.site.full;
  }

  jumpClock(choice) {
    this.device.site.now += [-30, -1, 1, 30][choice % 4] * HOUR;
    this.session.followDate();
  }

  travel(choice) {
    this.device.timeZone = ZONES[choice % ZONES.length];
    this.widget.use({ timeZone: this.device.timeZone });
  }

  check() {
    const all = entriesIn(this.widget.exportProgress());
    PLACES.forEach(({ storageKey, rules, oneAttempt, mode }, index) => {
      if (storageKey !== this.setup.storageKey) return;
      const [ledger, known, progress] = [this.world.ledgers[index], this.known[index], progressIn(all, mode)];
      ledger.check(progress, known, this.device);
      if (oneAttempt) ledger.checkOneAttempt(progress);
      if (rules.level) ledger.checkStars(mode.resultIn(progress).stars, known);
    });
    assert.deepEqual(this.device.site.warnings, []);
  }

  goTo(place) {
    const old = this.session;
    this.place = place;
    this.widget.use(this.setup);
    if (old === this.session) return;
    const { state } = this.session;
    assert.ok(old.signal.aborted && !DIRECTIONS.some((direction) => old.move(direction, 'api')));
    assert.deepEqual(this.session.state, state, 'an old session has changed the new one');
  }

  /** On a date that has counted, only the game that counted can move, after an undo. */
  checkMayMove() {
    if (!this.setup.oneAttempt || !this.session.canMove) return;
    const { game } = this;
    const isSpent = [...this.widget.progress.results.values()].some(
      ({ date }) => date === game.model.rules.seed,
    );
    assert.ok(!isSpent || !versionOf(game).isOwn || game.counted, 'a spent date gave another attempt');
  }

  load() {
    const { site, timeZone, known } = this.device;
    this.widget = site.open(this.setup.rules, undefined, { ...this.setup, timeZone });
    this.saves = true;
    this.known = join(known, noFacts());
  }

  note(moved) {
    const known = this.known[this.place];
    known.push(
      ...this.ledger.factsOf(this.game, {
        known,
        moved,
        device: this.device,
        stars: this.session.state.puzzle?.stars ?? 0,
      }),
    );
  }

  /** However full the list is, the game that was just displaced stays, unless it is a retry that was never tried. */
  displace(action) {
    this.session.sync();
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
    this.session.sync();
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
