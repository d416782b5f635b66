import type { Finding } from './finding.js';
import { type Choice, emptyCellsOf, everySlide, neighboursOf, type Slid, tilesAt } from './slid.js';

interface Merge {
  value: number;
  /** On the board before the move. */
  origins: number[];
  isMade: boolean;
  /** It is of two tiles from before the move, and no new tile can come between them. */
  isSure: boolean;
}

const pairsIn = ({ origins }: Slid): number[][] => origins.filter(({ length }) => length === 2);

/** The merges that a move makes, and then those that the next move could make. */
function mergesOf(after: Slid, { before, variant }: Choice): Merge[] {
  const made = pairsIn(after).map((origins) => ({
    value: before[origins[0]] + before[origins[1]],
    origins,
    isMade: true,
    isSure: true,
  }));
  const linedUp = everySlide(after.cells, variant)
    .flatMap(pairsIn)
    .map(([one, other]) => {
      const origins = [...after.origins[one], ...after.origins[other]];
      const isSure = origins.length === 2 && neighboursOf(one, variant).includes(other);
      return { value: after.cells[one] + after.cells[other], origins, isMade: false, isSure };
    });
  return [...made, ...linedUp];
}

/** The largest merge that only one of the two moves offers, if that is the better move. */
export function findMerge(choice: Choice): Finding | undefined {
  const [ofWorse, ofBetter] = [choice.worse, choice.better].map((after) => mergesOf(after, choice));
  const largestOf = (own: Merge[], others: Merge[]) =>
    own
      .filter(({ value, isSure }) => isSure && !others.some((other) => other.value === value))
      .sort((a, b) => b.value - a.value)
      .at(0);
  const missed = largestOf(ofBetter, ofWorse);
  if (!missed || missed.value < (largestOf(ofWorse, ofBetter)?.value ?? 0)) return;
  const [one, other] = missed.origins;
  const wasLinedUp = neighboursOf(one, choice.variant).includes(other);
  const how = missed.isMade ? 'joins' : wasLinedUp ? 'keeps' : 'lines up';
  return { reason: 'merge', tiles: tilesAt(missed.origins, choice), how };
}

export function findRoom(choice: Choice): Finding | undefined {
  const { worse, better } = choice;
  const moreCells = emptyCellsOf(better.cells).length - emptyCellsOf(worse.cells).length;
  if (moreCells > 0) return { reason: 'room', tiles: tilesAt(pairsIn(better).flat(), choice), moreCells };
}
