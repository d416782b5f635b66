import { measurePatterns } from '../experiments/patterns.js';
import { exactWinRate } from '../experiments/players.js';
import { inTurn, run, type RunOptions } from '../experiments/run.js';
import { acrossDifficulties, PLAYERS, readSampling, readSetup, type Setup } from '../experiments/setup.js';
import { simulate } from '../experiments/simulate.js';
import { boardColumns, outcomesCsv, patternsCsv, toCsv } from '../views/csv.js';

export const USAGE = `Usage: npm run --silent lab -- <command> [options]

Commands; all but report print CSV, with rates and shares in percent:
  patterns   Exact and sampled shares of the spawn patterns, 1:1 to 9:1. Takes --spawns and --seed.
  simulate   Plays many games under one set of rules.
  sweep      The same at each difficulty from 1 to 9, and at --spawn-ratio.
  exact      Exact 2×2 win rates of the perfect, AI and corner players at each difficulty.
             Takes --spawn-ratio, --start-tiles, --target, --position and --depth.
  report     Measures everything in docs/difficulty.md again, and rewrites its tables and its plots.
             For a quick draft, --effort 5 plays 5% of the games and --out names another folder.

Options of simulate and sweep:
  --player      ${PLAYERS.join(', ')} (default corner; perfect needs --size 2)
  --depth       how far the AI looks ahead (default 1; 48 sees the end of a 2×2 game)
  --games       default 1000
  --max-moves   where a game is cut off (default 100000)
  --size --spawn-ratio --difficulty --scoring --start-tiles --target --after-win --seed --position
                as the element's attributes; games go on after a win unless --after-win is stop

To repeat a row of a CSV file, give its settings as options: the column start_tiles is --start-tiles.
Leave out the apostrophe before a seed or position, which is there to keep it text in a spreadsheet.

Example: npm run --silent lab -- sweep --size 3 --target 128 --games 5000
`;

interface Command {
  options: string[];
  run(input: Record<string, string | undefined>, runOptions: RunOptions): Promise<string> | string;
}

const EXACT_OPTIONS = ['size', 'spawn-ratio', 'start-tiles', 'target', 'position', 'depth'];
const SIMULATION_OPTIONS = [
  ...EXACT_OPTIONS,
  'difficulty',
  'scoring',
  'after-win',
  'seed',
  'player',
  'games',
  'max-moves',
];

const simulation = (expand: (setup: Setup) => Setup[]): Command => ({
  options: SIMULATION_OPTIONS,
  run: async (input, runOptions) =>
    outcomesCsv(await run(inTurn(expand(readSetup(input)).map(simulate)), runOptions)),
});

function exactRecord(setup: Setup): object {
  const winRates = (['perfect', 'ai', 'corner'] as const).map(
    (player) => [player, (100 * exactWinRate(setup, player)).toFixed(3)] as const,
  );
  return {
    ...boardColumns(setup),
    depth: setup.depth,
    ...Object.fromEntries(winRates),
  };
}

export const COMMANDS = new Map<string, Command>(
  Object.entries<Command>({
    patterns: {
      options: ['spawns', 'seed'],
      run: async (input, runOptions) => {
        const sampling = readSampling(input);
        return patternsCsv(await run(measurePatterns(sampling), runOptions), sampling);
      },
    },
    simulate: simulation((setup) => [setup]),
    sweep: simulation(acrossDifficulties),
    exact: {
      options: EXACT_OPTIONS,
      run: (input) => toCsv(acrossDifficulties(readSetup({ size: 2, ...input })).map(exactRecord)),
    },
    report: {
      options: ['effort', 'out'],
      // Loaded on demand, so that the other commands don't wait for the plot library.
      run: async (input, runOptions) => (await import('../report/write.js')).writeReport(input, runOptions),
    },
  }),
);
