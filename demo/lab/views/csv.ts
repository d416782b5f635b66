import { csvFormat } from 'd3-dsv';
import { difficultyOf } from '../experiments/difficulty.js';
import { CLASSIC_SPAWNS, type PatternRow } from '../experiments/patterns.js';
import type { Sampling, Setup } from '../experiments/setup.js';
import type { Outcome } from '../experiments/simulate.js';
import type { Estimate } from '../experiments/statistics.js';

const round = (value: number): number => Number(value.toFixed(3));

/** A spreadsheet reads `9:1` as a time of day. The lab and the element take `9 to 1` as well. */
const ratioCell = (ratio: string): string => ratio.replaceAll(':', ' to ');

/** Anything but a plain word gets an apostrophe, or a spreadsheet might read it as a formula, number or date. */
const textCell = (text: string): string => (/^(?!true$|false$)[a-z]+$/i.test(text) ? text : `'${text}`);

export const toCsv = (records: object[]): string => `${csvFormat(records)}\n`;

export const patternsCsv = (rows: PatternRow[], { spawns, seed }: Sampling): string =>
  toCsv(
    rows.map(({ ratio, source, aba, aabOrAbb, aaa }) => ({
      spawn_ratio: ratioCell(ratio),
      source,
      aba: round(aba),
      aab_or_abb: round(aabOrAbb),
      aaa: round(aaa),
      spawns: { classic: CLASSIC_SPAWNS, exact: undefined, sampled: spawns }[source],
      seed: source === 'sampled' ? textCell(seed) : undefined,
    })),
  );

/** The rules that decide the chance to win. Like the other settings, each is named after the command's option. */
export const boardColumns = ({ rules }: Setup) => ({
  difficulty: difficultyOf(rules.spawnRatio),
  spawn_ratio: ratioCell(rules.spawnRatio),
  size: rules.size,
  target: rules.target,
  start_tiles: rules.startTiles,
  position: rules.position && textCell(rules.position.map((row) => row.join(' ')).join('/')),
});

const setupColumns = (setup: Setup) => ({
  ...boardColumns(setup),
  scoring: setup.rules.scoring,
  after_win: setup.rules.afterWin === 'stop' ? 'stop' : 'continue',
  seed: textCell(setup.rules.seed),
  player: setup.player,
  depth: setup.player === 'ai' ? setup.depth : undefined,
  games: setup.games,
  max_moves: setup.maxMoves,
});

const withInterval = (name: string, { value, low, high }: Estimate, scale = 1) => ({
  [name]: round(value * scale),
  [`${name}_low`]: round(low * scale),
  [`${name}_high`]: round(high * scale),
});

/** Rates are in percent. */
const winColumns = ({ winRate, bestWinRate }: Outcome) => ({
  ...withInterval('win_rate', winRate, 100),
  best_win_rate: bestWinRate && round(100 * bestWinRate),
});

const scoreColumns = ({ score, moves, topTile }: Outcome) => ({
  ...withInterval('score', score),
  ...withInterval('moves', moves),
  ...withInterval('top_tile', topTile),
});

type Columns = (outcome: Outcome) => object;

/** Scripts read a column by its name or by its place, so `cut_off` stays right after the `results`. */
const csvOf =
  (results: Columns, otherResults?: Columns) =>
  (outcomes: Outcome[]): string =>
    toCsv(
      outcomes.map((outcome) => ({
        ...setupColumns(outcome.setup),
        ...results(outcome),
        cut_off: outcome.cutOff,
        ...otherResults?.(outcome),
      })),
    );

export const winRatesCsv = csvOf(winColumns, scoreColumns);
export const scoresCsv = csvOf(scoreColumns, winColumns);
export const outcomesCsv = csvOf((outcome) => ({ ...winColumns(outcome), ...scoreColumns(outcome) }));
