import type { GameRules } from '../engine/types.js';
import type { Progress, Totals } from '../progress/progress.js';
import type { Stats } from '../progress/results.js';
import type { SavedGame } from '../progress/saved-game.js';
import type { ElementState } from './events.js';

/** What differs between the whole game, the daily game and a puzzle. The session does the rest alike for all. */
export interface Mode {
  readonly ruleSet: GameRules;
  /** What its games are stored under. While the first puzzle loads there is no game, and so no name. */
  readonly saveName?: string;
  /** What its records and results are stored under. */
  readonly totalsName: string;
  /** New game deletes the game that it displaces. */
  readonly keepsNoGames?: boolean;
  readonly today: string;
  /** The game that belongs on the board now, or none if it takes a new one. */
  dueGame(progress: Progress): SavedGame | undefined;
  /** `isRequested` is true for New game, and false for a board that would else be empty. */
  createGame(progress: Progress, isRequested: boolean): SavedGame;
  /** May the player have this one of their games on the board? By default they may. */
  allows?(game: SavedGame, progress: Progress): boolean;
  /** What a move, an edit or an ending adds to the totals. */
  score(game: SavedGame, totals: Totals, hasMoved: boolean): Partial<Totals>;
  stats(totals: Totals): Stats;
  /** The date of a game that is the same for everyone on that date. */
  dateOf?(game: SavedGame): string | undefined;
  /** How long until another date's game is due, if the one on the board would make way for it. */
  msToNextDate?(progress: Progress): number | undefined;
  /** The date may have changed. Tells whether the due game should now take the board. */
  followDate?(progress: Progress, isComingBack: boolean): boolean;
  /** For `state.puzzle`. `game` is missing during a replay. */
  puzzleOf?(rules: GameRules, totals: Totals, game?: SavedGame): ElementState['puzzle'];
}
