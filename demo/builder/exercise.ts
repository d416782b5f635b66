// Tells the author of a position with no new tiles whether it can be won.
import { Exploration } from '../../src/ai/grid/exploration.js';
import { sumOfTiles } from '../../src/engine/board.js';
import type { GameRules } from '../../src/engine/types.js';
import { variantOf } from '../../src/engine/variant.js';

/** Few enough to search at every key press. */
const MOST_POSITIONS = 10_000;

export function verdictOnExercise(rules: GameRules): string | undefined {
  const { position, target, maxMoves } = rules;
  const variant = variantOf(rules);
  const cells = position?.flat() ?? [];
  const sum = sumOfTiles(cells);
  if (variant.spawns.length || !sum) return;
  if (target === 'none')
    return `Nothing wins this game: the tiles add up to ${sum}. Make that a tile of 8 or more, or set the tile that wins.`;
  if (sum < target) return `This can’t be won: the tiles add up to ${sum}, which is less than ${target}.`;
  if (Math.max(...cells) >= target) return `The first move wins, since a tile is ${target} or more already.`;

  const search = new Exploration(cells, variant, target);
  while (search.step(maxMoves === 'none' ? Infinity : maxMoves)) {
    if (search.size > MOST_POSITIONS)
      return `This is too large to check here. Play it, to see that ${target} can be made.`;
  }
  const { left, depth } = search.best;
  return left
    ? `This can’t be won: no moves make ${target}.`
    : `${target} can be made in ${depth} move${depth > 1 ? 's' : ''}.`;
}
