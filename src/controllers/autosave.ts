import type { ReactiveController } from 'lit';
import type { Config } from '../options/config.js';
import type { GameSaves } from '../persistence/game-saves.js';
import type { SlotGroups } from '../persistence/slot.js';
import { createStorage, type SafeStorage } from '../persistence/storage.js';
import { getOrAdd } from '../platform/maps.js';
import { warnOnce } from '../platform/warn.js';
import { type Host, listenWhileConnected } from './host.js';

const SAVE_DELAY_MS = 200;

/** Slots are counted per document, but a widget that doesn't save has its own. */
const groupsByOwner = new WeakMap<object, SlotGroups>();

/** Decides where a widget's games are kept, and writes them off the move's path. */
export class AutosaveController implements ReactiveController {
  readonly #host: Host & { noSave: boolean };
  readonly #saves: GameSaves;
  readonly #onFailure: () => void;
  readonly #memory = createStorage();
  readonly #local = createStorage(
    () => localStorage,
    (error) => this.#reportDamage(error),
  );
  #damageReported = false;
  #isOpen = false;
  #timer = 0;

  constructor(host: Host & { noSave: boolean }, saves: GameSaves, onFailure: () => void) {
    this.#host = host;
    this.#saves = saves;
    this.#onFailure = onFailure;
    host.addController(this);
    listenWhileConnected(host, {
      pagehide: () => this.#flush(),
      visibilitychange: () => this.#flush(),
      storage: () => this.#isOpen && saves.sync(),
    });
  }

  get storage(): SafeStorage {
    return this.#host.noSave ? this.#memory : this.#local;
  }

  /** Switches to the game that these options call for. */
  open({ ruleSet, storageKey }: Config): void {
    this.#isOpen = true;
    const groups = this.#host.isConnected ? this.#groups : undefined;
    this.#saves.moveTo({ ruleSet, storageKey, storage: this.storage, groups });
  }

  hostConnected(): void {
    // At once, before a neighbour can take the slot of an element that was only moved.
    if (this.#isOpen) this.#saves.reclaim(this.#groups);
  }

  hostDisconnected(): void {
    this.#cancel();
    if (this.#isOpen) this.#saves.leave();
  }

  hostUpdated(): void {
    if (this.#saves.dirty && this.#host.isConnected)
      this.#timer ||= setTimeout(() => this.#flush(), SAVE_DELAY_MS);
  }

  get #groups(): SlotGroups {
    const host = this.#host;
    return getOrAdd(groupsByOwner, host.noSave ? host : host.ownerDocument, (): SlotGroups => new Map());
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #flush(): void {
    this.#cancel();
    if (!this.#isOpen) return;
    const wasFailing = this.#saves.failing;
    this.#saves.flush();
    if (this.#saves.failing === wasFailing) return;
    if (!wasFailing) this.#onFailure();
    this.#host.requestUpdate();
  }

  #reportDamage({ message }: Error): void {
    if (!this.#damageReported)
      warnOnce(this.#host, `${message}. It is kept under "game-2048:aside:" in localStorage`);
    this.#damageReported = true;
  }
}
