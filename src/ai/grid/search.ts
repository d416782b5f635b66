import type { Cells } from '../../engine/board.js';
import { gridOf } from '../../engine/grid.js';
import type { Board } from '../../engine/index.js';
import { range } from '../../engine/range.js';
import { BLOCKED, slideCells } from '../../engine/slide.js';
import type { Variant } from '../../engine/variant.js';
import { lineScorer, type LineScore, type HeuristicWeights } from '../line-score.js';
import { ILLEGAL, type Search } from '../search.js';
import type { Timer } from '../timer.js';

const MAX_DEPTH = 8;
/** Of more empty cells than this, an evenly spread sample stands for all. */
const SAMPLED_CELLS = 6;
/** With this many empty cells no danger is near, and a shallow search is enough. */
const OPEN_BOARD = 24;
/** A tile this much rarer than the likeliest is followed one spawn less far. */
const RARE = 0.25;

/** Expectimax on plain tile values: slower than the packed search, but it plays any board. */
export class GridSearch implements Search {
  maxDepth = MAX_DEPTH;
  /** The position, then one board for each move of the line being searched. */
  private boards: Cells[] = [];
  /** The rows and the columns, as walls split them. */
  protected lines: (readonly number[])[] = [];
  private readonly scoreLine: LineScore;
  private readonly rareChance: number;
  /** The score of a lost game. Values are counted from it. */
  private lost = 0;

  constructor(
    protected variant: Variant,
    private readonly weights: HeuristicWeights,
    private readonly timer: Timer,
  ) {
    this.scoreLine = lineScorer(variant.tiles, weights);
    this.rareChance = RARE * Math.max(...variant.spawns.map(({ chance }) => chance));
  }

  setBoard(board: Board): void {
    const cells = board.flat();
    const grid = gridOf(board);
    const [columns, , , rows] = grid.lines;
    this.variant = { ...this.variant, grid };
    this.lines = [...rows, ...columns];
    this.boards = range(MAX_DEPTH + 2).map(() => [...cells]);
    this.maxDepth = countEmpty(cells) >= OPEN_BOARD ? 1 : MAX_DEPTH;
    // Scores fall without bound as tiles grow, so a loss is measured from the present score.
    this.lost = 2 * Math.min(this.score(cells), 0) - this.weights.lossPenalty;
  }

  rootPruneMargin(): number {
    return Infinity;
  }

  valueOf(move: number, depth: number): number {
    return this.afterMove(0, move, depth);
  }

  /** The value of a board before its spawn. A lost game is worth 0. */
  protected evaluate(cells: Cells): number {
    return Math.max(this.score(cells) - this.lost, 1);
  }

  private afterMove(ply: number, move: number, depth: number): number {
    const cells = this.boards[ply + 1];
    const before = this.boards[ply];
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = before[cell];
    if (slideCells(cells, this.variant, move) === BLOCKED) return ILLEGAL;
    if (depth <= 0) return this.evaluate(cells);

    const empty = countEmpty(cells);
    const samples = Math.min(empty, SAMPLED_CELLS);
    let total = 0;
    for (let cell = 0, due = empty >> 1; cell < cells.length; cell++) {
      if (cells[cell] !== 0) continue;
      due += samples;
      if (due < empty) continue;
      due -= empty;
      for (const { value, chance } of this.variant.spawns) {
        if (this.timer.spend(cells.length >> 2)) continue;
        cells[cell] = value;
        total += chance * this.best(ply + 1, depth - (chance < this.rareChance ? 2 : 1));
      }
      cells[cell] = 0;
    }
    return total / samples;
  }

  private best(ply: number, depth: number): number {
    let best = 0;
    for (let move = 0; move < 4; move++) best = Math.max(best, this.afterMove(ply, move, depth));
    return best;
  }

  private score(cells: Cells): number {
    let score = 0;
    for (const line of this.lines) score += this.scoreLine(cells, line);
    return score;
  }
}

export function countEmpty(cells: Cells): number {
  let empty = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === 0) empty++;
  return empty;
}
