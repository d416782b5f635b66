import { RULE_ORDER } from '../../engine/code.js';
import { toRuleSet } from '../../engine/rules.js';
import type { GameRules } from '../../engine/types.js';
import type { Texts } from '../../i18n/texts.js';
import { nameAt, ruleSetName } from '../../storage/address.js';
import type { Config } from '../../options/config.js';
import type { Save } from '../../store/game-store.js';
import { panelText } from '../ui/panel.js';

/** The board's size, and whatever else is not as usual. */
export function nameOfRules(rules: GameRules, texts: Texts): string {
  const { size, spawnRatio, target, seed, maxMoves, maxUndos } = rules;
  const usual = toRuleSet({ size });
  const level = 10 - Number(/^([1-8]):1$/.exec(spawnRatio)?.[1]);
  const others = ['scoring', 'startTiles', 'afterWin', 'position'] as const;
  const hasOthers = others.some((name) => rules[name] !== usual[name]) || !['', 'daily'].includes(seed);
  return [
    `${size}\xd7${size}`,
    seed === 'daily' && panelText(texts, 'rulesDaily'),
    spawnRatio !== usual.spawnRatio &&
      `${panelText(texts, 'difficulty')} ${level ? texts.number(level) : spawnRatio}`,
    target !== usual.target &&
      panelText(texts, 'rulesTarget', { target: target === 'none' ? '\u221e' : texts.tile(target) }),
    maxMoves !== 'none' && panelText(texts, 'keptMoves', { moves: maxMoves }),
    maxUndos !== 'none' && `${texts.get('undo')}: ${texts.number(maxUndos)}`,
    hasOthers && panelText(texts, 'rulesSpecial'),
  ]
    .filter(Boolean)
    .join(' \xb7 ');
}

/** A name holds the storage key and then the rules, of which it may leave out the limits. */
function rulesNamed(name: string): GameRules {
  const [, ...values] = JSON.parse(name) as unknown[];
  return {
    ...toRuleSet({}),
    ...Object.fromEntries(values.map((value, index) => [RULE_ORDER[index], value])),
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
