import type { Cells } from './board.js';
import { seededDraws } from './random.js';
import { spawnWeights } from './spawn-ratio.js';
import type { TileList } from './tiles.js';
import type { GameRules } from './types.js';

/**
 * Puts a new tile on an empty cell, and gives that cell.
 * `turn` is n for the tile after move n, and 0, -1, -2 and so on for the start tiles.
 */
export type Spawner = (cells: Cells, turn: number) => number;

export function createSpawner(
  { seed, spawnRatio }: Pick<GameRules, 'seed' | 'spawnRatio'>,
  { values }: TileList,
): Spawner {
  const draw = seededDraws(seed);
  const [first, second, third] = spawnWeights(spawnRatio);

  function tileFor(chance: number): number {
    const roll = chance * (first + second + third);
    if (roll < first) return values[0];
    return values[roll < first + second ? 1 : 2];
  }

  // Each turn has two draws: one for the cell, and one for the tile.
  return (cells, turn) => {
    const cell = nthEmptyCell(cells, Math.floor(draw(turn * 2) * countEmpty(cells)));
    cells[cell] = tileFor(draw(turn * 2 + 1));
    return cell;
  };
}

export function countEmpty(cells: Cells): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === 0) count++;
  return count;
}

/** Counts from 0. The board must have that many empty cells. */
function nthEmptyCell(cells: Cells, nth: number): number {
  let cell = 0;
  for (let passed = 0; cell < cells.length; cell++) {
    if (cells[cell] !== 0) continue;
    if (passed === nth) break;
    passed++;
  }
  return cell;
}
