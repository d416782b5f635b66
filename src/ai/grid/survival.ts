import { countEmpty, GridSearch } from './search.js';

/** The risk that is left at the end of a line of play falls by e with this much more room. */
const ROOM_PER_E = 1.5;

/** The chance to stay alive: searched as far as there is time, and from there guessed from the room left. */
export class SurvivalSearch extends GridSearch {
  movesLeft = Infinity;

  protected override evaluate(cells: Int32Array): number {
    const { size } = this;
    const empty = countEmpty(cells);
    // A move fills one cell at most.
    if (empty >= this.movesLeft) return 1;
    let room = empty;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === 0) continue;
      const pairsRight = cell % size < size - 1 && cells[cell] === cells[cell + 1];
      const pairsDown = cell + size < cells.length && cells[cell] === cells[cell + size];
      if (pairsRight || pairsDown) room++;
    }
    return 1 - Math.exp(-room / ROOM_PER_E);
  }
}
