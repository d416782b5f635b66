// The chunk that holds the AI, for hints, autoplay and reviews. It imports nothing from Lit, since it is also the worker.
import { type JudgeOpener, movesLeftAfter, type Position } from '../../ai/review-loop.js';
import type { Direction, GameRules } from '../../engine/types.js';
import type { Services } from '../../loading/services.js';
import type { Host } from '../../platform/host.js';
import type { Turn } from '../../store/snapshot.js';
import { AutoplayController } from './autoplay.js';
import { thinking } from './shared-thinking.js';
import type { Question } from './thinker.js';
import { fetchWeights, fetchWeightsInBackground, weightsAtHand } from './weights.js';

export { serve } from './thinker.js';

const HINT_BUDGET_MS = 40;
const STALLED = "The AI's worker did not answer in time, so the AI thinks elsewhere for now";

function questionAbout(
  { board, moves }: Position,
  rules: GameRules,
  budgetMs: number,
): Omit<Question, 'kind'> {
  const movesLeft = movesLeftAfter(moves, rules);
  return { rules: { ...rules, seed: undefined }, board, budgetMs, movesLeft, weights: weightsAtHand(rules) };
}

/** The AI of one widget. */
class Assistant {
  readonly #host: Host;
  readonly #services: Services;

  constructor(host: Host, services: Services) {
    this.#host = host;
    this.#services = services;
    const { store, config, hasOpenPanel, loadWeights, warn } = services;
    host.addController({ hostDisconnected: () => thinking.leave(this) });
    const think = (budgetMs: number) => {
      fetchWeightsInBackground(store.game.rules, loadWeights, warn);
      return this.#think(store.turn, budgetMs);
    };
    new AutoplayController(host, { store, config, hasOpenPanel, think, giveUp: () => this.#giveUp() });
    host.requestUpdate();
  }

  /** Shows a hint for `turn`, unless the board has changed since. */
  async hint(turn: Turn): Promise<Direction | null> {
    const { store, announcer } = this.#services;
    const direction = await this.#think(turn, HINT_BUDGET_MS);
    if (direction) {
      announcer.say((texts) => texts.get('hinted', { direction: texts.get(direction) }));
      store.showHint(direction);
    } else if (turn === store.turn && !store.game.variant.spawns.length) this.#giveUp();
    return direction;
  }

  #giveUp(): void {
    this.#services.notice.show((texts) => texts.get('noWayToMerge'));
  }

  async #think(turn: Turn, budgetMs: number): Promise<Direction | null> {
    const { store, warn } = this.#services;
    if (turn !== store.turn) return null;
    const { state } = store;
    const question = questionAbout(state, state.rules, budgetMs);
    const direction = await thinking.ask(this, { kind: 'move', ...question }, () => warn(STALLED));
    if (!this.#host.isConnected) thinking.leave(this);
    store.sync(false);
    return turn === store.turn ? (direction ?? null) : null;
  }
}

export const attach = (host: Host, services: Services): Assistant => new Assistant(host, services);

/** Waits for what is learned about these rules, and rejects if that doesn't arrive. */
export async function openJudge(rules: GameRules, { loadWeights, warn }: Services): ReturnType<JudgeOpener> {
  await fetchWeights(rules, loadWeights);
  const client = { isStopped: false };
  return {
    async judge(position, budgetMs) {
      if (client.isStopped) return;
      const question = questionAbout(position, rules, budgetMs);
      return thinking.ask(client, { kind: 'prospects', ...question }, () => warn(STALLED));
    },
    stop() {
      client.isStopped = true;
      thinking.leave(client);
    },
  };
}
