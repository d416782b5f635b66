import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { PlayerName } from '../experiments/setup.js';
import { DIFFICULTY_AXIS, intervalMarks, pointsOf } from '../views/plots.js';
import type { Sweep } from './measure.js';

const PAPER = '#faf7f2';
const INK = '#26222e';
const COLOURS: Record<PlayerName, string> = {
  random: '#5f596b',
  cycle: '#0b7268',
  corner: '#b3401a',
  ai: '#5b4bd6',
  perfect: INK,
};

function pointsOfSweep(sweep: Sweep) {
  const [{ setup }] = sweep;
  const { target } = setup.rules;
  const label = `${setup.player === 'ai' ? 'AI' : setup.player}, to ${target}`;
  const series = { player: setup.player, label };
  return pointsOf(sweep, ({ winRate }) => winRate).map((point) => ({ ...point, ...series }));
}

const label = (points: ReturnType<typeof pointsOfSweep>, y: 'high' | 'low', dy: number) =>
  Plot.text(
    points.filter(({ difficulty }) => difficulty === 5),
    { x: 'difficulty', y, dy, text: 'label', fill: 'player' },
  );

/** Win rate against difficulty on one board, as a file that stands alone and can be read on a phone. */
export function reportSvg(sweeps: Sweep[], size: number): string {
  const { document } = parseHTML('<!doctype html><html></html>');
  const points = sweeps.filter(([{ setup }]) => setup.rules.size === size).flatMap(pointsOfSweep);
  const svg = Plot.plot({
    document,
    width: 330,
    height: 400,
    marginTop: 36,
    marginBottom: 48,
    marginLeft: 48,
    ariaLabel: `Win rate against difficulty on ${size}×${size}, by player`,
    x: DIFFICULTY_AXIS,
    y: { label: `Games won on ${size}×${size} (%)`, percent: true, domain: [0, 100], grid: true },
    color: { domain: Object.keys(COLOURS), range: Object.values(COLOURS) },
    marks: [
      intervalMarks(points, 'player'),
      // The random player's line runs just under the corner player's.
      label(
        points.filter(({ player }) => player !== 'random'),
        'high',
        -14,
      ),
      label(
        points.filter(({ player }) => player === 'random'),
        'low',
        11,
      ),
    ],
  });
  svg.setAttribute('style', `font-size: 13px; color: ${INK}; background: ${PAPER}`);
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return `${svg.outerHTML}\n`;
}
