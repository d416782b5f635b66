import type { ReactiveController } from 'lit';
import type { Config } from '../options/config.js';
import type { Options } from '../options/options-element.js';
import { type Host, listenWhileConnected } from '../platform/host.js';
import { getOrAdd } from '../platform/maps.js';
import { warnOnce } from '../platform/warn.js';
import { DailyGame } from '../session/daily-game.js';
import type { Mode } from '../session/mode.js';
import type { Store } from '../session/store.js';
import { WholeGame } from '../session/whole-game.js';
import { clearedMark, clearStored } from '../storage/clear.js';
import type { Page } from '../storage/instance.js';
import { PUZZLES } from '../storage/keys.js';
import { PREFIX, SafeStorage } from '../storage/safe-storage.js';

const SAVE_DELAY_MS = 200;

const pages = new WeakMap<Document, Page>();
const connected = new Set<AutosaveController>();

function modeOf({ puzzle, puzzles, ruleSet, given, controls }: Config, now: () => number): Mode {
  if (puzzle) return puzzle;
  if (ruleSet.seed === 'daily') return new DailyGame(ruleSet, now, given.timeZone, !controls.includes('new'));
  const game = new WholeGame(ruleSet, now, given.timeZone);
  // Until the first puzzle has loaded, there are only the results by which it is chosen.
  return puzzles ? Object.assign(game, { saveName: undefined, totalsName: PUZZLES }) : game;
}

/** Connects the store to `localStorage`, and has it write off the move's path. */
export class AutosaveController implements ReactiveController {
  readonly #host: Host & Options;
  readonly #store: Store;
  readonly #onFailure: () => void;
  readonly #local = new SafeStorage(
    () => localStorage,
    (error) => this.#reportDamage(error),
  );
  #damageReported = false;
  #timer = 0;

  constructor(host: Host & Options, store: Store, onFailure: () => void) {
    this.#host = host;
    this.#store = store;
    this.#onFailure = onFailure;
    host.addController(this);
    listenWhileConnected(host, {
      pagehide: () => this.#save(),
      visibilitychange: () => this.#save(),
      storage: ({ key, newValue }) => {
        // Under `no-save` only this event tells of a clearing, since storage may not be read.
        if (host.noSave && newValue && key === PREFIX + clearedMark(host.storageKey))
          store.markCleared(host.storageKey);
        this.#sync();
      },
      // A page that comes back from the back-forward cache has missed the storage events meanwhile.
      pageshow: ({ persisted }) => persisted && this.#sync(),
    });
  }

  /** None under `no-save`. */
  get storage(): SafeStorage | undefined {
    return this.#host.noSave ? undefined : this.#local;
  }

  /** Switches to the game that these options call for. */
  open(config: Config): void {
    const { storage } = this;
    const page = storage && this.#host.isConnected ? this.#page : undefined;
    this.#store.use({ ...config, mode: modeOf(config, this.#store.now), storage, page });
  }

  /** Also under `no-save`, and in the memory of the page's other widgets, to which storage sends no event. */
  clear(storageKey: string): void {
    clearStored(this.#local, storageKey);
    for (const widget of [this, ...connected]) {
      widget.#store.markCleared(storageKey);
      widget.#host.requestUpdate();
    }
  }

  hostConnected(): void {
    connected.add(this);
    // At once, before another widget can take the instance index of an element that was only moved.
    if (this.#store.session) this.#store.attach(this.#page);
  }

  hostDisconnected(): void {
    connected.delete(this);
    this.#cancel();
    if (this.#store.session) this.#store.detach();
  }

  hostUpdated(): void {
    if (this.#store.needsSave) this.#timer ||= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  get #page(): Page {
    return getOrAdd(pages, this.#host.ownerDocument, () => new Set());
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #sync(): void {
    if (!this.#store.session) return;
    this.#store.sync();
    this.#host.requestUpdate();
  }

  #save(): void {
    this.#cancel();
    const repository = this.#store.session?.instance.repository;
    if (!repository) return;
    const wasFailing = repository.isFailing;
    this.#store.save();
    if (repository.isFailing === wasFailing) return;
    if (!wasFailing) this.#onFailure();
    this.#host.requestUpdate();
  }

  #reportDamage({ message }: Error): void {
    if (!this.#damageReported)
      warnOnce(this.#host, `${message}. It is kept under "game-2048:aside:" in localStorage`);
    this.#damageReported = true;
  }
}
