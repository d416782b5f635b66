import type { TemplateResult } from 'lit';
import type { Texts, Words } from '../i18n/texts.js';
import type { PuzzleInPlay, Snapshot } from '../store/snapshot.js';
import type { Outcome, Proposal } from './outcome.js';

/** What the puzzles' chunk shows and says in place of the game's own. */
export interface PuzzleViews {
  header: TemplateResult;
  /** The calendar, or the map of stars. */
  archive: TemplateResult;
  status(notice?: Words): TemplateResult;
  /** Such as "Start again" for "New game". */
  reword(texts: Texts): Texts;
  proposal(game: Snapshot): Proposal | undefined;
  outcome(game: Snapshot, texts: Texts): Outcome;
  /** What is said after each move, in place of the score. */
  tally(game: Snapshot, texts: Texts): string;
  post(texts: Texts): { summary: string; url?: string };
  help(texts: Texts): string[];
}

export interface OpenPuzzle extends PuzzleInPlay {
  readonly views: PuzzleViews;
  openNext(): Promise<void>;
  showSolution(): Promise<void>;
}

// Declared from here, since the options know nothing of the store or of what is drawn.
declare module '../options/config.js' {
  interface Config {
    /** Under `puzzles`, there is none until the first has loaded. */
    puzzle?: OpenPuzzle;
    /** From when the puzzles' chunk keeps them. */
    puzzleResults?: () => string | undefined;
  }
}
