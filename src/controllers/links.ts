import type { ReactiveController } from 'lit';
import { type Host, listenWhileConnected, windowOf } from './host.js';

export const LINK_MARK = '#game-2048=';

interface LinkTarget {
  offersSharing(): boolean;
  isReplaying(): boolean;
  open(link: string): void;
}

/** In the order in which they were connected. */
const connected = new Set<LinksController>();

/** Opens the share link in the page's address, if this is the first widget that offers sharing. */
export class LinksController implements ReactiveController {
  readonly #host: Host;
  readonly #target: LinkTarget;
  #wasReplaying = false;

  constructor(host: Host, target: LinkTarget) {
    this.#host = host;
    this.#target = target;
    host.addController(this);
    listenWhileConnected(host, { hashchange: () => this.#open() });
  }

  hostConnected(): void {
    connected.add(this);
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  hostUpdate(): void {
    if (!this.#host.hasUpdated) this.#open();
    const isReplaying = this.#target.isReplaying();
    if (this.#wasReplaying && !isReplaying) this.#forgetLink();
    this.#wasReplaying = isReplaying;
  }

  get #link(): string | undefined {
    const hash = windowOf(this.#host)?.location.hash;
    return hash?.startsWith(LINK_MARK) ? hash : undefined;
  }

  #open(): void {
    const link = this.#link;
    if (!link) return;
    const { ownerDocument } = this.#host;
    const first = [...connected].find(
      (other) => other.#host.ownerDocument === ownerDocument && other.#target.offersSharing(),
    );
    if (first === this) this.#target.open(link);
  }

  /** Otherwise a reload would bring the replay back over the player's game. */
  #forgetLink(): void {
    if (!this.#link) return;
    const { location, history } = windowOf(this.#host)!;
    history.replaceState(history.state, '', location.href.split('#')[0]);
  }
}
