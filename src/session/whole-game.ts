import { dateAt, type TimeZone } from '../engine/dates.js';
import { GameModel } from '../engine/model.js';
import { withSeed } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import type { Progress, Totals } from '../progress/progress.js';
import { type Stats, statsOf } from '../progress/results.js';
import { type SavedGame, savedGameOf } from '../progress/saved-game.js';
import { historyAfter, recordsAfter } from '../progress/scoring.js';
import { ruleSetName } from '../storage/keys.js';
import type { Mode } from './mode.js';

/** The usual game, which the player may start again at will. It counts for the day on which it ends. */
export class WholeGame implements Mode {
  readonly ruleSet: GameRules;
  saveName?: string;
  totalsName: string;
  protected readonly now: () => number;
  protected readonly zone: TimeZone;

  constructor(ruleSet: GameRules, now: () => number, zone: TimeZone = 'local') {
    this.ruleSet = ruleSet;
    this.saveName = this.totalsName = ruleSetName(ruleSet);
    this.now = now;
    this.zone = zone;
  }

  get today(): string {
    return dateAt(this.now(), this.zone);
  }

  dueGame({ games }: Progress): SavedGame | undefined {
    return games[0];
  }

  createGame(progress: Progress, isRequested: boolean): SavedGame;
  createGame(): SavedGame {
    return savedGameOf(new GameModel(withSeed(this.ruleSet, this.now(), this.zone)));
  }

  dateOf?(game: SavedGame): string | undefined;

  score(game: SavedGame, totals: Totals, hasMoved: boolean): Partial<Totals> {
    const records = hasMoved ? recordsAfter(game, totals.records, this.now()) : totals.records;
    return { records, ...historyAfter(game, totals, () => this.dateOf?.(game) ?? this.today) };
  }

  stats({ results }: Totals): Stats {
    return statsOf(results, this.today);
  }
}
