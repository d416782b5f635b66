import { sumOf } from './range.js';
import { type Parser, splitList } from './values.js';

export const NO_SPAWN = 'none';

const greatestCommonDivisor = (a: number, b: number): number =>
  b === 0 ? a : greatestCommonDivisor(b, a % b);

/** A colon, a slash, the ratio sign or the word "to". */
const RATIO_SEPARATOR = /[:/\u2236]|to/;
/** Such as `9`, `.5` or `12.5 %`. */
const WEIGHT = /^ *(\d*\.)?\d+ *%? *$/;
/** Makes whole numbers of weights with up to nine decimals. */
const DECIMAL_SCALE = 1e9;

function splitRatio(text: string): string[] {
  // With a colon in it, a comma is more likely a decimal mark than a separator: it is refused, not guessed at.
  if (RATIO_SEPARATOR.test(text)) return text.split(RATIO_SEPARATOR);
  return splitList(text.replaceAll(' %', '%'));
}

export const ratioParser: Parser<string> = {
  accepts: 'weights of 2, 4 and optionally 8, like 9:1, or none',
  read(text, raw) {
    if (text === NO_SPAWN) return text;
    if (typeof raw === 'number') return undefined;
    const parts = splitRatio(text);
    if (parts.length < 2 || parts.length > 3 || !parts.every((part) => WEIGHT.test(part))) return undefined;

    const scale = text.includes('.') ? DECIMAL_SCALE : 1;
    const weights = parts.map((part) => Math.round(parseFloat(part) * scale));
    const total = sumOf(weights);
    if (total === 0 || total > Number.MAX_SAFE_INTEGER) return undefined;

    const divisor = weights.reduce(greatestCommonDivisor);
    const [twos, fours, eights = 0] = weights.map((weight) => weight / divisor);
    return eights > 0 ? `${twos}:${fours}:${eights}` : `${twos}:${fours}`;
  },
};

/** The weights of the three smallest tiles in a normalised ratio. With no spawn, the start tiles are the smallest. */
export function spawnWeights(spawnRatio: string): number[] {
  if (spawnRatio === NO_SPAWN) return [1, 0, 0];
  const [first, second, third = 0] = spawnRatio.split(':').map(Number);
  return [first, second, third];
}

/** The chance of each of those after a move. */
export function spawnChances(spawnRatio: string): number[] {
  if (spawnRatio === NO_SPAWN) return [];
  const weights = spawnWeights(spawnRatio);
  const total = sumOf(weights);
  return weights.map((weight) => weight / total);
}
