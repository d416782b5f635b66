import type { GameModel } from '../engine/model.js';
import { hash } from '../engine/random.js';

/**
 * An unbroken run of changes to a game in one widget, and how many it has made. A game's stints tell which of
 * two versions grew out of the other, whatever the clocks say. Ids sort by age.
 */
export type Stint = [id: string, changes: number];

/** A game, and what the widget knows about it beyond the engine. */
export interface SavedGame {
  model: GameModel;
  /** The same in all versions of one game, on any device. */
  id: string;
  /** The latest last. Empty until something is done to the game. */
  stints: Stint[];
  /** When it was last played or chosen. It never runs backwards, so it may be ahead of the clock. */
  touchedAt: number;
  /** A retry, a take-over or `importGame()` began it. */
  imported?: boolean;
  /** It is a retry: the moves that it came with were the player's too. */
  retried?: boolean;
  /** It comes from the original game's save, so its one edit was not the player's. */
  migrated?: boolean;
  /** The player, rather than autoplay, has made a move in it. */
  played?: boolean;
  /** The player has seen its review or played on in a copy of it, so it counts as hinted from its next move. */
  lookedAhead?: boolean;
  /** The page began it with `newGame()`, which the one attempt of a date doesn't bind. */
  startedByPage?: boolean;
  /** It is in the statistics. */
  counted?: boolean;
  /** The score with which it last raised the best score. */
  recordScore?: number;
  /** The game that it displaced, which is offered back until this one has made `until` moves. */
  offer?: { id: string; until: number };
  /** The player's own game, from which autoplay branched off. */
  branchOf?: string;
  /** For a retry or a take-over in which nothing has been played yet: the moves that it came with. */
  takenAt?: number;
}

export const randomId = (length: number): string =>
  Math.random()
    .toString(36)
    .slice(2, 2 + length)
    .padEnd(length, '0');

export const GAME_ID_LENGTH = 8;

/** An id that every tab and device finds alike. */
export const idFrom = (...facts: unknown[]): string =>
  hash(JSON.stringify(facts), 0).toString(36).padStart(GAME_ID_LENGTH, '0');

export const savedGameOf = (model: GameModel): SavedGame => ({
  model,
  id: randomId(GAME_ID_LENGTH),
  stints: [],
  touchedAt: 0,
});

export const isBegun = ({ model }: SavedGame): boolean =>
  model.moves > 0 || model.ended || model.assists.includes('edit');

export const isUnfinished = (game: SavedGame): boolean => isBegun(game) && game.model.status !== 'over';
