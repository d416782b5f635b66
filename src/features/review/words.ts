// What the review says of one move.
import type { Comparison } from '../../ai/compare.js';
import type { Lesson } from '../../ai/lessons.js';
import type { Reason } from '../../ai/reasons/finding.js';
import type { GradedMove } from '../../ai/review-loop.js';
import type { Board } from '../../engine/types.js';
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

const MERGES = {
  joins: ['reasonApart', 'reasonJoins'],
  'lines up': ['reasonApart', 'reasonLinesUp'],
  keeps: ['reasonParts', 'reasonKeepsPair'],
} as const;

/** How often a reason came up, and what to do about it. */
export const HABITS: Record<Reason, [count: ReviewKey, advice: ReviewKey]> = {
  risk: ['habitRisk', 'adviceRisk'],
  corner: ['habitCorner', 'adviceCorner'],
  merge: ['habitMerge', 'adviceMerge'],
  order: ['habitOrder', 'adviceOrder'],
  room: ['habitRoom', 'adviceRoom'],
  line: ['habitLine', 'adviceLine'],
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

const listOf = (values: number[], texts: Texts, type?: 'disjunction'): string =>
  new Intl.ListFormat(texts.locale, { type }).format(values.map((value) => texts.tile(value)));

/** "Two 256s", where the tiles are equal and are called by their numbers. They are "the two" if the board has no third. */
function pairOf([value, other]: number[], texts: Texts, board?: Board): string {
  const first = texts.tile(value);
  if (value !== other || first !== String(value)) return listOf([value, other], texts);
  const areOnlyTwo = board?.flat().filter((cell) => cell === value).length === 2;
  return reviewText(texts, areOnlyTwo ? 'yourTwoTiles' : 'twoTiles', { first });
}

type Wording = [cost: ReviewKey, gain: ReviewKey, values?: Values];

function wordingOf(finding: NonNullable<Comparison['finding']>, move: GradedMove, texts: Texts): Wording {
  const values = finding.tiles.map(({ value }) => value);
  switch (finding.reason) {
    case 'corner':
      return finding.how === 'keeps'
        ? ['reasonCorner', 'reasonKeepsCorner', { large: texts.tile(values[0]) }]
        : ['reasonNoCorner', 'reasonTakesCorner'];
    case 'merge':
      if (finding.how !== 'only pair')
        return [...MERGES[finding.how], { tiles: pairOf(values, texts, move.board) }];
      return [
        'reasonNoPair',
        finding.wasLinedUp ? 'reasonKeepsPair' : 'reasonLinesUp',
        { tiles: pairOf(finding.values, texts) },
      ];
    case 'order':
      if (finding.how === 'beside')
        return [
          'reasonStray',
          'reasonTogether',
          { large: texts.tile(finding.values[0]), small: texts.tile(finding.values[1]) },
        ];
      return finding.how === 'run'
        ? ['reasonOrder', 'reasonKeepsOrder', { tiles: listOf(values, texts) }]
        : ['reasonShutIn', 'reasonKeepsOpen', { small: texts.tile(values[0]) }];
    case 'room':
      return ['reasonFuller', 'reasonRoom', { count: finding.moreCells }];
    case 'line': {
      const count = finding.moves;
      return finding.how === 'makes'
        ? ['reasonSlower', 'reasonSetsUp', { count, large: texts.tile(finding.value) }]
        : ['reasonFullerLater', 'reasonRoomLater', { count, more: finding.room, less: finding.lesserRoom }];
    }
  }
}

/** Each is empty where it doesn't apply. With `isClue`, the better move isn't named. */
function sentencesOf(
  move: GradedMove,
  { worse, better, risk, finding }: Comparison,
  texts: Texts,
  isClue?: boolean,
): [danger: string, gain: string, cost: string, safety: string] {
  const best = isClue ? reviewText(texts, 'anotherMove') : texts.get(better);
  const say = (key?: ReviewKey, values?: Values) =>
    key
      ? reviewText(texts, key, {
          played: texts.get(worse),
          better: isClue ? best : reviewText(texts, 'moveName', { direction: best }),
          // For a page's own `moveVerdict`.
          best,
          loss: percentOf(move.answers[worse]!.loss, texts),
          ...values,
        })
      : '';
  const [cost, gain, values] = finding ? wordingOf(finding, move, texts) : [];
  if (!risk) return ['', say(gain ?? 'moveVerdict', values), say(cost, values), ''];
  const { riskAtOnce, lesserRisk, fatalValues, match } = risk;
  const isSudden = riskAtOnce > Math.max(risk.risk / 2, lesserRisk);
  return [
    isSudden
      ? say(riskAtOnce < 1 ? 'reasonSudden' : 'reasonFatal', {
          risk: percentOf(riskAtOnce, texts),
          small: listOf(fatalValues, texts, 'disjunction'),
        })
      : '',
    match && !gain ? say('reasonMatch', { small: texts.tile(match.value) }) : say(gain, values),
    say(cost, values),
    say('reasonRisk', { risk: percentOf(risk.risk, texts), less: percentOf(lesserRisk, texts) }),
  ];
}

/** What the worse move costs, and what the better one does. */
export function bothSidesOf(move: GradedMove, comparison: Comparison, texts: Texts): string[] {
  const [danger, gain, cost, safety] = sentencesOf(move, comparison, texts);
  // A page's own `moveVerdict` stands in for every sentence, and is said once.
  const better = gain === safety ? gain : `${safety} ${gain}`.trim();
  const worse = danger || cost;
  return [worse === better ? '' : worse, better];
}

/** What may be said while the player looks for the better move: only what sets it apart from every move that is not good. */
export function clueOf(move: GradedMove, texts: Texts): string {
  const { played, answers } = move;
  const shown = answers[played]!;
  // A line tells only what is likelier, and "beside" needs its marks, so either may seem to fit another move too.
  const isExact = shown.finding && !shown.lines && shown.finding.how !== 'beside';
  const clues = Object.values(answers)
    .filter(({ grade }) => grade !== 'good')
    .map((answer) => sentencesOf(move, { ...answer, worse: played }, texts, true).slice(0, isExact ? 2 : 1));
  return clues[0].find((clue, at) => clue && clues.every((other) => other[at] === clue)) ?? '';
}
