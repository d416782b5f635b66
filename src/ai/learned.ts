import { isClassic, type VariantRules } from '../engine/variant.js';

export type WeightsChunk = 'weights' | 'weights-3x3';

const CHUNK_BY_SIZE: Record<number, WeightsChunk | undefined> = { 3: 'weights-3x3', 4: 'weights' };

/** The chunk that holds what is learned about these rules, if anything is. */
export const weightsChunkFor = (rules: VariantRules): WeightsChunk | undefined =>
  isClassic(rules) ? CHUNK_BY_SIZE[rules.size] : undefined;

/** Gives nothing in a script that has no weights. */
export type WeightsLoader = (chunk: WeightsChunk) => Promise<{ weights: string } | undefined>;
