// Plays and judges games in which no tile appears, and so nothing is left to chance.
import type { Cells } from '../../engine/board.js';
import { gridOf } from '../../engine/grid.js';
import { BLOCKED, slideCells } from '../../engine/slide.js';
import type { Board } from '../../engine/types.js';
import type { Variant } from '../../engine/variant.js';
import { ILLEGAL, type Search } from '../search.js';
import type { Timer } from '../timer.js';
import { Exploration } from './exploration.js';

/** A search gives up on finding a merge only after this many positions, however short its time. */
const FEWEST_POSITIONS = 2000;
/** Bounds the memory of a search that has no limit on its time. */
const MOST_POSITIONS = 200_000;
const MAX_DEPTH = 40;
/** In a review, the share of the prospects that is left after each tile that stays unmerged, and after each move. */
const KEPT_PER_TILE = 0.5;
const KEPT_PER_MOVE = 0.95;

const targetAhead = (cells: Cells, target: number | 'none'): number =>
  target !== 'none' && Math.max(...cells) < target ? target : Infinity;

/** Follows each plan to its end, since two searches that are cut short could undo each other's moves for ever. */
export class Planner {
  /** The move for each position on the way. */
  private readonly plan = new Map<string, number>();

  constructor(
    private readonly variant: Variant,
    private readonly target: number | 'none',
    private readonly timer: Timer,
  ) {}

  /** Gives nothing if it finds no way to a merge. */
  moveFor(board: Board, movesLeft: number): number | undefined {
    const cells = board.flat();
    // With a limit, the same position may need another plan later.
    const keyOf = (position: Cells, depth: number) => `${position.join()} ${movesLeft - depth}`;
    if (!this.plan.has(keyOf(cells, 0))) {
      const search = new Exploration(
        cells,
        { ...this.variant, grid: gridOf(board) },
        targetAhead(cells, this.target),
      );
      const mustGoOn = () => !search.best.from && search.size < FEWEST_POSITIONS;
      while (search.step(movesLeft) && search.size < MOST_POSITIONS) {
        if (this.timer.spend(cells.length) && !mustGoOn()) break;
      }
      this.plan.clear();
      for (let step = search.best; step.from; step = step.from)
        this.plan.set(keyOf(step.from.cells, step.from.depth), step.move!);
    }
    return this.plan.get(keyOf(cells, 0));
  }
}

/** Values a move by how few tiles it can lead to, and how soon. */
export class NoSpawnSearch implements Search {
  readonly maxDepth: number;
  private readonly afterMove: (Exploration | undefined)[];

  constructor(
    board: Board,
    movesLeft: number,
    variant: Variant,
    target: number | 'none',
    private readonly timer: Timer,
  ) {
    this.maxDepth = Math.min(movesLeft - 1, MAX_DEPTH);
    this.afterMove = [0, 1, 2, 3].map((move) => {
      const cells = board.flat();
      const ahead = targetAhead(cells, target);
      return slideCells(cells, variant, move) === BLOCKED
        ? undefined
        : new Exploration(cells, variant, ahead);
    });
  }

  rootPruneMargin(): number {
    return Infinity;
  }

  valueOf(move: number, depth: number): number {
    const search = this.afterMove[move];
    if (!search) return ILLEGAL;
    while (search.size < MOST_POSITIONS && search.step(depth)) {
      if (this.timer.spend(search.best.cells.length)) break;
    }
    return KEPT_PER_TILE ** search.best.left * KEPT_PER_MOVE ** search.best.depth;
  }
}
