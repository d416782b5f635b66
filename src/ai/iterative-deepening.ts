import { ILLEGAL, type Search } from './search.js';
import type { Timer } from './timer.js';

/** An iteration costs more than all before it, so one started later than this would not finish. */
const LAST_START = 0.5;

/** Searches deeper and deeper, until the time is up, `depth` is reached or one move stands out. */
export function chooseMove(search: Search, timer: Timer, depth = Infinity): number | undefined {
  const values = [0, 1, 2, 3].map((move) => search.valueOf(move, 0));
  let candidates = [0, 1, 2, 3].filter((move) => values[move] !== ILLEGAL);
  const lastDepth = Math.min(depth, search.maxDepth);

  for (let reached = 0; ; reached++) {
    candidates.sort((a, b) => values[b] - values[a]);
    const floor = values[candidates[0]] - search.rootPruneMargin(reached);
    candidates = candidates.filter((move) => values[move] >= floor);
    let best = candidates[0];
    if (candidates.length < 2 || reached >= lastDepth || timer.used() > LAST_START) return best;

    for (const move of candidates) {
      const value = search.valueOf(move, reached + 1);
      // The favourite goes first, so even an unfinished iteration compares like with like.
      if (timer.expired) return best;
      values[move] = value;
      if (value > values[best]) best = move;
    }
  }
}

/** The value of every move, from the deepest iteration that was finished, so that like is compared with like. */
export function valueMoves(search: Search, timer: Timer, depth = Infinity): number[] {
  const iteration = (spawns: number) => [0, 1, 2, 3].map((move) => search.valueOf(move, spawns));
  let values = iteration(0);
  if (values.filter((value) => value !== ILLEGAL).length < 2) return values;

  const lastDepth = Math.min(depth, search.maxDepth);
  for (let next = 1; next <= lastDepth && timer.used() <= LAST_START; next++) {
    const deeper = iteration(next);
    if (timer.expired) break;
    values = deeper;
  }
  return values;
}
