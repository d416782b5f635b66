// What the review says of one move.
import type { Lesson } from '../../ai/lessons.js';
import type { Reason } from '../../ai/reasons/finding.js';
import type { GradedMove } from '../../ai/review-loop.js';
import type { Tile } from '../../engine/types.js';
import { ENGLISH_REVIEW } from '../../i18n/english-review.js';
import type { Values } from '../../i18n/messages.js';
import type { Texts } from '../../i18n/texts.js';

export type ReviewKey = keyof typeof ENGLISH_REVIEW;

export const GRADE_TEXTS = {
  good: 'gradeGood',
  inaccuracy: 'gradeInaccuracy',
  mistake: 'gradeMistake',
  blunder: 'gradeBlunder',
} as const;

const TITLES = { trouble: 'turningPoint', habit: 'lessonHabit', end: 'lessonEnd' } as const;

const MERGES = { joins: 'reasonJoins', 'lines up': 'reasonLinesUp', keeps: 'reasonParts' } as const;

const HABITS: Record<Reason, ReviewKey> = {
  risk: 'habitRisk',
  corner: 'habitCorner',
  merge: 'habitMerge',
  order: 'habitOrder',
  room: 'habitRoom',
};

export const reviewText = (texts: Texts, key: ReviewKey, values?: Values): string =>
  texts.translate(key, ENGLISH_REVIEW[key], values);

/** Only what is certain, or impossible, is rounded to that. */
export function percentOf(share: number, texts: Texts): string {
  const rounded = Math.round(100 * share);
  return reviewText(texts, 'percent', { value: share % 1 ? Math.min(Math.max(rounded, 1), 99) : rounded });
}

export const titleOf = ({ kind, move }: Lesson, texts: Texts): string =>
  reviewText(texts, kind ? TITLES[kind] : GRADE_TEXTS[move.grade]);

const listOf = (tiles: Tile[], texts: Texts): string =>
  new Intl.ListFormat(texts.locale).format(tiles.map(({ value }) => texts.tile(value)));

/** "Two 256s", where the tiles are equal and are called by their numbers. */
function pairOf(tiles: Tile[], { board }: GradedMove, texts: Texts): string {
  const [{ value }, other] = tiles;
  const first = texts.tile(value);
  if (value !== other.value || first !== String(value)) return listOf(tiles, texts);
  const hasThird = board.flat().filter((cell) => cell === value).length > 2;
  return reviewText(texts, hasThird ? 'twoTiles' : 'yourTwoTiles', { first });
}

function reasonOf(move: GradedMove, texts: Texts, showsBetter?: boolean): [ReviewKey, Values?] {
  const { finding } = move;
  switch (finding?.reason) {
    case 'risk':
      if (!showsBetter && finding.riskAtOnce === 1) return ['reasonFatal'];
      if (!showsBetter && finding.riskAtOnce > Math.max(finding.risk / 2, finding.lesserRisk))
        return ['reasonSudden', { risk: percentOf(finding.riskAtOnce, texts) }];
      return [
        'reasonRisk',
        { risk: percentOf(finding.risk, texts), less: percentOf(finding.lesserRisk, texts) },
      ];
    case 'corner':
      return ['reasonCorner', { large: texts.tile(finding.tiles[0].value) }];
    case 'merge':
      return [MERGES[finding.how], { tiles: pairOf(finding.tiles, move, texts) }];
    case 'order':
      if (finding.shutsIn) return ['reasonShutIn', { small: texts.tile(finding.tiles[0].value) }];
      return ['reasonOrder', { tiles: listOf(finding.tiles, texts) }];
    case 'room':
      return ['reasonRoom', { count: finding.moreCells }];
    default:
      return ['moveVerdict'];
  }
}

interface Stage {
  /** The player is looking for the better move, so it is not given away. */
  isAsking?: boolean;
  /** The better move is on the board, so a risk is told from its side. */
  showsBetter?: boolean;
}

export function sentenceOf({ move, times }: Lesson, texts: Texts, { isAsking, showsBetter }: Stage): string {
  const [key, values] = reasonOf(move, texts, showsBetter);
  const best = isAsking ? reviewText(texts, 'anotherMove') : texts.get(move.best);
  const reason = reviewText(texts, key, {
    played: texts.get(move.played),
    better: isAsking ? best : reviewText(texts, 'moveName', { direction: best }),
    // For a page's own `moveVerdict`.
    best,
    loss: percentOf(move.loss, texts),
    ...values,
  });
  return times ? `${reason}\n${reviewText(texts, HABITS[move.finding!.reason], { count: times })}` : reason;
}
