import type { Direction } from '../../engine/types.js';
import { ENGLISH_PUZZLES } from '../../i18n/english-puzzles.js';
import type { MainKey, Values } from '../../i18n/messages.js';
import { Texts } from '../../i18n/texts.js';
import { isStarAtStake, type Shown } from './shown.js';

export type PuzzleKey = keyof typeof ENGLISH_PUZZLES;

export const puzzleText = (texts: Texts, key: PuzzleKey, values?: Values): string =>
  texts.translate(key, ENGLISH_PUZZLES[key], values);

export const kindOf = ({ series }: Shown, texts: Texts): string =>
  puzzleText(texts, series.collection.kind === 'levels' ? 'level' : 'puzzle');

export const numberOf = ({ series, id }: Shown): string => String(series.numberOf(id));

export const goalOf = ({ ruleSet, par }: Shown, texts: Texts): string =>
  puzzleText(texts, 'puzzleGoal', { tile: texts.tile(ruleSet.target as number), count: par });

export const hintOf = ({ movesToGo: count }: Shown, direction: Direction, texts: Texts): string =>
  `${texts.get('hinted', { direction: texts.get(direction) })} ${puzzleText(texts, 'movesToGo', { count })}`;

/** The game's buttons, by what they do in a puzzle. */
export class PuzzleTexts extends Texts {
  readonly #renamed: Partial<Record<MainKey, PuzzleKey>>;

  constructor({ sources }: Texts, isDaily: boolean) {
    super(sources);
    this.#renamed = {
      newGame: 'startAgain',
      playAgain: 'tryAgain',
      hint: 'puzzleHint',
      nextGame: 'nextPuzzle',
      untilNextGame: 'untilNext',
      stats: isDaily ? 'calendar' : 'allPuzzles',
    };
  }

  override get(key: MainKey, values?: Values): string {
    const renamed = this.#renamed[key];
    return renamed ? puzzleText(this, renamed, values) : super.get(key, values);
  }
}

export const solutionLabel = (shown: Shown, texts: Texts): string =>
  puzzleText(texts, 'solution') + (isStarAtStake(shown) ? '\xa0\u2212\u2605' : '');

/** What Share says. It names no move. Before the puzzle is solved, it is a challenge. */
export function summaryOf(shown: Shown, texts: Texts): string {
  const { best, par, series } = shown;
  const heading = `${texts.title} \xb7 ${kindOf(shown, texts)} ${numberOf(shown)}`;
  if (!best.stars) return `${heading}\n${puzzleText(texts, 'tryForPar', { count: par })}`;
  const stars = '\u2605'.repeat(best.stars).padEnd(3, '\u2606');
  const count = best.isOnItsDay && series.stats.streak;
  const streak = count ? `\n${texts.get('dailyStreak', { count })}` : '';
  return `${heading}\n${stars} ${puzzleText(texts, 'puzzleTally', { moves: best.moves, par })}${streak}`;
}
