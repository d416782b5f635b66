import { type Cells, sumOfTiles } from '../../engine/board.js';
import { BLOCKED, isDeadPosition, slideCells } from '../../engine/slide.js';
import type { Variant } from '../../engine/variant.js';

/** A position, and the shortest way to it. */
export interface Reached {
  cells: Cells;
  depth: number;
  /** How many tiles are left, or 0 once the target is made. */
  left: number;
  from?: Reached;
  move?: number;
}

/** A breadth-first search of a game with no spawn, for the shortest way to the target, or else to the fewest tiles. */
export class Exploration {
  best: Reached;
  /** All positions so far, the nearest first. */
  private readonly reached: Reached[];
  private readonly seen: Set<string>;
  private readonly fewest: number;
  private expanded = 0;

  constructor(
    cells: Cells,
    private readonly variant: Variant,
    private readonly target: number,
  ) {
    this.best = { cells, depth: 0, left: this.leftOf(cells) };
    this.fewest = sumOfTiles(cells) >= target ? 0 : 1;
    this.reached = [this.best];
    this.seen = new Set([cells.join()]);
  }

  get size(): number {
    return this.reached.length;
  }

  /** Looks at the moves from one more position. False if nothing within `maxDepth` moves can better the best. */
  step(maxDepth: number): boolean {
    const from = this.reached[this.expanded];
    if (!from || from.depth >= maxDepth || this.best.left === this.fewest) return false;
    this.expanded++;
    if (isDeadPosition(from.cells, this.variant)) return true;
    for (let move = 0; move < 4; move++) {
      const cells = [...from.cells];
      const gained = slideCells(cells, this.variant, move);
      const key = gained !== BLOCKED && cells.join();
      if (!key || this.seen.has(key)) continue;
      const next = {
        cells,
        depth: from.depth + 1,
        left: gained ? this.leftOf(cells) : from.left,
        from,
        move,
      };
      this.seen.add(key);
      this.reached.push(next);
      if (next.left < this.best.left) this.best = next;
    }
    return true;
  }

  private leftOf(cells: Cells): number {
    return Math.max(...cells) >= this.target ? 0 : cells.filter((value) => value > 0).length;
  }
}
