import type { CellTap, DialogName } from '../commands/panel-names.js';
import type { Direction } from '../engine/types.js';
import { noteFocus } from '../input/focus.js';
import type { Host } from '../platform/host.js';
import type { GameStore } from '../store/game-store.js';
import type { FinishedGame } from '../store/snapshot.js';
import type { FeatureLoader } from './feature-loader.js';

/** Passes a call on to its feature, with how things stood before the wait for that. */
export class FeatureCalls {
  readonly #host: Host;
  readonly #store: GameStore;
  readonly #loader: FeatureLoader;

  constructor(host: Host, store: GameStore, loader: FeatureLoader) {
    this.#host = host;
    this.#store = store;
    this.#loader = loader;
  }

  async hint(): Promise<Direction | null> {
    const { turn, canMove, state } = this.#store;
    if (!canMove || !state.topTile) return null;
    return (await this.#loader.use(state.puzzle ? 'puzzles' : 'assistant')).hint(turn);
  }

  /** The page may open what `controls` leaves out, and in place of another dialog. */
  async openDialog(
    name: DialogName,
    { byPage, finished }: { byPage?: boolean; finished?: FinishedGame },
  ): Promise<void> {
    const focus = noteFocus(this.#host);
    const check = () => {
      if (name === 'review' && this.#store.state.puzzle) throw new Error('A puzzle has no review');
      if (name === 'review' && !finished && !this.#store.canReview)
        throw new Error('The review cannot be opened while a game is being played');
    };
    check();
    if (name === 'review') await this.#loader.use('review');
    const { panels } = await this.#loader.use('panels');
    check();
    await panels.openDialog(name, { byPage, finished, focus });
  }

  async openEditor(tap?: CellTap): Promise<void> {
    const focus = noteFocus(this.#host);
    (await this.#loader.use('panels')).panels.openEditor(focus, tap);
  }

  async importGame(text: string): Promise<void> {
    const hasChosenAnother = this.#store.watchChoices();
    await (await this.#loader.use('panels')).transfer.importGame(text, hasChosenAnother);
  }

  async importProgress(text: string): Promise<void> {
    await (await this.#loader.use('panels')).transfer.importProgress(text);
  }
}
