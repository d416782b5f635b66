import { boardKind, MAX_SIZE } from './board.js';
import type { GameRules, Rules } from './types.js';
import { freeText, isBlank, type Kind, oneOf, parse, splitList, wholeNumber } from './values.js';

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

const ratioKind: Kind<string> = {
  accepts: 'weights of 2, 4 and optionally 8, like 9:1',
  read(text, raw) {
    // With a colon in it, a comma is more likely a decimal mark than a separator: it is refused, not guessed at.
    const parts = text.split(/[:/\u2236]|to/);
    const weights = parts.length > 1 ? parts : splitList(text.replace(/ %/g, '%'));
    const scale = text.includes('.') ? 1e9 : 1;
    const whole = weights.map((weight) =>
      /^ *(\d*\.)?\d+ *%? *$/.test(weight) ? Math.round(parseFloat(weight) * scale) : NaN,
    );
    const total = whole.reduce((sum, weight) => sum + weight, 0);
    if (typeof raw === 'number' || whole.length < 2 || whole.length > 3 || !(total && total < 2 ** 53))
      return;
    const divisor = whole.reduce(gcd);
    return whole
      .slice(0, whole[2] ? 3 : 2)
      .map((weight) => weight / divisor)
      .join(':');
  },
};

const sideKind = wholeNumber(2, MAX_SIZE);
const sizeKind: Kind<number> = {
  ...sideKind,
  read: (text, raw) => sideKind.read(text.replace(/^(\d+) *([x\xd7*]|by) *\1$/, '$1'), raw),
};

const targetKind: Kind<number | 'none'> = {
  accepts: 'a power of two from 8 up, or none',
  read(text, raw) {
    if (text === 'none') return text;
    const value = wholeNumber(8, 2 ** 52).read(text, raw);
    return value && /^10+$/.test(value.toString(2)) ? value : undefined;
  },
};

export const startTilesKind = (size: number): Kind<number> => wholeNumber(1, size * size - 1);

export const RULE_KINDS = {
  size: sizeKind,
  spawnRatio: ratioKind,
  difficulty: wholeNumber(1, 9),
  scoring: oneOf('merged', 'half', 'sum'),
  startTiles: startTilesKind(MAX_SIZE),
  target: targetKind,
  afterWin: oneOf('ask', 'continue', 'stop'),
  seed: freeText,
  position: boardKind(),
};

/** Rules that have each been read, but have no defaults yet. */
export type ParsedRules = Partial<GameRules> & { difficulty?: number };

/**
 * Fills in the defaults. Two results that are equal as JSON are one rule set.
 * The seed is still the page's: empty, `daily` or fixed. Throws if the start tiles don't fit the board.
 */
export function toRuleSet(rules: ParsedRules): GameRules {
  const { position = null, difficulty = 1 } = rules;
  const size = position?.length ?? rules.size ?? 4;
  return {
    size,
    spawnRatio: rules.spawnRatio ?? `${10 - difficulty}:1`,
    scoring: rules.scoring ?? 'merged',
    startTiles: position ? 2 : parse('start-tiles', startTilesKind(size), rules.startTiles ?? 2),
    target: rules.target ?? [32, 512][size - 2] ?? 2048,
    afterWin: rules.afterWin ?? 'ask',
    seed: rules.seed ?? '',
    position,
  };
}

/** The rules of one game of a rule set: its seed is drawn, or dated, here. */
export const withSeed = (ruleSet: GameRules, now: number): GameRules => ({
  ...ruleSet,
  seed:
    ruleSet.seed === 'daily'
      ? new Date(now).toISOString().slice(0, 10)
      : ruleSet.seed || Math.random().toString(36).slice(2, 12),
});

/** Reads each rule and fills in the defaults; a bad one throws. */
export function readRules(rules: Rules): GameRules {
  const parsed: Record<string, unknown> = {};
  for (const [name, kind] of Object.entries<Kind<unknown>>(RULE_KINDS)) {
    const raw = rules[name as keyof Rules];
    if (!isBlank(raw)) parsed[name] = parse(name, kind, raw);
  }
  return withSeed(toRuleSet(parsed), Date.now());
}

/** Reads what a program has passed as rules, which may be anything. */
export function resolveRules(rules?: Rules | null): GameRules {
  if (typeof (rules ??= {}) !== 'object' || Array.isArray(rules)) {
    throw new TypeError('rules must be an object, like { size: 5 }');
  }
  return readRules(rules);
}

/** The weights of a new 2, 4 and 8 in a normalised ratio. */
export const spawnWeights = (spawnRatio: string): number[] => `${spawnRatio}:0`.split(':', 3).map(Number);

/** The chances that a new tile is a 2, a 4 and an 8. */
export function spawnChances(spawnRatio: string): number[] {
  const weights = spawnWeights(spawnRatio);
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
