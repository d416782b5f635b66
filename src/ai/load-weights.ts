import { weightsPartFor } from './learned.js';

const PARTS = {
  weights: () => import('./weights.js'),
  'weights-3x3': () => import('./weights-3x3.js'),
};

/** What is learned about a board size, if anything is. A page's widgets load it as a part instead. */
export async function loadWeights(size: number): Promise<string | undefined> {
  const part = weightsPartFor(size);
  return part && (await PARTS[part]()).weights;
}
