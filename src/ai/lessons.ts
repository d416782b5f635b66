// Chooses what a review teaches. docs/review.md has the rules in words.
import type { ReadonlyGame } from '../engine/model.js';
import { sumOf } from '../engine/range.js';
import { isStuck } from '../engine/slide.js';
import type { GradedMove } from './review-loop.js';
import { smoothed } from './safety.js';

export interface Lesson {
  move: GradedMove;
  /** Without one, it is simply a costly move. */
  kind?: 'trouble' | 'habit' | 'end';
  /** For a habit: how many moves that are not good have its reason. */
  times?: number;
}

const MOST_LESSONS = 3;
const LEAST_APART = 10;
/** The last moves of a lost game cost the most and teach the least. */
const ENDGAME = 20;
const OPEN_BOARD_DISCOUNT = 0.7;
const LARGEST_TRIFLE = 4;
const TRIFLE_WEIGHT = 0.3;
const ORDER = ['trouble', 'habit', undefined, 'end'];

/** Those with a reason, unless none has one. */
function explained(moves: GradedMove[]): GradedMove[] {
  const withReasons = moves.filter(({ finding }) => finding);
  return withReasons.length ? withReasons : moves;
}

/** On an open board the AI's preferences are mostly arbitrary, and a merge of small tiles is seldom the true cause. */
function costOf({ loss, safety, finding }: GradedMove): number {
  const isTrifle = finding?.reason === 'merge' && finding.tiles[0].value <= LARGEST_TRIFLE;
  return loss * (1 - OPEN_BOARD_DISCOUNT * safety) * (isTrifle ? TRIFLE_WEIGHT : 1);
}

const costliest = (moves: GradedMove[]): GradedMove | undefined =>
  [...explained(moves)].sort((a, b) => costOf(b) - costOf(a))[0];

const standsApart = ({ moves }: GradedMove, lessons: Lesson[]): boolean =>
  lessons.every(({ move }) => Math.abs(move.moves - moves) >= LEAST_APART);

/** The costliest of those whose reason has cost the most, and has come up more than once. */
function habitAmong(candidates: GradedMove[], faults: GradedMove[]): Lesson | undefined {
  const reasons = new Set(candidates.flatMap(({ finding }) => finding?.reason ?? []));
  const habits = [...reasons].map((reason) => {
    const hasIt = ({ finding }: GradedMove) => finding?.reason === reason;
    const own = candidates.filter(hasIt);
    return {
      move: costliest(own)!,
      times: faults.filter(hasIt).length,
      // Squared, or the commonest reason would always win by its many small losses.
      cost: sumOf(own.map((move) => costOf(move) ** 2)),
    };
  });
  const [habit] = habits.filter(({ times }) => times > 1).sort((a, b) => b.cost - a.cost);
  return habit && { kind: 'habit', move: habit.move, times: habit.times };
}

/** The move after which the board never again had the room that was usual in this game. */
function lastSafeMove(graded: GradedMove[]): number {
  const safety = smoothed(graded);
  const usual = [...safety].sort((a, b) => a - b)[safety.length >> 1];
  return graded.filter((_, index) => safety[index] >= usual).at(-1)!.moves;
}

/** The first that cost at least half as much as the worst. */
function firstCostly(moves: GradedMove[]): GradedMove | undefined {
  const worst = costliest(moves);
  return worst && explained(moves).find((move) => costOf(move) >= costOf(worst) / 2);
}

/** Where the trouble began, and the last chance, as far as the game has such moves. */
function lessonsOfDefeat(graded: GradedMove[], faults: GradedMove[], length: number): Lesson[] {
  const isLate = ({ moves }: GradedMove) => moves >= length - LEAST_APART;
  // What fills a board is played a little before the board is full.
  const declineFrom = lastSafeMove(graded) - LEAST_APART;
  const decline = faults.filter(({ moves }) => moves >= declineFrom);
  const end = costliest(faults.filter(isLate));
  const ending: Lesson[] = end ? [{ move: end, kind: 'end' }] : [];
  const trouble = firstCostly(decline.filter((move) => !isLate(move) && standsApart(move, ending)));
  if (trouble) return [{ move: trouble, kind: 'trouble' }, ...ending];
  // A sudden collapse has room for one lesson, and its worst move is made on a board that is already wrecked.
  const collapse = decline.find(({ grade }) => grade === 'blunder');
  return collapse && end && collapse.moves < end.moves ? [{ move: collapse, kind: 'trouble' }] : ending;
}

/** Up to three moves that are not good, the most instructive first. */
export function chooseLessons(graded: GradedMove[], game: ReadonlyGame): Lesson[] {
  const faults = graded.filter(({ grade }) => grade !== 'good');
  const isLost = faults.length > 0 && game.variant.spawns.length > 0 && isStuck(game.cells, game.variant);
  const lessons = isLost ? lessonsOfDefeat(graded, faults, game.moves) : [];
  const free = () => faults.filter((move) => standsApart(move, lessons));
  const isEarly = ({ moves }: GradedMove) => !isLost || moves < game.moves - ENDGAME;

  const habit = habitAmong(free().filter(isEarly), faults);
  if (habit) lessons.push(habit);
  for (let count = lessons.length; count < MOST_LESSONS; count++) {
    // A slight fault that nothing explains is not worth a further lesson.
    const worthy = free().filter(({ finding, grade }) => finding || grade !== 'inaccuracy' || !count);
    const early = worthy.filter(isEarly);
    const isNews = ({ finding }: GradedMove) =>
      finding && lessons.every(({ move }) => move.finding?.reason !== finding.reason);
    const move = costliest(early.filter(isNews)) ?? costliest(early) ?? costliest(worthy);
    if (move) lessons.push({ move });
  }
  return lessons.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}
