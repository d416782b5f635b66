import { toRuleSet } from '../../src/engine/rules.js';
import { importProgress } from '../../src/features/transfer/import-progress.js';
import { takenOver } from '../../src/features/ui/take-over.js';
import { NO_PROGRESS } from '../../src/progress/progress.js';
import { ruleSetName } from '../../src/storage/address.js';
import { readPieces } from '../../src/storage/formats/progress.js';
import { ProgressStorage } from '../../src/storage/progress-storage.js';
import { SafeStorage } from '../../src/storage/safe-storage.js';
import { Seats } from '../../src/storage/seats.js';
import { GameStore } from '../../src/store/game-store.js';
import { cycle, DIRECTIONS } from './games.js';

/** The progress of each rule set in an export, by its name. */
export const savesIn = (exported) =>
  new Map(
    JSON.parse(exported.slice(3, -8)).map((save) => [
      JSON.stringify(['key', ...save.rules]),
      readPieces((piece, format) => save[piece] && format.read(save[piece])),
    ]),
  );

/** One origin's localStorage and clock, with widgets that need no DOM. */
export function origin(entries = {}) {
  const items = new Map(Object.entries(entries));
  const methods = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (site.full) throw new Error('quota');
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
  };

  const backend = new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });

  /** Widgets that share `seats` are in one document; by default each is a tab of its own. */
  function open(rules = {}, seats = new Seats(), moreSetup = {}) {
    const store = new GameStore(() => site.now++);
    const storage = new ProgressStorage(
      new SafeStorage(
        () => backend,
        (error) => site.warnings.push(error.message),
      ),
    );
    const reasons = [];
    store.subscribe(({ type, detail }) => type === 'gamechange' && reasons.push(detail.reason));
    let setup = { storageKey: 'key', storage, seats, ...moreSetup };
    /** Changes some of the setup, as a page's options do. */
    const use = (changes) => store.use((setup = { ...setup, ...changes }));
    const setRules = (given) => use({ ruleSet: toRuleSet(given) });
    const move = (direction) => store.move(direction, 'api');
    const widget = {
      store,
      reasons,
      use,
      storage,
      setRules,
      /** The opposite of `no-save`. */
      setSaving: (on) => use({ storage: on ? storage : undefined, seats: on ? seats : undefined }),
      detach: () => store.detach(),
      attach: () => use({}),
      importProgress: (text) => importProgress(store, text, 'key'),
      move,
      get address() {
        return `0:${ruleSetName('key', setup.ruleSet)}`;
      },
      /** All that it holds under the rules in force, as its export tells. */
      get progress() {
        return savesIn(store.exportProgress()).get(ruleSetName('key', setup.ruleSet)) ?? NO_PROGRESS;
      },
      get state() {
        return store.state;
      },
      play: (moves) => cycle(widget, moves),
      save() {
        store.save();
        return widget;
      },
    };
    setRules(rules);
    return widget;
  }

  const keys = (kind) => [...items.keys()].filter((key) => key.startsWith(`game-2048:${kind}:`));
  const site = {
    items,
    backend,
    open,
    keys,
    warnings: [],
    full: false,
    now: Date.parse('2030-01-01T12:00:00Z'),
  };
  return site;
}

export const keptMoves = ({ store }) => store.keptGames.map(({ moves }) => moves);

/** Plays games of these lengths, and starts a new one after each. */
export function leave(widget, lengths) {
  for (const moves of lengths) widget.play(moves).store.newGame();
  return widget;
}

export function autoplay(widget, moves) {
  for (let move = 0; move < moves; move++)
    DIRECTIONS.some((direction) => widget.store.move(direction, 'autoplay'));
  return widget;
}

/** Takes a game over at a move, as a replay's and a review's buttons do. */
export function retry(widget, moves, game = widget.store.game) {
  widget.store.import(takenOver(game, moves, {}), 'takeover');
  return widget;
}
