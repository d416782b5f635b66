import { createSpawner } from '../../../src/engine/spawn.js';
import { spawnChances } from '../../../src/engine/spawn-ratio.js';
import { TILE_LISTS } from '../../../src/engine/tiles.js';
import { type Experiment, inTurn } from './run.js';
import type { Sampling } from './setup.js';

/** How often three spawns in a row make each pattern, in percent. */
export interface Shares {
  aba: number;
  aabOrAbb: number;
  aaa: number;
}

export interface PatternRow extends Shares {
  ratio: string;
  source: 'classic' | 'exact' | 'sampled';
}

export const CLASSIC_SPAWNS = 1000;

/** The table behind the theory: that many spawns for each ratio from 1:1 to 9:1, rounded to 5%. */
export const CLASSIC_TABLE: PatternRow[] = [
  [25, 50, 25],
  [25, 45, 30],
  [20, 40, 40],
  [15, 30, 55],
  [15, 25, 60],
  [15, 20, 65],
  [10, 25, 65],
  [10, 20, 70],
  [10, 15, 75],
].map(([aba, aabOrAbb, aaa], index) => ({ ratio: `${index + 1}:1`, source: 'classic', aba, aabOrAbb, aaa }));

const SPAWNS_A_STEP = 4096;

/** For a ratio of 2s and 4s only. */
export function exactShares(spawnRatio: string): Shares {
  const [two, four] = spawnChances(spawnRatio);
  const aba = 100 * two * four;
  return { aba, aabOrAbb: 2 * aba, aaa: 100 - 3 * aba };
}

/** Counts the overlapping windows of three in a run of the engine's own spawns. */
export function* sampleShares(spawnRatio: string, { spawns, seed }: Sampling): Experiment<Shares> {
  const spawn = createSpawner({ spawnRatio, seed }, TILE_LISTS.double);
  const cells = [0];
  const counts = { aba: 0, aabOrAbb: 0, aaa: 0 };
  let first = 0;
  let second = 0;
  for (let turn = 1; turn <= spawns; turn++) {
    cells[0] = 0;
    const third = cells[spawn(cells, turn)];
    if (turn >= 3) {
      if (first !== third) counts.aabOrAbb++;
      else if (first === second) counts.aaa++;
      else counts.aba++;
    }
    first = second;
    second = third;
    if (turn % SPAWNS_A_STEP === 0) yield turn / spawns;
  }
  const percent = (count: number) => (100 * count) / (spawns - 2);
  return { aba: percent(counts.aba), aabOrAbb: percent(counts.aabOrAbb), aaa: percent(counts.aaa) };
}

/** An exact and a sampled row for each ratio of the classic table. */
export function* measurePatterns(sampling: Sampling): Experiment<PatternRow[]> {
  const sampled = yield* inTurn(CLASSIC_TABLE.map(({ ratio }) => sampleShares(ratio, sampling)));
  return CLASSIC_TABLE.flatMap(({ ratio }, index): PatternRow[] => [
    { ratio, source: 'exact', ...exactShares(ratio) },
    { ratio, source: 'sampled', ...sampled[index] },
  ]);
}

/** How far, in points, the worst cell of these rows is from its exact share. */
export const largestGap = (rows: PatternRow[]): number =>
  Math.max(
    ...rows.flatMap((row) => {
      const exact = exactShares(row.ratio);
      return [row.aba - exact.aba, row.aabOrAbb - exact.aabOrAbb, row.aaa - exact.aaa].map(Math.abs);
    }),
  );
