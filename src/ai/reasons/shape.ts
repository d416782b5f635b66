// Where the large tiles stand.
import type { Cells } from '../../engine/board.js';
import type { Grid } from '../../engine/grid.js';
import { range, sumOf } from '../../engine/range.js';
import type { Finding } from './finding.js';
import { type Choice, neighboursOf, placeOf, type Slid, tilesAt } from './slid.js';

/** A large tile is at least this, and at least this share of the largest. */
const LEAST_LARGE = 8;
const LARGE_SHARE = 1 / 16;
/** A run that loses less than this share of the largest tile hardly looks broken. */
const LARGE_LOSS = 1 / 4;
/** A tile is shut in by neighbours that are all so many times its value, or more. */
const SHUT_IN_BY = 4;
/** A tile belongs beside the largest if it is at least this share of it. */
const NEXT_IN_SIZE = 1 / 8;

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
  const gained = cornerWith(better.cells, Math.max(...better.cells));
  if (gained === undefined || cornerWith(worse.cells, largest) !== undefined) return;
  return held === undefined
    ? { reason: 'corner', how: 'takes', tiles: tilesAt(better.origins[gained], choice) }
    : { reason: 'corner', how: 'keeps', tiles: tilesAt([held], choice) };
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
  const lost = run.sum - runIn(worse.cells).sum;
  if (lost > 0)
    return {
      reason: 'order',
      how: 'run',
      isLarge: lost >= largest * LARGE_LOSS,
      tiles: tilesAt(run.cells, choice),
    };

  const isAmong = (cells: Cells, cell: number, least: number) =>
    neighboursOf(cell, variant).every((next) => cells[next] >= least);
  const small = runIn(worse.cells)
    .cells.flatMap((cell) => neighboursOf(cell, variant))
    .find((cell) => worse.cells[cell] && isAmong(worse.cells, cell, SHUT_IN_BY * worse.cells[cell]));
  if (small === undefined || worse.origins[small].length > 1) return;
  // To the eye, any larger neighbours shut a tile in, so the other two boards must have no such tile at all.
  const value = worse.cells[small];
  const looksShutIn = (cells: Cells) =>
    cells.some((own, cell) => own === value && isAmong(cells, cell, value + 1));
  if (looksShutIn(before) || looksShutIn(better.cells)) return;
  const origins = [small, ...neighboursOf(small, variant)].flatMap((cell) => worse.origins[cell]);
  return { reason: 'order', how: 'shuts in', tiles: tilesAt(origins, choice) };
}

/** A large tile that the better move has beside the largest, and the worse one away from it. */
export function findBeside(choice: Choice): Finding | undefined {
  const { variant, worse, better } = choice;
  const largest = Math.max(...better.cells);
  const besideIn = ({ cells }: Slid, value: number) =>
    [...cells.keys()].filter(
      (cell) => cells[cell] === value && neighboursOf(cell, variant).some((next) => cells[next] === largest),
    );
  const sizes = [...new Set([...worse.cells, ...better.cells])].filter(
    (value) => value >= Math.max(LEAST_LARGE, largest * NEXT_IN_SIZE) && value < largest,
  );
  // Only the largest tile in which the two boards differ counts.
  const value = Math.max(
    ...sizes.filter((size) => besideIn(worse, size).length !== besideIn(better, size).length),
  );
  const [near, stillNear] = [better, worse].map((after) => besideIn(after, value));
  const stray = worse.cells.findIndex((own, cell) => own === value && !stillNear.includes(cell));
  if (Math.max(...worse.cells) !== largest || near.length <= stillNear.length || stray < 0) return;
  const gained = near.find((cell) => !stillNear.includes(placeOf(better.origins[cell][0], worse))) ?? near[0];
  const top = neighboursOf(gained, variant).find((cell) => better.cells[cell] === largest)!;
  const sourcesIn = ({ origins }: Slid, cells: number[]) =>
    tilesAt(
      cells.map((cell) => origins[cell][0]),
      choice,
    );
  return {
    reason: 'order',
    how: 'beside',
    values: [largest, value],
    tiles: sourcesIn(better, [top, gained]),
    apart: sourcesIn(worse, [worse.cells.indexOf(largest), stray]),
  };
}
