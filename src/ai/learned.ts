import { isClassic, type VariantRules } from '../engine/variant.js';

/** For 4×4 the whole game comes first, and then the ENDINGS of packed/ending-network.ts. */
const CHUNKS_BY_SIZE = {
  3: ['weights-3x3'],
  4: ['weights-whole-game', 'weights-chain-of-four', 'weights-chain-of-five'],
} as const;

export type WeightsChunk = (typeof CHUNKS_BY_SIZE)[3 | 4][number];

/** The chunks that hold what is learned about these rules. Their texts, a line each, are the weights. */
export const weightsChunksFor = (rules: VariantRules): readonly WeightsChunk[] =>
  isClassic(rules) && (rules.size === 3 || rules.size === 4) ? CHUNKS_BY_SIZE[rules.size] : [];

/** Gives nothing in a script that has no weights. */
export type WeightsLoader = (chunk: WeightsChunk) => Promise<{ weights: string } | undefined>;
