import { gridOf } from '../engine/grid.js';
import type { Board } from '../engine/index.js';
import { BLOCKED, slideCells } from '../engine/slide.js';
import type { Variant } from '../engine/variant.js';
import { ILLEGAL, type Search } from './search.js';
import type { Timer } from './timer.js';

/** Of more empty cells than this, an evenly spread sample stands for all. */
const SAMPLED_CELLS = 8;

/** Expectimax on the points that the last moves of a game can still make. */
export class ScoreSearch implements Search {
  readonly maxDepth: number;
  private readonly cells: number[];
  private readonly variant: Variant;

  constructor(
    board: Board,
    movesLeft: number,
    variant: Variant,
    private readonly timer: Timer,
    /** What any move scores, in place of its merges. */
    private readonly pointsPerMove?: number,
  ) {
    this.cells = board.flat();
    this.variant = { ...variant, grid: gridOf(board) };
    this.maxDepth = movesLeft - 1;
  }

  rootPruneMargin(): number {
    return Infinity;
  }

  valueOf(move: number, depth: number): number {
    return this.pointsFrom(this.cells, move, depth);
  }

  private pointsFrom(before: number[], move: number, depth: number): number {
    const cells = [...before];
    const merged = slideCells(cells, this.variant, move);
    if (merged === BLOCKED) return ILLEGAL;
    const gained = this.pointsPerMove ?? merged;
    if (depth === 0) return gained;

    const empty = cells.flatMap((value, cell) => (value ? [] : cell));
    const stride = Math.ceil(empty.length / SAMPLED_CELLS);
    const sampled = empty.filter((_, index) => index % stride === 0);
    let total = 0;
    for (const cell of sampled) {
      for (const { value, chance } of this.variant.spawns) {
        if (this.timer.spend(cells.length)) continue;
        cells[cell] = value;
        total += chance * Math.max(0, ...[0, 1, 2, 3].map((next) => this.pointsFrom(cells, next, depth - 1)));
      }
      cells[cell] = 0;
    }
    return gained + total / sampled.length;
  }
}
