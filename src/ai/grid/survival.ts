import type { Cells } from '../../engine/board.js';
import { countEmpty, GridSearch } from './search.js';

/** The risk that is left at the end of a line of play falls by e with this much more room. */
const ROOM_PER_E = 1.5;

/** The chance to stay alive: searched as far as there is time, and from there guessed from the room left. */
export class SurvivalSearch extends GridSearch {
  movesLeft = Infinity;

  protected override evaluate(cells: Cells): number {
    const { tiles } = this.variant;
    const empty = countEmpty(cells);
    // A move fills one cell at most.
    if (empty >= this.movesLeft) return 1;
    let room = empty;
    for (const line of this.lines) {
      for (let at = 1; at < line.length; at++) {
        const before = cells[line[at - 1]];
        const value = cells[line[at]];
        if (before && value && tiles.canMerge(value, before)) room++;
      }
    }
    return 1 - Math.exp(-room / ROOM_PER_E);
  }
}
