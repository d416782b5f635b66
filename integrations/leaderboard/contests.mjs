// The contests, and the reader of their setting.
import { Game } from '../../lib/engine/index.js';
import { limitsOf } from './limits.mjs';

/** What `contests` is unless it is set. The rules must match the attributes of the page's <game-2048>. */
export const CONTESTS = [{ name: 'whole-game', rules: { size: 3, afterWin: 'continue', maxUndos: 3 } }];

const NAME = /^[a-z0-9-]{1,40}$/;
const RULE_NAMES = [...Object.keys(new Game().state.rules), 'difficulty'];

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function checkRuleNames(rules) {
  if (!isObject(rules)) throw new TypeError('its rules must be an object, like { "size": 3 }');
  // The engine would pass over a misspelt rule, and every honest entry would then be refused.
  const unknown = Object.keys(rules).find((rule) => !RULE_NAMES.includes(rule));
  if (unknown) throw new RangeError(`"${unknown}" is not one of the rules ${RULE_NAMES.join(', ')}`);
  if ((rules.seed ?? 'daily') !== 'daily') throw new RangeError('its seed can only be "daily"');
}

function readContest({ name, rules }) {
  try {
    checkRuleNames(rules);
    return { name, rules, ...limitsOf(new Game({ ...rules, seed: 'daily' })) };
  } catch (cause) {
    throw new Error(`The contest "${name}" is not valid: ${cause.message}`, { cause });
  }
}

/** Gives the contests by name, in the setting's order, each with its limits. */
export function readContests(setting) {
  if (!Array.isArray(setting) || !setting.every(isObject)) {
    throw new TypeError('The contests must be a list, like [{ "name": "small", "rules": { "size": 3 } }].');
  }
  if (!setting.length) throw new RangeError('The list of contests is empty.');
  const contests = new Map();
  for (const [index, { name, rules }] of setting.entries()) {
    if (typeof name !== 'string' || !NAME.test(name)) {
      throw new RangeError(`Contest ${index + 1} needs a name of 1 to 40 small letters, digits or hyphens.`);
    }
    if (contests.has(name)) throw new RangeError(`There is already a contest named "${name}".`);
    contests.set(name, readContest({ name, rules }));
  }
  return contests;
}
