import type { VariantRules } from '../engine/variant.js';
import { weightsChunkFor } from './learned.js';

const CHUNKS = {
  weights: () => import('./weights.js'),
  'weights-3x3': () => import('./weights-3x3.js'),
};

/** What is learned about these rules, if anything is. A page's widgets load it as a chunk instead. */
export async function loadWeights(rules: VariantRules): Promise<string | undefined> {
  const chunk = weightsChunkFor(rules);
  return chunk && (await CHUNKS[chunk]()).weights;
}
