// Where the large tiles stand.
import type { Cells } from '../../engine/board.js';
import type { Grid } from '../../engine/grid.js';
import { range, sumOf } from '../../engine/range.js';
import type { Finding } from './finding.js';
import { type Choice, neighboursOf, tilesAt } from './slid.js';

/** A large tile is at least this, and at least this share of the largest. */
const LEAST_LARGE = 8;
const LARGE_SHARE = 1 / 16;
/** A tile is shut in by neighbours that are all so many times its value, or more. */
const SHUT_IN_BY = 4;

/** Each edge, from either end. */
function edgesOf({ rows, columns }: Grid): number[][] {
  const across = [0, rows - 1].map((row) => range(columns).map((column) => row * columns + column));
  const down = [0, columns - 1].map((column) => range(rows).map((row) => row * columns + column));
  return [...across, ...down].flatMap((edge) => [edge, [...edge].reverse()]);
}

export function findCorner(choice: Choice): Finding | undefined {
  const { variant, before, worse, better } = choice;
  const corners = edgesOf(variant.grid).map(([corner]) => corner);
  const cornerWith = (cells: Cells, least: number) => corners.find((cell) => cells[cell] >= least);
  const largest = Math.max(...before);
  const held = cornerWith(before, largest);
  const isLost = cornerWith(worse.cells, largest) === undefined;
  const isKept = cornerWith(better.cells, Math.max(...better.cells)) !== undefined;
  if (held !== undefined && isLost && isKept) return { reason: 'corner', tiles: tilesAt([held], choice) };
}

/** Of the runs of large tiles that begin with the largest and never rise along an edge, the one with the most in it. */
function runOf(cells: Cells, largest: number, grid: Grid): { cells: number[]; sum: number } {
  const least = Math.max(LEAST_LARGE, largest * LARGE_SHARE);
  const runAlong = (line: number[]) => {
    const end = line.findIndex(
      (cell, at) => cells[cell] < (at ? least : largest) || cells[cell] > cells[line[at - 1]],
    );
    const run = end < 0 ? line : line.slice(0, end);
    return { cells: run, sum: sumOf(run.map((cell) => cells[cell])) };
  };
  const runs = edgesOf(grid).flatMap((edge) => edge.map((_, from) => runAlong(edge.slice(from))));
  return runs.sort((a, b) => b.sum - a.sum)[0];
}

export function findOrder(choice: Choice): Finding | undefined {
  const { variant, before, worse, better } = choice;
  const largest = Math.max(...before);
  const runIn = (cells: Cells) => runOf(cells, largest, variant.grid);
  const run = runIn(before);
  if (run.cells.length < 2 || runIn(better.cells).sum < run.sum) return;
  if (runIn(worse.cells).sum < run.sum)
    return { reason: 'order', tiles: tilesAt(run.cells, choice), shutsIn: false };

  const shutInOn = (cells: Cells) =>
    runIn(cells)
      .cells.flatMap((cell) => neighboursOf(cell, variant))
      .find(
        (cell) =>
          cells[cell] && neighboursOf(cell, variant).every((next) => cells[next] >= SHUT_IN_BY * cells[cell]),
      );
  const small = shutInOn(worse.cells);
  if (small === undefined || worse.origins[small].length > 1) return;
  if (shutInOn(before) !== undefined || shutInOn(better.cells) !== undefined) return;
  const origins = [small, ...neighboursOf(small, variant)].flatMap((cell) => worse.origins[cell]);
  return { reason: 'order', tiles: tilesAt(origins, choice), shutsIn: true };
}
