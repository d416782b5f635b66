// Chooses what a review teaches. docs/review.md has the rules in words.
import type { ReadonlyGame } from '../engine/model.js';
import { sumOf } from '../engine/range.js';
import { isStuck } from '../engine/slide.js';
import { isMinor } from './compare.js';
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
const WORST_FIRST = ['blunder', 'mistake', 'inaccuracy'];

/** Other reasons are true too, but a player can't see what they gain. */
function teaches({ finding, isTradeOff }: GradedMove): boolean {
  if (!finding || isTradeOff || isMinor(finding)) return false;
  return finding.how === 'run' ? finding.isLarge : finding.reason !== 'line' && finding.how !== 'takes';
}

/** On an open board the AI's preferences are mostly arbitrary. */
const costOf = ({ loss, safety }: GradedMove): number => loss * (1 - OPEN_BOARD_DISCOUNT * safety);

const costliest = (moves: GradedMove[]): GradedMove | undefined =>
  [...moves].sort((a, b) => costOf(b) - costOf(a))[0];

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

/** The moves that are not good: those with a reason first, and then the worst grade first. */
export const faultsAmong = (graded: GradedMove[]): GradedMove[] =>
  WORST_FIRST.flatMap((grade) => graded.filter((move) => move.grade === grade)).sort(
    (a, b) => +!a.finding - +!b.finding,
  );

/** Of several, the first. */
export const worstOf = (moves: GradedMove[]): GradedMove | undefined =>
  [...moves].sort((a, b) => b.loss - a.loss)[0];

/** The worst move, and up to two more that teach something, in the order of the game. */
export function chooseLessons(graded: GradedMove[], game: ReadonlyGame): Lesson[] {
  const faults = graded.filter(({ grade }) => grade !== 'good');
  const worst = worstOf(faults);
  if (!worst) return [];
  const isLost = game.variant.spawns.length > 0 && isStuck(game.cells, game.variant);
  const isWithin = (last: number, { moves }: GradedMove) => isLost && moves >= game.moves - last;
  const lessons: Lesson[] = [{ move: worst, kind: isWithin(LEAST_APART, worst) ? 'end' : undefined }];
  const free = () => faults.filter((move) => teaches(move) && standsApart(move, lessons));
  const early = () => free().filter((move) => !isWithin(ENDGAME, move));

  if (isLost) {
    // What fills a board is played a little before the board is full.
    const from = lastSafeMove(graded) - LEAST_APART;
    const decline = free().filter(({ moves }) => moves >= from && moves < worst.moves);
    const most = Math.max(...decline.map(costOf));
    const trouble = decline.find((move) => costOf(move) >= most / 2);
    if (trouble) lessons.push({ move: trouble, kind: 'trouble' });
  }
  // Autoplay's moves can't be told from the player's, so such a game shows nobody's habit.
  const habit = !game.assists.includes('autoplay') && habitAmong(early(), faults);
  if (habit) lessons.push(habit);
  const isNews = ({ finding }: GradedMove) =>
    lessons.every(({ move }) => move.finding?.reason !== finding!.reason);
  while (lessons.length < MOST_LESSONS && free().length)
    lessons.push({ move: costliest(early().filter(isNews)) ?? costliest(early()) ?? costliest(free())! });
  return lessons.sort((a, b) => a.move.moves - b.move.moves);
}
