// Works out the par of each position in a list, without holding up the typing.
import type { MergeRule } from '../../src/engine/types.js';
import { inSlices, nextTask } from '../../src/platform/slices.js';
import { positionOf } from '../../src/puzzles/own-list.js';
import { whileWanted } from '../../src/puzzles/search.js';
import { puzzleFrom } from '../../src/puzzles/solve.js';

export interface Verdict {
  text: string;
  isBad: boolean;
  isPuzzle?: boolean;
}

const EMPTY: Verdict = { text: 'Empty, and so not in the list.', isBad: false };
const PENDING: Verdict = { text: 'Working out its par…', isBad: false };

const verdicts = new Map<string, Verdict>();
/** One at a time. */
let queue = Promise.resolve();

async function judge(key: string, entry: string, mergeRule: MergeRule): Promise<void> {
  try {
    const puzzle = await inSlices(
      whileWanted(puzzleFrom(positionOf(entry), mergeRule), () => verdicts.has(key)),
    );
    if (puzzle) verdicts.set(key, { text: `Par ${puzzle.par}`, isBad: false, isPuzzle: true });
  } catch (error) {
    verdicts.set(key, { text: `Players won’t get this one. ${(error as Error).message}.`, isBad: true });
  }
}

/** Gives what is known so far, and calls back whenever there is more. */
export function parsOf(entries: string[], mergeRule: MergeRule, onNews: () => void): Verdict[] {
  const keys = entries.map((entry) => `${mergeRule} ${entry.trim()}`);
  for (const key of verdicts.keys()) if (!keys.includes(key)) verdicts.delete(key);
  return entries.map((entry, index) => {
    const key = keys[index];
    if (!entry.trim()) return EMPTY;
    if (!verdicts.has(key)) {
      verdicts.set(key, PENDING);
      queue = queue
        .then(nextTask)
        .then(() => judge(key, entry.trim(), mergeRule))
        .then(onNews);
    }
    return verdicts.get(key)!;
  });
}

export const badCount = (): number => [...verdicts.values()].filter(({ isBad }) => isBad).length;
