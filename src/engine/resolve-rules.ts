import { readRules } from './rules.js';
import type { GameRules, Rules } from './types.js';

/** Reads what a program has passed as rules, which may be anything. */
export function resolveRules(rules?: Rules | null): GameRules {
  rules ??= {};
  if (typeof rules !== 'object' || Array.isArray(rules)) {
    throw new TypeError('rules must be an object, like { size: 5 }');
  }
  return readRules(rules);
}
