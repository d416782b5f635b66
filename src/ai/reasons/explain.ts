import { DIRECTIONS, sumOfTiles } from '../../engine/board.js';
import type { Board, Direction, GameRules } from '../../engine/types.js';
import { variantOf } from '../../engine/variant.js';
import { LAST_MOVES, movesLeftAfter } from '../last-moves.js';
import type { Finding } from './finding.js';
import { findMerge, findRoom } from './merges.js';
import { findRisk } from './risk.js';
import { findCorner, findOrder } from './shape.js';
import { slid } from './slid.js';

/** A board, and how many moves the game had made when it stood so. */
export interface Position {
  board: Board;
  moves: number;
}

/** A merge that makes this share of the largest tile, or more, matters more than the order of the tiles. */
const LARGE_MERGE = 1 / 4;

/** All that the `worse` move does and the `better` one doesn't, the weightiest first. */
export function explain(
  { board, moves }: Position,
  directions: { worse: Direction; better: Direction },
  rules: GameRules,
): Finding[] {
  const variant = variantOf(rules);
  const before = board.flat();
  const worse = slid(before, variant, DIRECTIONS.indexOf(directions.worse));
  const better = slid(before, variant, DIRECTIONS.indexOf(directions.better));
  if (!worse || !better) return [];
  const choice = { variant, before, worse, better };

  const merge = findMerge(choice);
  // With no tiles or no moves to come, there is nothing to keep a board tidy for.
  if (!variant.spawns.length || movesLeftAfter(moves, rules) <= LAST_MOVES) return merge ? [merge] : [];
  const risk = findRisk(
    choice,
    rules.afterWin === 'stop' && rules.target !== 'none' ? rules.target : Infinity,
  );
  const isLarge =
    merge && sumOfTiles(merge.tiles.map(({ value }) => value)) >= LARGE_MERGE * Math.max(...before);
  const order = findOrder(choice);
  const findings = [
    risk,
    findCorner(choice),
    ...(isLarge ? [merge, order] : [order, merge]),
    findRoom(choice),
  ];
  return findings.filter((finding) => !!finding);
}
