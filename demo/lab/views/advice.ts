import type { GameRules } from '../../../src/engine/types.js';
import { DIFFICULTIES } from '../experiments/difficulty.js';
import { type Outcome, shareReaching } from '../experiments/simulate.js';
import { difference, type Estimate } from '../experiments/statistics.js';
import { number, percent } from './format.js';

export interface Choice {
  heading: string;
  reason: string;
  rules: GameRules;
}

const LOWEST_TARGET = 8;
/**
 * The best and worst of nine samples differ by chance far more than two samples do. This widens the margin of
 * their gap to match: Tukey's 95% range for nine groups, over that for two.
 */
const EXTREMES_MARGIN = 4.387 / 2.772;
const list = new Intl.ListFormat('en');

/** When all games or none were won, only another target can help. */
function adviseTarget(levels: Outcome[]): Choice {
  const [usual] = levels;
  const { rules } = usual.setup;
  const allWon = usual.winRate.value === 1;
  const distanceFromHalf = (tile: number) => Math.abs(shareReaching(usual, tile).value - 0.5);
  const [reached] = [...usual.topTiles.keys()]
    .filter((tile) => tile >= LOWEST_TARGET && shareReaching(usual, tile).value < 1)
    .sort((a, b) => distanceFromHalf(a) - distanceFromHalf(b));
  // If every game ended on the same tile, the run can only say which way to go.
  const [top] = usual.topTiles.keys();
  const target = reached ?? Math.max(LOWEST_TARGET, allWon ? 2 * top : top);
  const evidence = reached
    ? `At difficulty 1 the player reached ${target} in ${percent(shareReaching(usual, target).value)} of the games.`
    : 'Run the lab again with that target to see how often it is reached.';
  return {
    heading: `Keep difficulty 1, and try a target of ${target}`,
    reason: `${allWon ? 'Every' : 'No'} game was won, whatever the level. ${evidence}`,
    rules: { ...rules, target },
  };
}

function compareLevels(levels: Outcome[], byScore: boolean): Choice[] {
  const results = levels.map(({ setup, score, winRate }, index) => ({
    level: DIFFICULTIES[index],
    rules: setup.rules,
    success: byScore ? score : winRate,
  }));
  const ranked = [...results].sort((a, b) => b.success.value - a.success.value);
  const [easiest, hardest] = [ranked[0], ranked[ranked.length - 1]];
  const show = ({ value }: Estimate) => (byScore ? number(value) : percent(value));
  const measure = byScore ? 'mean score' : 'win rate';

  const gap = difference(hardest.success, easiest.success);
  if (gap.value <= EXTREMES_MARGIN * (gap.value - gap.low)) {
    const reason =
      `The ${measure} ran from ${show(hardest.success)} to ${show(easiest.success)}, which could be chance with ` +
      'this many games. Run more games to find a small difference, or change the size or target for a large one.';
    return [{ heading: 'Keep difficulty 1, the default', reason, rules: results[0].rules }];
  }

  const choose = (chosen: typeof easiest, wish: string, rank: string): Choice => {
    const alike = results.filter((other) => {
      const { low, high } = difference(chosen.success, other.success);
      return other !== chosen && low <= 0 && high >= 0;
    });
    const names = list.format(alike.map(({ level }) => `${level}`));
    const caveat = alike.length ? ` This run cannot tell it apart from ${names}.` : '';
    return {
      heading: `For ${wish} game, choose difficulty ${chosen.level}`,
      reason: `It had the ${rank} ${measure}, ${show(chosen.success)}.${caveat}`,
      rules: chosen.rules,
    };
  };
  return [choose(easiest, 'an easier', 'highest'), choose(hardest, 'a harder', 'lowest')];
}

/** Takes the outcomes of difficulty 1 to 9, and perhaps of one other ratio after them. */
export function advise(outcomes: Outcome[]): Choice[] {
  const levels = outcomes.slice(0, DIFFICULTIES.length);
  const byScore = levels[0].setup.rules.target === 'none';
  const isAlways = (rate: number) => levels.every(({ winRate }) => winRate.value === rate);
  return !byScore && (isAlways(0) || isAlways(1)) ? [adviseTarget(levels)] : compareLevels(levels, byScore);
}
