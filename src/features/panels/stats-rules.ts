import { toRuleSet } from '../../engine/rules.js';
import type { GameRules } from '../../engine/types.js';
import type { Texts } from '../../i18n/texts.js';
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
