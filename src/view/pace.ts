import type { Host } from '../platform/host.js';
import type { Turn } from '../session/snapshot.js';

/** Turns this close together, as from a held key, are too quick to follow: animating them only drops frames. */
const RUSH_MS = 60;

/** Reading a style in mid-animation costs a restyle, so a run of moves reads it only this often. */
const REREAD_MS = 1000;

/** How a turn is shown. `still` is for a page or a player that has turned animation off. */
export type Pace = 'animated' | 'still' | 'rushed';

/** Judges each turn once. It may read a style, which is cheap only before anything is drawn. */
export class PaceMeter {
  readonly #host: Host;
  #turn?: Turn;
  #pace: Pace = 'still';
  #movedAt = -Infinity;
  #seenAnimatedAt = -Infinity;

  constructor(host: Host) {
    this.#host = host;
  }

  of(turn: Turn): Pace {
    if (turn === this.#turn) return this.#pace;
    const now = performance.now();
    this.#pace = now - this.#movedAt < RUSH_MS ? 'rushed' : this.#unhurriedPace(now);
    this.#turn = turn;
    if (turn.trace) this.#movedAt = now;
    return this.#pace;
  }

  #unhurriedPace(now: number): Pace {
    if (now - Math.min(this.#seenAnimatedAt, this.#movedAt) < REREAD_MS) return 'animated';
    const tiles = this.#host.renderRoot.querySelector('.tiles:not(:empty)');
    if (!tiles || getComputedStyle(tiles).transitionDuration === '0s') return 'still';
    this.#seenAnimatedAt = now;
    return 'animated';
  }
}
