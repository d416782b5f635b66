// What each action does to the game on the board, and what follows from it for the player's progress.
import { DIRECTIONS, tileAt } from '../engine/board.js';
import { NO_CELL, type ReadonlyGame } from '../engine/model.js';
import { BLOCKED } from '../engine/slide.js';
import type { Board, Direction, Tile } from '../engine/types.js';
import { disclose, showsAhead } from '../progress/disclosure.js';
import { isOwn, needsCopyForAutoplay } from '../progress/ownership.js';
import { savedGameOf } from '../progress/saved-game.js';
import { recordsAfter, resultsAfter } from '../progress/scoring.js';
import type { MoveSource } from './events.js';
import type { GameLibrary } from './game-library.js';
import type { Trace } from './snapshot.js';

/** What a move did. */
export interface MoveReport {
  trace: Trace;
  gained: number;
  spawned: Tile;
  merges: Tile[];
  /** The records or the statistics have changed, which the widget's neighbours share. */
  hasScored: boolean;
}

/** Gives nothing if the move is blocked. */
export function makeMove(
  library: GameLibrary,
  direction: Direction,
  source: MoveSource,
): MoveReport | undefined {
  const game = library.current;
  const byAutoplay = source === 'autoplay';
  const branches = byAutoplay && needsCopyForAutoplay(game);
  const model = branches ? game.model.clone() : game.model;
  // Before the move, which may take a copy another way than the game that it was made from.
  const seen = branches || showsAhead(game, { byAutoplay }) ? library.gamesSeenThrough(model) : [];
  const before = { score: model.score, topTile: model.topTile };
  const trace: Trace = [];
  const spawned = model.move(DIRECTIONS.indexOf(direction), (...step) => trace.push(step));
  if (spawned === BLOCKED) return;

  if (byAutoplay) model.assist('autoplay');
  library.markLookedAhead(seen);
  if (branches) library.show({ ...savedGameOf(model), branchOf: game.id });
  const { current, progress } = library;
  disclose(game, model);
  current.takenAt = undefined;
  if (!byAutoplay) current.played = true;

  const records = recordsAfter(current, progress.records, library.now());
  const hasNewResult = !current.counted || model.hasJustWon || model.topTile > before.topTile;
  const results = hasNewResult ? resultsAfter(current, progress, () => library.dateOfGame) : progress.results;
  library.touch({ records, results });

  const tile = (cell: number) => tileAt(model.cells, model.variant.grid, cell);
  return {
    trace,
    gained: model.score - before.score,
    spawned: spawned === NO_CELL ? { row: -1, column: -1, value: 0 } : tile(spawned),
    merges: trace.filter(([, , merged]) => merged).map(([, to]) => tile(to)),
    hasScored: records !== progress.records || results !== progress.results,
  };
}

/** False if it was over already. */
export function endGame(library: GameLibrary): boolean {
  const { current, progress } = library;
  if (!current.model.end()) return false;
  library.touch({ results: resultsAfter(current, progress, () => library.dateOfGame) });
  return true;
}

export function makeEdit(library: GameLibrary, board: Board): void {
  const { current } = library;
  current.model.edit(board);
  disclose(current);
  current.migrated = current.takenAt = undefined;
  library.touch();
}

export function takeHint(library: GameLibrary): void {
  const { current } = library;
  if (showsAhead(current)) library.markLookedAhead(library.gamesSeenThrough(current.model));
  current.model.assist('hint');
  library.touch();
}

/** Tells whether that is news. A player may also review a game of their own as a replay, or a copy of it. */
export function markReviewed(library: GameLibrary, replayed?: ReadonlyGame): boolean {
  const { current } = library;
  const copy = replayed ?? (isOwn(current) ? undefined : current.model);
  const seen = [
    ...(replayed || current.lookedAhead ? [] : [current]),
    ...(copy ? library.gamesSeenThrough(copy) : []),
  ];
  library.markLookedAhead(seen);
  return seen.length > 0;
}

/** With one seed, its review shows what may come in the game on the board. Tells whether that game has changed. */
export function markFinishedReviewed(library: GameLibrary, finished: ReadonlyGame): boolean {
  const { model } = library.current;
  library.markLookedAhead(library.gamesSeenThrough(finished));
  if (model.rules.seed !== finished.rules.seed || model.assists.includes('hint')) return false;
  takeHint(library);
  return true;
}
