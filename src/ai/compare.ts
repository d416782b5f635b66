// Chooses what to say of two moves from one board.
import { DIRECTIONS, tileAt } from '../engine/board.js';
import type { ReadonlyGame } from '../engine/model.js';
import { sumOf } from '../engine/range.js';
import type { Direction } from '../engine/types.js';
import { LAST_MOVES, movesLeftAfter } from './last-moves.js';
import type { Line } from './play-out.js';
import type { explain, Position } from './reasons/explain.js';
import type { Finding } from './reasons/finding.js';
import { follow } from './reasons/follow.js';
import { findInLines, type Pair } from './reasons/lines.js';

export interface Explainer {
  explain: typeof explain;
  /** The lines that begin with this move. It gives undefined once it is stopped. */
  playOut: (position: Position, first: Direction) => Promise<Line[] | undefined>;
}

export interface Comparison {
  worse: Direction;
  better: Direction;
  risk?: Finding & { reason: 'risk' };
  /** The difference to point at. A risk is only a number, so it gets one too if the boards show one. */
  finding?: Exclude<Finding, { reason: 'risk' }>;
  /** What happens next, where the two boards don't tell. */
  lines?: Pair<Line>;
}

/** True, but seldom the cause where the better move also sets up a larger tile. */
export const isMinor = (finding: Finding): boolean =>
  finding.reason === 'merge' ? !finding.isLarge : finding.reason === 'room' || finding.how === 'beside';

/** Does the best move give up a corner, a run or two cells, or pull the largest tile into the middle? */
export function hasDrawback(
  position: Position,
  { played, best }: { played: Direction; best: Direction },
  { rules, variant }: ReadonlyGame,
  { explain }: Explainer,
): boolean {
  const { rows, columns } = variant.grid;
  const before = position.board.flat();
  const isInMiddle = (cell: number) =>
    Math.floor(cell / columns) % (rows - 1) && (cell % columns) % (columns - 1);
  const hasLargestInMiddle = (direction: Direction) =>
    follow(before, variant, [{ move: DIRECTIONS.indexOf(direction) }]).cells.some(
      (value, cell) => value >= Math.max(...before) && isInMiddle(cell),
    );
  return (
    (hasLargestInMiddle(best) && !hasLargestInMiddle(played)) ||
    explain(position, { worse: best, better: played }, rules).some(
      (loss) =>
        loss.reason === 'corner' || loss.how === 'run' || (loss.reason === 'room' && loss.moreCells > 1),
    )
  );
}

/** Compares any two moves from one position, and plays each out at most once. */
export function comparer(
  position: Position,
  { rules, variant }: ReadonlyGame,
  { explain, playOut }: Explainer,
): (worse: Direction, better: Direction) => Promise<Comparison> {
  const before = position.board.flat();
  const hasFuture = variant.spawns.length && movesLeftAfter(position.moves, rules) > LAST_MOVES;
  const known: Partial<Record<Direction, Line[]>> = {};
  const linesOf = async (first: Direction) => (known[first] ??= await playOut(position, first));

  /** The tiles that end up in the first new one of this value. */
  function sourcesOf(line: Line, value: number) {
    const moves = line.slice(0, line.findIndex(({ made }) => made >= value) + 1);
    const { cells, places } = follow(before, variant, moves);
    return [...before.keys()]
      .filter((cell) => before[cell] > 0 && before[cell] < value && cells[places[cell]] === value)
      .map((cell) => tileAt(before, variant.grid, cell));
  }

  return async (worse, better) => {
    const findings = explain(position, { worse, better }, rules);
    const risk = findings.find((finding) => finding.reason === 'risk');
    const others = findings.filter((other) => other.reason !== 'risk');
    // Where the next tile decides the game, only what can be joined matters.
    const finding = others.find(({ reason }) => !risk?.match || reason === 'merge');
    const plain = { worse, better, risk, finding };
    if (!hasFuture || (finding && (risk || !isMinor(finding)))) return plain;
    const [ofWorse, ofBetter] = [await linesOf(worse), await linesOf(better)];
    if (!ofWorse || !ofBetter) return plain;
    const later = findInLines([ofWorse, ofBetter], sourcesOf);
    // Beside the risk of losing, what a line makes is a distraction.
    if (risk) return { ...plain, lines: later.lines };
    const joined = finding?.reason === 'merge' ? sumOf(finding.tiles.map(({ value }) => value)) : 0;
    const makesMore = later.finding?.how === 'makes' && later.finding.value > joined;
    return finding && !makesMore ? plain : { ...plain, ...later };
  };
}
