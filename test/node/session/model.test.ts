import { describe, it } from 'node:test';
import fc from 'fast-check';
import { check } from '../../support/games.js';
import { seedChance } from './model-chance.js';
import { ONE_ATTEMPT } from './model-tab.js';
import { createWorld } from './model-world.js';

const WEIGHTS = {
  move: 14,
  autoplay: 2,
  undo: 3,
  newGame: 2,
  resume: 2,
  leaveManyGames: 1,
  goBack: 2,
  importGame: 1,
  retry: 2,
  retryAgainAndAgain: 1,
  solve: 2,
  changeRules: 2,
  changeKey: 2,
  interruptImport: 2,
  changeConsent: 3,
  save: 5,
  sync: 1,
  reload: 3,
  comeBackOften: 1,
  clearBest: 2,
  exportProgress: 1,
  importProgress: 2,
  fetchProgress: 4,
  fillOrFreeStorage: 2,
  jumpClock: 2,
  travel: 2,
};

/** The whole world seldom comes to these situations, so they also get runs of their own. */
const ONE_DATE = {
  move: 3,
  playOn: 4,
  undo: 2,
  resume: 2,
  goBack: 1,
  changeConsent: 2,
  save: 2,
  reload: 2,
  comeBackOften: 1,
  exportProgress: 1,
  importProgress: 2,
  fetchProgress: 4,
  jumpClock: 1,
  travel: 2,
};
const FULL_LISTS = {
  move: 3,
  undo: 1,
  newGame: 4,
  leaveManyGames: 3,
  retry: 2,
  autoplay: 1,
  resume: 1,
  save: 4,
  reload: 3,
};

const ACCOUNTS = {
  move: 4,
  playOn: 2,
  solve: 3,
  undo: 1,
  newGame: 3,
  changeRules: 1,
  changeKey: 3,
  changeConsent: 1,
  save: 3,
  reload: 2,
  fetchProgress: 3,
  interruptImport: 3,
  fillOrFreeStorage: 1,
};

const RUNS = Number(process.env.MODEL_RUNS ?? 80);

function explore(test, { weights, tabs: actors, rules: ruleSets, steps, runs }) {
  const restartChance = seedChance(test);
  const actions = fc.oneof(
    ...Object.entries(weights).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) })),
  );
  const step = fc.tuple(fc.constantFrom(...actors), actions, fc.nat(83));
  const scripts = fc.array(step, { maxLength: steps, size: 'max' });
  const property = fc.asyncProperty(fc.constantFrom(...ruleSets), scripts, async (rules, script) => {
    restartChance();
    const tabs = createWorld();
    for (const tab of tabs) tab.changeRules(rules);
    for (const [index, action, choice] of script) {
      await tabs[index].act(action, choice);
      tabs[index].check();
    }
    // In the end there is room and consent everywhere, and all must have reached storage.
    for (const tab of tabs) {
      tab.device.site.full = false;
      if (!tab.saves) tab.changeConsent();
      tab.reload();
      tab.check();
      tab.changeKey();
      tab.check();
    }
  });
  return check(property, runs);
}

describe('nothing is lost, counts twice or leaks into another account,', () => {
  it('whatever four tabs on two devices do', (t) =>
    explore(t, { weights: WEIGHTS, tabs: [0, 1, 2, 3], rules: [0, 1, 2, 3, 4], steps: 90, runs: RUNS }));

  it('around a date with one attempt', (t) =>
    explore(t, { weights: ONE_DATE, tabs: [0, 1, 2], rules: [ONE_ATTEMPT], steps: 30, runs: RUNS / 2 }));

  it('with full lists', (t) =>
    explore(t, { weights: FULL_LISTS, tabs: [0, 1], rules: [0], steps: 14, runs: RUNS / 2 }));

  it('as accounts change in the middle of puzzles, games and imports', (t) =>
    explore(t, { weights: ACCOUNTS, tabs: [0, 1, 2], rules: [1, 4, 5], steps: 40, runs: RUNS }));
});
