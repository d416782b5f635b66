import type { ReactiveController } from 'lit';
import type { Host } from '../platform/host.js';
import { nextTask } from '../platform/slices.js';
import type { View } from './view.js';

/** Draws the first screen in steps, each in a task of its own, so that none blocks the page for long. */
export class StartController implements ReactiveController {
  /** The header is laid out unseen, since the first text costs a browser the most. */
  step: 'board' | 'header' | 'game' = 'board';
  /** The wait for the next step, if that is due. */
  next?: Promise<void>;
  readonly #host: Host;
  #isWaiting = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** The board stays empty while the puzzles load. It waits for the first language too, unless the player has moved. */
  follow({ game, config, isLoadingLanguage }: View): void {
    const awaitsLanguage = isLoadingLanguage && this.step === 'board' && !game.turn.trace;
    this.#isWaiting = awaitsLanguage || (!!config.puzzles && !config.puzzle);
    if (this.#isWaiting) this.step = 'board';
  }

  hostUpdated(): void {
    if (this.#isWaiting || this.step === 'game') return;
    // Now, or the frame that shows the game would have all of the layout to do.
    if (this.step === 'header') this.#host.getBoundingClientRect();
    this.next ??= nextTask().then(() => {
      this.next = undefined;
      this.step = this.step === 'board' ? 'header' : 'game';
      this.#host.requestUpdate();
    });
  }
}
