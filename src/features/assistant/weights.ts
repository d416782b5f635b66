import { type WeightsChunk, weightsChunkFor, type WeightsLoader } from '../../ai/learned.js';
import type { GameRules } from '../../engine/types.js';

/** After a failure, autoplay asks again at a later move, but not at each. */
const RETRY_MS = 5000;

/** What has arrived. One copy serves all widgets. */
const arrived = new Map<WeightsChunk | undefined, string>();
const notBefore = new Map<WeightsChunk | undefined, number>();

export const weightsAtHand = (rules: GameRules): string | undefined => arrived.get(weightsChunkFor(rules));

/** Does nothing for rules about which nothing is learned. */
export async function fetchWeights(rules: GameRules, load: WeightsLoader): Promise<void> {
  const chunk = weightsChunkFor(rules);
  const loaded = chunk && (await load(chunk));
  if (loaded) arrived.set(chunk, loaded.weights);
}

/** For autoplay, which plays on without them meanwhile, and spares a visitor who has asked to save data. */
export function fetchWeightsInBackground(
  rules: GameRules,
  load: WeightsLoader,
  onFailure: (error: unknown) => void,
): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const chunk = weightsChunkFor(rules);
  if (connection?.saveData || performance.now() < (notBefore.get(chunk) ?? 0)) return;
  notBefore.set(chunk, Infinity);
  fetchWeights(rules, load).catch((error) => {
    notBefore.set(chunk, performance.now() + RETRY_MS);
    onFailure(error);
  });
}
