import type { ReactiveController } from 'lit';
import type { Config } from '../options/config.js';
import { type Host, listenWhileConnected } from '../platform/host.js';
import { getOrAdd } from '../platform/maps.js';
import { warnOnce } from '../platform/warn.js';
import { ProgressStorage } from '../storage/progress-storage.js';
import { storedPuzzleResults } from '../storage/puzzle-key.js';
import { SafeStorage } from '../storage/safe-storage.js';
import { Seats } from '../storage/seats.js';
import type { GameStore } from '../store/game-store.js';

const SAVE_DELAY_MS = 200;

const seatsByDocument = new WeakMap<Document, Seats>();

/** Decides where a widget's games are kept, and writes them off the move's path. */
export class AutosaveController implements ReactiveController {
  readonly #host: Host & { noSave: boolean };
  readonly #store: GameStore;
  readonly #onFailure: () => void;
  readonly #local = new ProgressStorage(
    new SafeStorage(
      () => localStorage,
      (error) => this.#reportDamage(error),
    ),
  );
  #damageReported = false;
  #isOpen = false;
  #timer = 0;

  constructor(host: Host & { noSave: boolean }, store: GameStore, onFailure: () => void) {
    this.#host = host;
    this.#store = store;
    this.#onFailure = onFailure;
    host.addController(this);
    listenWhileConnected(host, {
      pagehide: () => this.#save(),
      visibilitychange: () => this.#save(),
      storage: () => this.#sync(),
      // A page that comes back from the back-forward cache has missed the storage events meanwhile.
      pageshow: ({ persisted }) => persisted && this.#sync(),
    });
  }

  /** None under `no-save`. */
  get storage(): ProgressStorage | undefined {
    return this.#host.noSave ? undefined : this.#local;
  }

  /** Switches to the game that these options call for. */
  open(config: Config): void {
    const { given, controls, puzzles, storageKey } = config;
    this.#isOpen = true;
    const { storage } = this;
    this.#store.use({
      puzzleResults: () => storage && storedPuzzleResults(storage.raw, storageKey),
      ...config,
      timeZone: given.timeZone,
      oneAttempt: !controls.includes('new'),
      isFleeting: !!puzzles,
      storage,
      seats: storage && this.#seats,
    });
  }

  hostConnected(): void {
    if (!this.#isOpen) return;
    // At once, before a neighbour can take the seat of an element that was only moved. The page hears of any
    // change when the options settle.
    this.#store.attach(this.#seats);
  }

  hostDisconnected(): void {
    this.#cancel();
    this.#store.detach();
  }

  hostUpdated(): void {
    const isDue = this.#store.needsSave && this.#host.isConnected;
    if (isDue) this.#timer ||= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  get #seats(): Seats | undefined {
    const { isConnected, ownerDocument } = this.#host;
    return isConnected ? getOrAdd(seatsByDocument, ownerDocument, () => new Seats()) : undefined;
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #sync(): void {
    if (!this.#isOpen) return;
    this.#store.sync();
    this.#host.requestUpdate();
  }

  #save(): void {
    this.#cancel();
    if (!this.#isOpen) return;
    const wasFailing = this.#store.saveFailing;
    this.#store.save();
    if (this.#store.saveFailing === wasFailing) return;
    if (!wasFailing) this.#onFailure();
    this.#host.requestUpdate();
  }

  #reportDamage({ message }: Error): void {
    if (!this.#damageReported)
      warnOnce(this.#host, `${message}. It is kept under "game-2048:aside:" in localStorage`);
    this.#damageReported = true;
  }
}
