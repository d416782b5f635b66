import type { GameRules } from '../../../src/engine/types.js';
import { difficultyOf } from '../experiments/difficulty.js';

/** The attributes for a game under these rules. The seed stays out: it belongs to the simulation. */
export function attributesOf(rules: GameRules): [name: string, value: string][] {
  const difficulty = difficultyOf(rules.spawnRatio);
  return Object.entries({
    ...(difficulty ? { difficulty } : { 'spawn-ratio': rules.spawnRatio }),
    size: rules.size,
    target: rules.target,
    'start-tiles': rules.startTiles,
    scoring: rules.scoring,
    'after-win': rules.afterWin,
  }).map(([name, value]) => [name, `${value}`]);
}

export function tagOf(rules: GameRules): string {
  const attributes = attributesOf(rules).map(([name, value]) => `${name}="${value}"`);
  return `<game-2048 ${attributes.join(' ')}></game-2048>`;
}
