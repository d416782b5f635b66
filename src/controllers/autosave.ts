import { getOrAdd } from '../platform/maps.js';
import type { Shelves } from '../store/slot.js';
import { createStorage } from '../store/storage.js';
import type { Widget } from './widget.js';

const SAVE_DELAY_MS = 200;

/** Slots are counted per document, but a widget that doesn't save has its own. */
const shelvesByOwner = new WeakMap<object, Shelves>();

/**
 * Decides where a widget's games are kept, and writes them off the move's path.
 * Gives a function that opens the settings and the game that the page's options call for.
 */
export function createAutosave(widget: Widget): () => void {
  const { host, options, settings, warn } = widget;
  const { keeper } = widget.session;
  let timer = 0;
  let warned = false;
  const memory = createStorage();
  const local = createStorage(
    () => localStorage,
    (error) => {
      if (!warned) warn(`${error.message}. It is kept under "game-2048:aside:" in localStorage`);
      warned = true;
    },
  );
  const shelves = () =>
    getOrAdd(shelvesByOwner, options.get('noSave') ? widget : host.ownerDocument, (): Shelves => new Map());

  function cancel(): void {
    clearTimeout(timer);
    timer = 0;
  }

  function flush(): void {
    cancel();
    const { failing } = widget.settle().keeper;
    keeper.flush();
    if (keeper.failing === failing) return;
    if (!failing) widget.announcer.add(widget.text('notSaved'));
    widget.requestUpdate();
  }

  widget.addController({
    hostConnected() {
      // At once, before a neighbour can take the slot of an element that was only moved.
      if (keeper.plays.length) keeper.return(shelves());
      widget.listen('pagehide', flush);
      widget.listen('visibilitychange', flush);
      widget.listen('storage', () => widget.settle().keeper.sync());
    },
    hostDisconnected() {
      cancel();
      if (keeper.plays.length) keeper.leave();
    },
    hostUpdated() {
      if (keeper.dirty && host.isConnected) timer ||= setTimeout(flush, SAVE_DELAY_MS);
    },
  });

  return () => {
    const storage = options.get('noSave') ? memory : local;
    settings.open(storage);
    keeper.moveTo({
      ruleSet: settings.ruleSet(),
      storageKey: options.get('storageKey'),
      storage,
      shelves: host.isConnected ? shelves() : undefined,
    });
  };
}
