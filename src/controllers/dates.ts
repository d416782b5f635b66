import type { ReactiveController } from 'lit';
import { type Host, listenWhileConnected } from '../platform/host.js';
import type { Store } from '../session/store.js';

/** Timers stand still while a device sleeps, and the message counts down in minutes. */
const LONGEST_WAIT_MS = 60_000;

const PLAYED = ['move', 'undo', 'new', 'assist'];

/** The one timer for the change of date, which brings the next daily game or puzzle to an open tab. */
export class DateController implements ReactiveController {
  readonly #host: Host;
  readonly #store: Store;
  #timer = 0;
  /** The date on which the player last pressed anything. */
  #pressedOn?: string;

  constructor(host: Host, store: Store) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
    const notePress = () => (this.#pressedOn = store.session?.mode.today);
    for (const type of ['pointerdown', 'keydown', 'command']) host.addEventListener(type, notePress, true);
    // Keys on the page, and the page's own buttons, show only by what they do.
    store.events.subscribe(
      ({ type, detail }) => type === 'gamechange' && PLAYED.includes(detail.reason) && notePress(),
    );
    // The focus comes back after the visitor has changed the device's clock or zone.
    listenWhileConnected(host, {
      visibilitychange: () => this.#look(true),
      pageshow: ({ persisted }) => persisted && this.#look(true),
      focus: ({ target }) => target instanceof Window && this.#look(),
    });
  }

  hostUpdated(): void {
    const { msToNextDate } = this.#store.session;
    if (msToNextDate === undefined || !this.#host.isConnected) return this.#cancel();
    const wait = Math.min(msToNextDate || LONGEST_WAIT_MS, LONGEST_WAIT_MS);
    this.#timer ||= setTimeout(() => this.#look(), wait);
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  #look(isComingBack = false): void {
    if (!this.#timer) return;
    this.#cancel();
    const { session } = this.#store;
    // The board never changes under a player who has been at it since the date changed. A button leads on.
    if (this.#pressedOn !== session.mode.today) session.followDate(isComingBack);
    this.#host.requestUpdate();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
