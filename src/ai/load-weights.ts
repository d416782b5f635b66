import type { VariantRules } from '../engine/variant.js';
import { weightsChunksFor } from './learned.js';

const CHUNKS = {
  'weights-whole-game': () => import('./weights-whole-game.js'),
  'weights-chain-of-four': () => import('./weights-chain-of-four.js'),
  'weights-chain-of-five': () => import('./weights-chain-of-five.js'),
  'weights-3x3': () => import('./weights-3x3.js'),
};

/** What is learned about these rules, if anything is. A page's widgets load it as chunks instead. */
export async function loadWeights(rules: VariantRules): Promise<string | undefined> {
  const chunks = await Promise.all(weightsChunksFor(rules).map((chunk) => CHUNKS[chunk]()));
  return chunks.map(({ weights }) => weights).join('\n') || undefined;
}
