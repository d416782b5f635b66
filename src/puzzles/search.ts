// The one search behind par, hints and the generator. Which solution it finds first is part of the released generator.
import type { Cells } from '../engine/board.js';
import { BLOCKED, slideCells } from '../engine/slide.js';
import type { Variant } from '../engine/variant.js';

/** Work that yields wherever it may be interrupted. */
export type Work<Result> = Generator<void, Result>;

/** Gives up, with nothing, once the answer is no longer wanted. */
export function* whileWanted<Result>(work: Work<Result>, isWanted: () => boolean): Work<Result | undefined> {
  while (isWanted()) {
    const step = work.next();
    if (step.done) return step.value;
    yield;
  }
}

/** A position, and how the shortest ways lead to it. */
export interface Step {
  depth: number;
  tiles: number;
  /** That a player who moves at random is here after `depth` moves. */
  chance: number;
  /** Can a player be here by then who always takes the largest merge on offer? */
  isGreedy: boolean;
  /** The first way that was found. */
  from?: Step;
  move?: number;
}

interface Limits {
  positions: number;
  /** Is the end out of reach from these cells, `depth` moves in? Such positions are not followed up. */
  isHopeless?: (cells: Cells, depth: number) => boolean;
}

interface Slide {
  move: number;
  cells: Cells;
  merges: number;
  largest: number;
  gained: number;
}

function slidesFrom(before: Cells, variant: Variant): Slide[] {
  const slides: Slide[] = [];
  for (let move = 0; move < 4; move++) {
    const slide = { move, cells: before.slice(), merges: 0, largest: 0, gained: 0 };
    slide.gained = slideCells(slide.cells, variant, move, (_, to, merged) => {
      if (!merged) return;
      slide.merges++;
      slide.largest = Math.max(slide.largest, slide.cells[to]);
    });
    if (slide.gained !== BLOCKED) slides.push(slide);
  }
  return slides;
}

/** Greed may go by the largest new tile, or by the most points. */
const isGreedyAmong = (slides: Slide[], { largest, gained }: Slide): boolean =>
  slides.every((other) => other.largest <= largest) || slides.every((other) => other.gained <= gained);

/**
 * Searches breadth first for the positions with one tile, and gives all of them that are nearest.
 * There are none if no moves lead there. Gives undefined if it meets too many positions.
 */
export function* searchEnds(start: Cells, variant: Variant, limits: Limits): Work<Step[] | undefined> {
  const first = { depth: 0, tiles: start.filter((value) => value > 0).length, chance: 1, isGreedy: true };
  const seen = new Map<string, Step>([[start.join(), first]]);
  const ends: Step[] = first.tiles === 1 ? [first] : [];
  let layer: [Step, Cells][] = [[first, start]];
  for (let depth = 1; layer.length && !ends.length; depth++) {
    const nextLayer: typeof layer = [];
    for (const [from, before] of layer) {
      if (seen.size > limits.positions && !ends.length) return undefined;
      const slides = slidesFrom(before, variant);
      for (const slide of slides) {
        if (limits.isHopeless?.(slide.cells, depth)) continue;
        const key = slide.cells.join();
        let step = seen.get(key);
        if (!step) {
          step = {
            depth,
            tiles: from.tiles - slide.merges,
            chance: 0,
            isGreedy: false,
            from,
            move: slide.move,
          };
          seen.set(key, step);
          nextLayer.push([step, slide.cells]);
          if (step.tiles === 1) ends.push(step);
        }
        if (step.depth < depth) continue;
        step.chance += from.chance / slides.length;
        step.isGreedy ||= from.isGreedy && isGreedyAmong(slides, slide);
      }
      yield;
    }
    layer = nextLayer;
  }
  return ends;
}

/** The steps that lead to `end`, without the start. */
export function wayTo(end: Step): Step[] {
  const way: Step[] = [];
  for (let step = end; step.from; step = step.from) way.unshift(step);
  return way;
}
