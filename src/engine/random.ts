// Seeds, saves and game codes depend on every bit of this file. docs/formats.md specifies it.

const LOW_SALT = 0x243f6a88;
const HIGH_SALT = 0x13198a2e;
const GOLDEN_RATIO_STEP = 0x9e3779b9;

/** A 32-bit finaliser: one to one, and each input bit reaches every output bit. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

export function hash(text: string, salt: number): number {
  let word = salt;
  for (let i = 0; i < text.length; i++) word = mix(word ^ text.charCodeAt(i));
  return mix(word ^ text.length);
}

/** Gives draw number `index`, in [0, 1). Draws are addressed rather than consumed, so undo has nothing to rewind. */
export type Draw = (index: number) => number;

export function seededDraws(seed: string): Draw {
  const low = hash(seed, LOW_SALT);
  const high = hash(seed, HIGH_SALT);
  return (index) => {
    const counter = low + Math.imul(index, GOLDEN_RATIO_STEP);
    return mix(mix(counter) ^ high) / 2 ** 32;
  };
}
