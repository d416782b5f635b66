import { toRuleSet } from '../../src/engine/rules.js';
import { Session } from '../../src/store/session.js';
import { createStorage } from '../../src/store/storage.js';
import { cycle, DIRECTIONS } from './games.js';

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

  /** Widgets that share `shelves` are in one document; by default each is a tab of its own. */
  function open(rules = {}, shelves = new Map()) {
    const session = new Session(() => site.now++);
    const storage = createStorage(
      () => backend,
      (error) => site.warnings.push(error.message),
    );
    const reasons = [];
    session.events.listeners.add(({ type, detail }) => type === 'gamechange' && reasons.push(detail.reason));
    const setRules = (given) =>
      session.keeper.moveTo({ ruleSet: toRuleSet(given), storageKey: 'key', storage, shelves });
    const move = (direction) => session.move(DIRECTIONS.indexOf(direction), 'api');
    const widget = {
      session,
      reasons,
      setRules,
      move,
      get state() {
        return session.state;
      },
      play: (moves) => cycle(widget, moves),
      save() {
        session.keeper.flush();
        return widget;
      },
    };
    setRules(rules);
    return widget;
  }

  const keys = (kind) => [...items.keys()].filter((key) => key.startsWith(`game-2048:${kind}:`));
  const site = { items, open, keys, warnings: [], full: false, now: Date.parse('2030-01-01T12:00:00Z') };
  return site;
}
