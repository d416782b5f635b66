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

export const numberOf = ({ series, id }: Shown): string => String(series.collection.numberOf(id));

export function goalOf({ rules, par }: Shown, texts: Texts): string {
  const key = texts.prefer('puzzleGoal', 'goal');
  const values = { tile: texts.tile(rules.target as number), count: par };
  return key === 'goal' ? texts.get(key, values) : puzzleText(texts, key, values);
}

export const hintOf = ({ movesToGo: count }: Shown, direction: Direction, texts: Texts): string =>
  `${texts.get('hinted', { direction: texts.get(direction) })} ${puzzleText(texts, 'movesToGo', { count })}`;

/** The game's buttons, by what they do in a puzzle. A page's own wording stays. */
export class PuzzleTexts extends Texts {
  readonly #renamed: Partial<Record<MainKey, PuzzleKey>>;

  constructor({ sources }: Texts, isDaily: boolean) {
    super(sources);
    this.#renamed = {
      newGame: 'startAgain',
      playAgain: 'tryAgain',
      hint: 'puzzleHint',
      stats: isDaily ? 'calendar' : 'allPuzzles',
    };
  }

  override get(key: MainKey, values?: Values): string {
    const renamed = this.#renamed[key];
    return renamed && this.prefer(renamed, key) === renamed
      ? puzzleText(this, renamed, values)
      : super.get(key, values);
  }
}

export const solutionLabel = (shown: Shown, texts: Texts): string =>
  puzzleText(texts, 'solution') + (isStarAtStake(shown) ? '\xa0\u2212\u2605' : '');
