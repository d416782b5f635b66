import { toRuleSet } from '../../engine/rules.js';
import type { GameRules } from '../../engine/types.js';
import type { Config } from '../../options/config.js';
import { nameAt, ruleSetName } from '../../storage/address.js';
import { ALL_RULES_IN_KEY } from '../../storage/formats/older-releases.js';
import type { Save } from '../../store/game-store.js';

/** A name holds the storage key and then the rules, of which it may leave out the later ones. */
function rulesNamed(name: string): GameRules {
  const [, ...values] = JSON.parse(name) as unknown[];
  return {
    ...toRuleSet({}),
    ...Object.fromEntries(values.map((value, index) => [ALL_RULES_IN_KEY[index], value])),
  };
}

/** The other rule sets that have finished games, those with the most first. */
export function otherRulesIn(
  saves: Save[],
  { storageKey, ruleSet }: Config,
): { rules: GameRules; played: number }[] {
  // The seats of one rule set share their results.
  const playedByName = new Map(saves.map(([address, { results }]) => [nameAt(address), results.size]));
  playedByName.delete(ruleSetName(storageKey, ruleSet));
  return [...playedByName]
    .filter(([, played]) => played)
    .map(([name, played]) => ({ rules: rulesNamed(name), played }))
    .sort((a, b) => b.played - a.played);
}
