import { difficultyOf } from '../experiments/difficulty.js';
import { CLASSIC_TABLE, type PatternRow } from '../experiments/patterns.js';
import type { Sampling } from '../experiments/setup.js';
import type { Outcome } from '../experiments/simulate.js';
import { advise, type Choice } from '../views/advice.js';
import { patternsCsv, scoresCsv, winRatesCsv } from '../views/csv.js';
import { patternsPlot, scorePlot, winRatePlot } from '../views/plots.js';
import { describeGaps, describeOutcomes } from '../views/summary.js';
import { patternsTable, scoreTable, winRateTable } from '../views/tables.js';
import { tagOf } from '../views/tag.js';
import { byId, create, nextTask } from './dom.js';
import { Figure } from './figure.js';
import { showError } from './form.js';
import { play } from './play.js';

const winRate = new Figure('win-rate', 'win rate against difficulty');
const score = new Figure('score', 'score against difficulty');
const patterns = new Figure('patterns', 'pattern shares against spawn ratio');

const renderChoice = ({ heading, reason, rules }: Choice): HTMLElement =>
  create(
    'div',
    { className: 'choice' },
    create('h3', {}, heading),
    create('p', {}, reason),
    create('pre', {}, create('code', {}, tagOf(rules))),
    create(
      'button',
      { type: 'button', onclick: () => play(rules).catch(showError) },
      `Play difficulty ${difficultyOf(rules.spawnRatio)}, to ${rules.target === 'none' ? 'the end' : rules.target}`,
    ),
  );

/** Draws one figure a task, so that the page keeps answering. */
export async function showResults(
  outcomes: Outcome[],
  measured: PatternRow[],
  sampling: Sampling,
): Promise<void> {
  const rows = [...CLASSIC_TABLE, ...measured];
  byId('summary').textContent = describeOutcomes(outcomes);
  byId('pattern-gaps').textContent = describeGaps(measured);
  byId('advice').replaceChildren(...advise(outcomes).map(renderChoice));
  byId('results').hidden = false;
  await nextTask();
  winRate.show({
    draw: (width) => winRatePlot(outcomes, width),
    table: winRateTable(outcomes),
    csv: winRatesCsv(outcomes),
  });
  await nextTask();
  score.show({
    draw: (width) => scorePlot(outcomes, width),
    table: scoreTable(outcomes),
    csv: scoresCsv(outcomes),
  });
  await nextTask();
  patterns.show({
    draw: (width) => patternsPlot(rows, width),
    table: patternsTable(rows),
    csv: patternsCsv(rows, sampling),
  });
}
