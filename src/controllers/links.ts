import type { ReactiveController } from 'lit';
import type { Options } from '../options/options-element.js';
import { type Host, listenWhileConnected, windowOf } from '../platform/host.js';

// Share writes a hyphen, and the links of earlier releases have `=`. Any other fragment is the page's own.
export const GAME_LINK = /^#game-2048(?:=|%3D|-(?=g\d+-))/i;
/** Its id leaves out any full stop or bracket that a chat has glued to it. */
export const PUZZLE_LINK = /^#game-2048-puzzle(?:=|%3D|-(?=\d[\d-]*(?![\w-])))([\d-]*)/i;

interface LinkTarget {
  isReplaying(): boolean;
  /** With no link, goes back to the player's game. */
  openGame(link: string | null): void;
  openPuzzle(): void;
}

/** In the order in which they were connected. */
const connected = new Set<Host & Options>();

const puzzleIdIn = (hash: string): string | undefined => PUZZLE_LINK.exec(hash)?.[1];

/** A date is for daily puzzles, a number for any others, and a code for a game that offers sharing. */
function suits(hash: string, { puzzles, controls, shareMode }: Options): boolean {
  const id = puzzleIdIn(hash);
  if (puzzles) return id !== undefined && (puzzles === 'daily') === id.includes('-');
  return GAME_LINK.test(hash) && controls.includes('share') && shareMode !== 'result';
}

/** The one router of share links: the link in the page's address goes to the first widget that it suits. */
export class LinksController implements ReactiveController {
  readonly #host: Host & Options;
  readonly #target: LinkTarget;
  #wasReplaying = false;
  #isFollowingLink = false;

  constructor(host: Host & Options, target: LinkTarget) {
    this.#host = host;
    this.#target = target;
    host.addController(this);
    listenWhileConnected(host, { hashchange: () => this.#open() });
  }

  /** The puzzle that the address asks this widget for. */
  get puzzleId(): string | undefined {
    return this.#isForThis ? puzzleIdIn(this.#hash) : undefined;
  }

  /** Takes a link out of the address, or a reload would bring it back over what the player chose. */
  forget(link: RegExp): void {
    if (!link.test(this.#hash)) return;
    const { location, history } = windowOf(this.#host)!;
    history.replaceState(history.state, '', location.href.split('#')[0]);
  }

  hostConnected(): void {
    connected.add(this.#host);
  }

  hostDisconnected(): void {
    connected.delete(this.#host);
  }

  hostUpdate(): void {
    if (!this.#host.hasUpdated) this.#open();
    const isReplaying = this.#target.isReplaying();
    if (this.#wasReplaying && !isReplaying) {
      this.#isFollowingLink = false;
      this.forget(GAME_LINK);
    }
    this.#wasReplaying = isReplaying;
  }

  get #hash(): string {
    return windowOf(this.#host)?.location.hash ?? '';
  }

  get #isForThis(): boolean {
    const host = this.#host;
    const hash = this.#hash;
    return (
      !!hash &&
      host ===
        [...connected].find((other) => other.ownerDocument === host.ownerDocument && suits(hash, other))
    );
  }

  #open(): void {
    const isGame = GAME_LINK.test(this.#hash);
    // The link has gone from the address, as it does on Back.
    if (!isGame && this.#isFollowingLink) this.#target.openGame(null);
    this.#isFollowingLink &&= isGame;
    if (!this.#isForThis) return;
    this.#isFollowingLink = isGame;
    if (isGame) this.#target.openGame(this.#hash);
    else this.#target.openPuzzle();
    void this.#host.updateComplete.then(() => this.#host.scrollIntoView?.({ block: 'nearest' }));
  }
}
