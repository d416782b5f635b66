import { dateAt, nextDateAt, type TimeZone } from '../engine/dates.js';
import type { GameRules } from '../engine/types.js';
import { attemptId, gameForDate, type IsDateSpent, isSecondAttempt } from '../progress/attempts.js';
import { isOwn } from '../progress/ownership.js';
import type { Progress } from '../progress/progress.js';
import { isUnfinished, type SavedGame } from '../progress/saved-game.js';
import type { Mode } from './mode.js';
import { WholeGame } from './whole-game.js';

/** Nobody has played further ahead than this, so the search for an open date ends here. */
const MOST_DATES_AHEAD = 400;

/** A whole game whose seed is the date, so that it is the same for everyone. */
export class DailyGame extends WholeGame implements Mode {
  /** The player has no way to start a new game, so a date has one attempt. */
  readonly #oneAttempt: boolean;

  constructor(ruleSet: GameRules, now: () => number, zone: TimeZone = 'UTC', oneAttempt = false) {
    super(ruleSet, now, zone);
    this.#oneAttempt = oneAttempt;
  }

  override dueGame(progress: Progress): SavedGame | undefined {
    const [current] = progress.games;
    if (current?.imported) return current;
    const isTodays = current?.model.rules.seed === this.today && this.allows(current, progress);
    return isTodays ? current : gameForDate(this.today, progress.games, this.#isSpentIn(progress));
  }

  /** On a spent date of which no game is left, the board has ended before it began. Only the page can ask for another. */
  override createGame(progress: Progress, isRequested: boolean): SavedGame {
    const game = super.createGame(progress, isRequested);
    const date = game.model.rules.seed;
    if (!this.#oneAttempt) return game;
    if (isRequested) game.startedByPage = true;
    else if (this.#isSpentIn(progress)(date)) game.model.end();
    else game.id = attemptId(date);
    return game;
  }

  allows(game: SavedGame, progress: Progress): boolean {
    return !isSecondAttempt(game, progress.games, this.#isSpentIn(progress));
  }

  override dateOf(game: SavedGame): string | undefined {
    return isOwn(game) ? game.model.rules.seed : undefined;
  }

  /** Only a game that is finished or untouched makes way for the next date's. 0 if that has come. */
  msToNextDate(progress: Progress): number | undefined {
    const [current] = progress.games;
    if (current.imported || isUnfinished(current)) return;
    const due = this.dueGame(progress);
    if (due !== current && due?.model.status !== 'over') return 0;
    const now = this.now();
    const isSpent = this.#isSpentIn(progress);
    let next = nextDateAt(now, this.zone);
    for (let ahead = 0; ahead < MOST_DATES_AHEAD && isSpent(dateAt(next, this.zone)); ahead++)
      next = nextDateAt(next, this.zone);
    return next - now;
  }

  followDate(progress: Progress): boolean {
    return this.msToNextDate(progress) === 0;
  }

  #isSpentIn({ results }: Progress): IsDateSpent {
    return (date) => this.#oneAttempt && [...results.values()].some((result) => result.date === date);
  }
}
