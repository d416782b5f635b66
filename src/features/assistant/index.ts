// The part that holds the AI, its hints and autoplay. It imports nothing from Lit, since it is also the worker.
import type { Host } from '../../controllers/host.js';
import type { Direction } from '../../engine/types.js';
import type { Config } from '../../options/config.js';
import type { GameStore } from '../../store/game-store.js';
import type { Turn } from '../../store/snapshot.js';
import { Advisor } from './advisor.js';
import { AutoplayController } from './autoplay.js';

export { serve } from './thinker.js';

const HINT_BUDGET_MS = 40;

interface AssistantSources {
  store: GameStore;
  config: () => Config;
  isCovered: () => boolean;
  loadWeights: () => Promise<{ weights: string }>;
}

/** The AI of one widget. */
export class Assistant {
  readonly #host: Host;
  readonly #store: GameStore;
  readonly #advisor: Advisor;

  constructor(host: Host, { store, config, isCovered, loadWeights }: AssistantSources) {
    this.#host = host;
    this.#store = store;
    this.#advisor = new Advisor(loadWeights);
    host.addController({ hostDisconnected: () => this.#advisor.stop() });
    const think = (budgetMs: number) => this.#think(store.turn, budgetMs, { atLength: true });
    new AutoplayController(host, { store, config, isCovered, think });
    host.requestUpdate();
  }

  /** Gives a hint for `turn`, unless the board has changed since. */
  advise(turn: Turn): Promise<Direction | null> {
    return this.#think(turn, HINT_BUDGET_MS, { atLength: false });
  }

  async #think(turn: Turn, budgetMs: number, { atLength }: { atLength: boolean }): Promise<Direction | null> {
    const store = this.#store;
    if (turn !== store.turn) return null;
    const direction = await this.#advisor.bestMove(store.state, budgetMs, atLength);
    if (!this.#host.isConnected) this.#advisor.stop();
    store.sync(false);
    return turn === store.turn ? direction : null;
  }
}
