import * as Plot from '@observablehq/plot';
import { DIFFICULTIES, difficultyOf } from '../experiments/difficulty.js';
import { CLASSIC_TABLE, type PatternRow, type Shares } from '../experiments/patterns.js';
import type { Outcome } from '../experiments/simulate.js';
import type { Estimate } from '../experiments/statistics.js';
import { PATTERN_NAMES } from './tables.js';

const ACCENT = 'var(--accent)';
const FRAME = { height: 300, marginTop: 30, marginBottom: 44, style: { fontSize: '13px' } };

export const DIFFICULTY_AXIS = {
  label: 'Difficulty',
  domain: [0.5, 9.5],
  ticks: DIFFICULTIES,
  tickFormat: 'd',
  labelAnchor: 'center',
  labelArrow: false,
} satisfies Plot.ScaleOptions;

/** One point for each outcome that has a difficulty. */
export const pointsOf = (outcomes: Outcome[], measure: (outcome: Outcome) => Estimate) =>
  outcomes.flatMap((outcome) => {
    const difficulty = difficultyOf(outcome.setup.rules.spawnRatio);
    return difficulty ? [{ difficulty, best: outcome.bestWinRate, ...measure(outcome) }] : [];
  });

/** A line of dots, each with its interval. */
export const intervalMarks = (points: Plot.Data, colour: string): Plot.Markish[] => [
  Plot.ruleX(points, { x: 'difficulty', y1: 'low', y2: 'high', stroke: colour, marker: 'tick' }),
  Plot.line(points, { x: 'difficulty', y: 'value', stroke: colour }),
  Plot.dot(points, { x: 'difficulty', y: 'value', fill: colour, r: 2.5 }),
];

export function winRatePlot(outcomes: Outcome[], width: number): Element {
  const points = pointsOf(outcomes, ({ winRate }) => winRate);
  const highest = Math.max(...points.map(({ high, best = 0 }) => Math.max(high, best)));
  return Plot.plot({
    ...FRAME,
    width,
    marginLeft: 50,
    x: DIFFICULTY_AXIS,
    y: {
      label: 'Games won (%)',
      percent: true,
      domain: [0, Math.max(100 * highest, 1)],
      nice: true,
      grid: true,
    },
    marks: [
      Plot.line(points, { x: 'difficulty', y: 'best', strokeDasharray: '4 4' }),
      intervalMarks(points, ACCENT),
    ],
  });
}

export const scorePlot = (outcomes: Outcome[], width: number): Element =>
  Plot.plot({
    ...FRAME,
    width,
    marginLeft: 64,
    x: DIFFICULTY_AXIS,
    y: { label: 'Mean score', zero: true, nice: true, grid: true },
    marks: intervalMarks(
      pointsOf(outcomes, ({ score }) => score),
      ACCENT,
    ),
  });

export function patternsPlot(rows: PatternRow[], width: number): Element {
  const pointsFrom = (source: PatternRow['source']) =>
    Object.entries(PATTERN_NAMES).flatMap(([key, pattern]) =>
      rows
        .filter((row) => row.source === source)
        .map((row) => ({ ratio: row.ratio, pattern, share: row[key as keyof Shares] })),
    );
  const place = { x: 'ratio', y: 'share' };
  const exact = pointsFrom('exact');
  const label = (patterns: string[], dy: number) =>
    Plot.text(
      exact.filter(({ ratio, pattern }) => ratio === '7:1' && patterns.includes(pattern)),
      { ...place, text: 'pattern', fill: 'pattern', dy },
    );
  return Plot.plot({
    ...FRAME,
    width,
    x: { type: 'point', label: '2s : 4s', domain: CLASSIC_TABLE.map(({ ratio }) => ratio) },
    y: { label: 'Windows of three spawns (%)', zero: true, nice: true, grid: true },
    color: { domain: Object.values(PATTERN_NAMES), range: ['var(--ink)', 'var(--teal)', ACCENT] },
    marks: [
      Plot.line(exact, { ...place, stroke: 'pattern' }),
      Plot.dot(pointsFrom('sampled'), { ...place, fill: 'pattern' }),
      Plot.dot(pointsFrom('classic'), { ...place, stroke: 'pattern', symbol: 'square', r: 5 }),
      label(['AAA', 'AAB or ABB'], -18),
      label(['ABA'], 16),
    ],
  });
}
