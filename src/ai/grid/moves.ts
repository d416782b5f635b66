import { MAX_TILE } from '../../engine/board.js';

const LARGEST_MERGEABLE = MAX_TILE / 2;

/**
 * Slides the tile values of `from`, row by row, into `to`, and tells whether any moved. The engine's slide
 * works in place, and copying for it makes the search take half as long again. A property test holds the two equal.
 */
export function slideGrid(size: number, move: number, from: Int32Array, to: Int32Array): boolean {
  const vertical = move % 2 === 0;
  const along = vertical ? size : 1;
  const across = vertical ? 1 : size;
  const backwards = move === 1 || move === 2;
  const step = backwards ? -along : along;
  let moved = false;

  for (let line = 0; line < size; line++) {
    let read = line * across + (backwards ? (size - 1) * along : 0);
    let write = read;
    let mergeable = 0;
    for (let count = 0; count < size; count++, read += step) {
      const value = from[read];
      to[read] = 0;
      if (value === 0) continue;
      if (value === mergeable && value <= LARGEST_MERGEABLE) {
        to[write - step] = 2 * value;
        mergeable = 0;
        moved = true;
      } else {
        to[write] = value;
        mergeable = value;
        moved ||= write !== read;
        write += step;
      }
    }
  }
  return moved;
}
