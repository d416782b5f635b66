// The three kinds of `puzzles`, behind one interface.
import { range } from '../../engine/range.js';
import type { MergeRule } from '../../engine/types.js';
import { idFrom } from '../../progress/saved-game.js';
import { dateOfNumber, FIRST_DATE, makeDaily, numberOfDate, readDate } from '../../puzzles/daily.js';
import { LEVEL_COUNT, makeLevel } from '../../puzzles/levels.js';
import { entriesOf, positionOf } from '../../puzzles/own-list.js';
import type { Work } from '../../puzzles/search.js';
import { checkTiles, type Puzzle, puzzleFrom } from '../../puzzles/solve.js';

export interface Collection {
  readonly kind: 'daily' | 'levels' | 'own';
  readonly mergeRule: MergeRule;
  /** Those that can be opened, in order. Of a page's own list, some may yet turn out to be no puzzles. */
  ids(): string[];
  /** The id that someone means, whether or not there is such a puzzle. */
  readId(text: string): string | undefined;
  numberOf(id: string): number;
  /** What its result is stored under. */
  keyOf(id: string): string;
  /** Nothing for one that is left out. */
  load(id: string): Work<Puzzle | undefined>;
}

/** Such as `7`, `#7`, `No. 07` or `level 7`. */
const readNumber = (text: string): string | undefined =>
  /^(?:#|no\.?|level|puzzle)? *#?0*(\d{1,6})\.?$/.exec(text)?.[1];

const numbered = (count: number): string[] => range(count).map((index) => `${index + 1}`);

/** A clock that is set before the first date still gets the first puzzle. */
export const latestDate = (today: string): string => (today < FIRST_DATE ? FIRST_DATE : today);

export function dailyPuzzles(today: () => string): Collection {
  const dates: string[] = [];
  return {
    kind: 'daily',
    mergeRule: 'double',
    ids() {
      const count = numberOfDate(latestDate(today()));
      while (dates.length < count) dates.push(dateOfNumber(dates.length + 1));
      return dates.slice(0, count);
    },
    readId(text) {
      const number = readNumber(text);
      return number ? dateOfNumber(Number(number)) : readDate(text);
    },
    numberOf: numberOfDate,
    keyOf: (id) => id,
    load: makeDaily,
  };
}

export const LEVELS: Collection = {
  kind: 'levels',
  mergeRule: 'double',
  ids: () => numbered(LEVEL_COUNT),
  readId: readNumber,
  numberOf: Number,
  keyOf: (id) => id,
  load: (id) => makeLevel(Number(id)),
};

/** Throws if `list` is none. `onLeftOut` hears of each position that is no puzzle, once. Only opening one tells whether it can be solved. */
export function ownPuzzles(
  list: string,
  mergeRule: MergeRule,
  onLeftOut: (problem: string) => void,
): Collection {
  const entries = entriesOf(list);
  const keys = new Map<string, string>();

  function leaveOut(id: string, { message }: Error): undefined {
    keys.delete(id);
    onLeftOut(`puzzle ${id} is left out. ${message}`);
  }

  const positions = numbered(entries.length).map((id, index) => {
    try {
      const position = positionOf(entries[index]);
      checkTiles(position, mergeRule);
      keys.set(id, `b${idFrom(mergeRule, position)}`);
      return position;
    } catch (problem) {
      return leaveOut(id, problem as Error);
    }
  });

  return {
    kind: 'own',
    mergeRule,
    ids: () => [...keys.keys()],
    readId: readNumber,
    numberOf: Number,
    keyOf: (id) => keys.get(id)!,
    *load(id) {
      try {
        return yield* puzzleFrom(positions[Number(id) - 1]!, mergeRule);
      } catch (problem) {
        return leaveOut(id, problem as Error);
      }
    },
  };
}
