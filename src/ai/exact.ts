import type { Cells } from '../engine/board.js';
import { BLOCKED, slideCells } from '../engine/slide.js';
import type { Variant } from '../engine/variant.js';
import type { Prospects } from './grades.js';

/** No game on 2×2 lasts this long, so a limit beyond it is none. */
const LONGEST_GAME = 200;

/**
 * Solves 2×2, with any tiles. A move's prospects are its chance to reach `target` within the moves left,
 * or with no target the number of moves to expect.
 */
export function exactProspects(
  variant: Variant,
  target: number | 'none',
): (cells: Cells, movesLeft: number) => Prospects {
  const known = new Map<string, number>();

  function prospectsOf(before: Cells, movesLeft: number): Prospects {
    return [0, 1, 2, 3].map((move) => {
      const cells = [...before];
      if (slideCells(cells, variant, move) === BLOCKED) return null;
      return (target === 'none' ? 1 : 0) + beforeSpawn(cells, movesLeft - 1);
    });
  }

  function beforeSpawn(cells: Cells, movesLeft: number): number {
    const key = `${cells.join()} ${movesLeft}`;
    let mean = known.get(key);
    if (mean !== undefined) return mean;
    mean = 0;
    const empty = cells.flatMap((value, cell) => (value ? [] : cell));
    for (const cell of empty) {
      for (const { value, chance } of variant.spawns) {
        cells[cell] = value;
        mean += (chance / empty.length) * afterSpawn(cells, movesLeft);
      }
      cells[cell] = 0;
    }
    known.set(key, mean);
    return mean;
  }

  function afterSpawn(cells: Cells, movesLeft: number): number {
    if (target !== 'none' && Math.max(...cells) >= target) return 1;
    return movesLeft ? Math.max(...prospectsOf(cells, movesLeft).map((value) => value ?? 0)) : 0;
  }

  return (cells, movesLeft) => prospectsOf(cells, movesLeft > LONGEST_GAME ? Infinity : movesLeft);
}
