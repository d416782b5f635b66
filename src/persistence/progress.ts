import { RULE_ORDER, RULES_OF_RELEASE_1 } from '../engine/code.js';
import { hasLimits } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import { type GameList, mergeGameLists } from './game-list.js';
import { mergeRecords, NO_RECORDS, type Records } from './records.js';
import { mergeResults, NO_RESULTS, type Results } from './results.js';

/** What a player has to lose under one rule set. The games belong to one slot; all slots share the rest. */
export interface Progress extends GameList {
  records: Records;
  results: Results;
}

export const NO_PROGRESS: Progress = { games: [], retired: [], records: NO_RECORDS, results: NO_RESULTS };

/**
 * The only way in which two accounts of progress meet: another tab's, another device's, the memory of a widget
 * that could not save, or the original game's. Merging the same again changes nothing.
 */
export const mergeProgress = (a: Progress, b: Progress): Progress => ({
  ...mergeGameLists(a, b),
  records: mergeRecords(a.records, b.records),
  results: mergeResults(a.results, b.results),
});

/** A storage key and a rule set, as they stand at the end of a stored key. */
export function ruleSetName(storageKey: string, rules: GameRules): string {
  // Without limits it is the name that release 1 gave it.
  const order = hasLimits(rules) ? RULE_ORDER : RULES_OF_RELEASE_1;
  return JSON.stringify([storageKey, ...order.map((name) => rules[name])]);
}

/** Where one slot's progress is kept: its number, a colon, and the rule set's name. */
export type Address = `${number}:${string}`;

export const nameAt = (address: Address): string => address.slice(address.indexOf(':') + 1);
