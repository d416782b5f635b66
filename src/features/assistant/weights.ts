import { weightsChunksFor, type WeightsLoader } from '../../ai/learned.js';
import type { GameRules } from '../../engine/types.js';

/** After a failure, autoplay asks again at a later move, but not at each. */
const RETRY_MS = 5000;

/** What has arrived. One copy serves all widgets. */
const arrived = new Map<string, string>();
const notBefore = new Map<string, number>();

const keyOf = (rules: GameRules): string => weightsChunksFor(rules).join();

export const weightsAtHand = (rules: GameRules): string | undefined => arrived.get(keyOf(rules));

export const lacksWeights = (rules: GameRules): boolean => !!keyOf(rules) && !weightsAtHand(rules);

/** One chunk after another, so that a player can be told how far it has come. */
export async function fetchWeights(
  rules: GameRules,
  load: WeightsLoader,
  onPart?: (part: number, total: number) => void,
): Promise<void> {
  if (!lacksWeights(rules)) return;
  const chunks = weightsChunksFor(rules);
  const texts: string[] = [];
  for (const chunk of chunks) {
    onPart?.(texts.length + 1, chunks.length);
    const loaded = await load(chunk);
    if (!loaded) return;
    texts.push(loaded.weights);
  }
  arrived.set(keyOf(rules), texts.join('\n'));
}

/** For autoplay and hints, which do without them meanwhile. It spares a visitor who has asked to save data. */
export function fetchWeightsInBackground(
  rules: GameRules,
  load: WeightsLoader,
  onFailure: (error: unknown) => void,
): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const key = keyOf(rules);
  if (connection?.saveData || performance.now() < (notBefore.get(key) ?? 0)) return;
  notBefore.set(key, Infinity);
  fetchWeights(rules, load).catch((error) => {
    notBefore.set(key, performance.now() + RETRY_MS);
    onFailure(error);
  });
}
