/** The value of a move that changes nothing. Every real value is above it. */
export const ILLEGAL = -(2 ** 30) + 1;

/** An expectimax search of one position. Moves are numbered as the engine's directions are. */
export interface Search {
  /** Searching deeper than this is not worth the time. */
  maxDepth: number;
  /** A move this far behind the best after a search of `depth` is not searched again. */
  rootPruneMargin(depth: number): number;
  /**
   * The value of `move`, looking `depth` spawns ahead, or `ILLEGAL`. It means nothing once the
   * timer has expired, except at depth 0, which never consults the timer.
   */
  valueOf(move: number, depth: number): number;
}
