import { isClassic, type VariantRules } from '../engine/variant.js';

/** For 4×4 there is one for each network, in the order of NETWORK_SCALES in packed/network.ts. */
const CHUNKS_BY_SIZE = {
  3: ['weights-3x3'],
  4: ['weights-finish-32768', 'weights-finish-16384', 'weights-whole-game', 'weights-past-16384'],
} as const;

export type WeightsChunk = (typeof CHUNKS_BY_SIZE)[3 | 4][number];

/** The chunks that hold what is learned about these rules. Their texts, a line each, are the weights. */
export const weightsChunksFor = (rules: VariantRules): readonly WeightsChunk[] =>
  isClassic(rules) && (rules.size === 3 || rules.size === 4) ? CHUNKS_BY_SIZE[rules.size] : [];

/** Gives nothing in a script that has no weights. */
export type WeightsLoader = (chunk: WeightsChunk) => Promise<{ weights: string } | undefined>;
