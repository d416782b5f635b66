import { ASSISTS } from '../../engine/model.js';
import type { Assist } from '../../engine/types.js';
import type { PuzzleResults, Stars } from '../../progress/puzzle-results.js';
import { PUZZLE_RESULTS } from '../puzzle-key.js';
import { check, isCount, isDate, sealedFormat } from './sealed.js';

type StoredResult = [key: string, moves: number, par: number, stars: Stars, flags: number];

const ON_ITS_DAY = 1;
const HINTED = 2;
const KEY = /^([1-9]\d?|b[\da-z]{8})$/;

export const PUZZLE_RESULTS_FORMAT = sealedFormat<PuzzleResults, StoredResult[]>({
  ...PUZZLE_RESULTS,
  // In the order of their keys, so that equal results give equal text.
  store: (results) =>
    [...results.keys()].sort().map((key) => {
      const { moves, par, stars, isOnItsDay, isHinted } = results.get(key)!;
      return [key, moves, par, stars, (isOnItsDay ? ON_ITS_DAY : 0) + (isHinted ? HINTED : 0)];
    }),
  revive: (stored) =>
    new Map(
      stored.map(([key, moves, par, stars, flags]) => {
        check(typeof key === 'string' && [moves, par, stars, flags].every(isCount) && stars <= 3);
        check(isDate(key) || (KEY.test(key) && !(flags & ON_ITS_DAY)));
        return [key, { moves, par, stars, isOnItsDay: !!(flags & ON_ITS_DAY), isHinted: !!(flags & HINTED) }];
      }),
    ),
});

/** A game of a puzzle, as far as it has got. `moves` has a digit for each direction. */
export type Attempt = [key: string, moves: string, assists: Assist[], isHinted: boolean];

export const ATTEMPTS_FORMAT = sealedFormat<Attempt[], Attempt[]>({
  name: 'list of begun puzzles',
  tag: 'a1-',
  store: (attempts) => attempts,
  revive(attempts) {
    for (const [, moves, assists] of attempts)
      check(
        typeof moves === 'string' &&
          /^[0-3]*$/.test(moves) &&
          assists.every((kind) => ASSISTS.includes(kind)),
      );
    return attempts;
  },
});
