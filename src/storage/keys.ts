// How progress is named. A stored key is a part, the storage key as JSON, and an entry's id, with colons between them.
import { unusualRules } from '../engine/code.js';
import type { GameRules } from '../engine/types.js';

/** The id of a rule set's totals, such as `{"size":5}`. */
export const ruleSetName = (ruleSet: GameRules): string => JSON.stringify(unusualRules(ruleSet));

/** The id of the totals of all puzzles. */
export const PUZZLES = 'puzzles';

/** Widgets of one page with the same key and rules need a save each, so a save's id starts with an instance index. */
export const saveId = (index: number, name: string): string => `${index}:${name}`;

export const isSave = (id: string): boolean => /^\d/.test(id);

/** A puzzle's save is named `puzzle:` and the puzzle's key. */
export const isPuzzle = (id: string): boolean => /:puzzle:[\w-]+$/.test(id);

export const isDaily = (id: string): boolean => id.includes('"seed":"daily"');

export const prefixOf = (storageKey: string): string => `${JSON.stringify(storageKey)}:`;

/** A stored key without its part. */
export const pathOf = (key: string): string => key.slice(key.indexOf(':') + 1);
