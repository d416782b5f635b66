import { toRuleSet } from '../../src/engine/rules.js';
import { takenOver } from '../../src/features/ui/take-over.js';
import { finish } from '../../src/engine/finish.js';
import { NO_PROGRESS } from '../../src/progress/progress.js';
import { makeLevel } from '../../src/puzzles/levels.js';
import { rulesOfPuzzle } from '../../src/puzzles/solve.js';
import { DailyGame } from '../../src/session/daily-game.js';
import { importProgress } from '../../src/session/import.js';
import { finishedGamesOf, keptGamesOf, resume } from '../../src/session/kept-games.js';
import { PuzzleMode } from '../../src/session/puzzle-mode.js';
import { Store } from '../../src/session/store.js';
import { WholeGame } from '../../src/session/whole-game.js';
import { clearStored } from '../../src/storage/clear.js';
import { readExport } from '../../src/storage/read-export.js';
import { SafeStorage } from '../../src/storage/safe-storage.js';
import { cycle, DIRECTIONS } from './games.js';

/** The progress in an export, by id. */
export const entriesIn = (exported) => new Map(finish(readExport(exported)));

/** The first widget's save and the totals of a mode, among the entries of an export. */
export function progressIn(entries, { saveName, totalsName }) {
  const { games, tombstones } = entries.get(`0:${saveName}`) ?? NO_PROGRESS;
  return { ...(entries.get(totalsName) ?? NO_PROGRESS), games, tombstones };
}

const LEVELS = { today: '2030-01-01', numberOf: Number, keyOf: (id) => id, resultsIn: (all) => all };
const levels = new Map();

/** `{ level }` stands for a puzzle. */
export function modeOf(
  { level, ...rules },
  now = Date.now,
  { timeZone = undefined, oneAttempt = false } = {},
) {
  if (!level)
    return new (rules.seed === 'daily' ? DailyGame : WholeGame)(toRuleSet(rules), now, timeZone, oneAttempt);
  if (!levels.has(level)) levels.set(level, finish(makeLevel(level)));
  const { position, par } = levels.get(level);
  return new PuzzleMode({ ...rulesOfPuzzle(position), seed: `${level}` }, par, LEVELS);
}

const lengthOf = (items) => [...items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);

/** One origin's localStorage and clock, with widgets that need no DOM. */
export function origin(entries = {}) {
  const items = new Map(Object.entries(entries));
  const methods = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      site.beforeWrite();
      const growth = text.length - (items.get(key)?.length ?? -key.length);
      if (site.full || (site.quota && growth > 0 && lengthOf(items) + growth > site.quota))
        throw new Error('quota');
      items.set(key, text);
    },
    removeItem(key) {
      site.beforeWrite();
      items.delete(key);
    },
  };
  const backend = new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });

  /** Widgets that share a `page` are in one document; by default each is a tab of its own. */
  function open(rules = {}, page = new Set(), moreSetup = {}) {
    const store = new Store(() => site.now++);
    const storage = new SafeStorage(
      () => backend,
      (error) => site.warnings.push(error.message),
    );
    const reasons = [];
    store.events.subscribe(({ type, detail }) => type === 'gamechange' && reasons.push(detail.reason));
    let setup = { storageKey: 'key', storage, page, ...moreSetup };
    /** Changes some of the setup, as a page's options do. */
    function use(changes) {
      setup = { ...setup, ...changes };
      store.use({ ...setup, mode: modeOf(setup.rules, store.now, setup) });
    }
    const widget = {
      store,
      reasons,
      use,
      setRules: (given) => use({ rules: given }),
      /** The opposite of `no-save`. */
      setSaving: (on) => use({ storage: on ? storage : undefined, page: on ? page : undefined }),
      clearProgress() {
        clearStored(storage, setup.storageKey);
        store.markCleared(setup.storageKey);
        use({});
      },
      detach: () => store.detach(),
      attach: () => use({}),
      importProgress: (text) => importProgress(store, text, store.keySignal),
      exportProgress: () => store.exportProgress(),
      move: (direction) => store.session.move(direction, 'api'),
      resume: (kept) => resume(store.session, kept),
      get session() {
        return store.session;
      },
      /** All that it holds under the rules in force, as its export tells. */
      get progress() {
        return progressIn(entriesIn(store.exportProgress()), store.session.mode);
      },
      get state() {
        return store.session.state;
      },
      get keptGames() {
        return keptGamesOf(store.session);
      },
      get finishedGames() {
        return finishedGamesOf(store.session);
      },
      play: (moves) => cycle(widget, moves),
      save() {
        store.save();
        return widget;
      },
    };
    widget.setRules(rules);
    return widget;
  }

  const site = {
    items,
    open,
    keys: (kind) => [...items.keys()].filter((key) => key.startsWith(`game-2048:${kind}:`)),
    get length() {
      return lengthOf(items);
    },
    warnings: [],
    /** Every write is refused. */
    full: false,
    /** In characters. As in a browser, a write that needs no more room is never refused. */
    quota: 0,
    beforeWrite: () => undefined,
    now: Date.parse('2030-01-01T12:00:00Z'),
  };
  return site;
}

export const keptMoves = ({ keptGames }) => keptGames.map(({ moves }) => moves);

/** Plays games of these lengths, and starts a new one after each. */
export function leave(widget, lengths) {
  for (const moves of lengths) widget.play(moves).session.newGame();
  return widget;
}

export function autoplay(widget, moves) {
  for (let move = 0; move < moves; move++)
    DIRECTIONS.some((direction) => widget.session.move(direction, 'autoplay'));
  return widget;
}

/** Takes a game over at a move, as a replay's and a review's buttons do. */
export function retry(widget, moves, game = widget.session.game) {
  widget.session.import(takenOver(game, moves, {}), 'takeover');
  return widget;
}
