import { type Cells, MAX_SIZE } from './board.js';
import { seededDraws } from './random.js';
import { spawnWeights } from './spawn-ratio.js';
import type { TileList } from './tiles.js';
import type { GameRules } from './types.js';

/**
 * Puts a new tile on an empty cell, and gives that cell.
 * `turn` is n for the tile after move n, and 0, -1, -2 and so on for the start tiles.
 */
export type Spawner = (cells: Cells, turn: number) => number;

const emptyCells = new Uint8Array(MAX_SIZE ** 2);

/** Fills `emptyCells`, and gives how many there are. It has no branch, which a processor would guess wrong half the time. */
function listEmpty(cells: Cells): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    emptyCells[count] = cell;
    count += Number(cells[cell] === 0);
  }
  return count;
}

export function createSpawner(
  { seed, spawnRatio }: Pick<GameRules, 'seed' | 'spawnRatio'>,
  { values }: TileList,
): Spawner {
  const draw = seededDraws(seed);
  const [first, second, third] = spawnWeights(spawnRatio);

  // As integers: one value from a list that also holds huge ones would turn the board into slower floats.
  const [smallest, middle, largest] = values.slice(0, 3).map((value) => value | 0);

  function tileFor(chance: number): number {
    const roll = chance * (first + second + third);
    if (roll < first) return smallest;
    return roll < first + second ? middle : largest;
  }

  // Each turn has two draws: one for the cell, and one for the tile.
  return (cells, turn) => {
    const count = listEmpty(cells);
    const cell = emptyCells[Math.floor(draw(turn * 2) * count)];
    cells[cell] = tileFor(draw(turn * 2 + 1));
    return cell;
  };
}
