import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { CLASSIC_TABLE, largestGap } from '../../../demo/lab/experiments/patterns.js';
import { exactWinRate } from '../../../demo/lab/experiments/players.js';
import { run } from '../../../demo/lab/experiments/run.js';
import { readSetup } from '../../../demo/lab/experiments/setup.js';
import { simulate } from '../../../demo/lab/experiments/simulate.js';
import { proportion, RunningMean } from '../../../demo/lab/experiments/statistics.js';

const lab = (...args) => spawnSync('npm', ['run', '--silent', 'lab', '--', ...args], { encoding: 'utf8' });
const outcomeOf = (input, options?) => run(simulate(readSetup(input)), options);

describe('the lab', () => {
  it('finds the classic table within 5 points of the exact shares', () => {
    assert.ok(largestGap(CLASSIC_TABLE) <= 5);
  });

  it('prints exact and sampled shares that agree within 0.3', () => {
    const [heading, ...rows] = lab('patterns')
      .stdout.trim()
      .split('\n')
      .map((line) => line.split(','));
    assert.deepEqual(
      [heading.join(), rows.length],
      ['spawn_ratio,source,aba,aab_or_abb,aaa,spawns,seed', 18],
    );
    for (const [ratio, source, ...shares] of rows) {
      const twos = parseInt(ratio);
      const aba = (100 * twos) / (twos + 1) ** 2;
      [aba, 2 * aba, 100 - 3 * aba].forEach((share, index) => {
        assert.ok(Math.abs(shares[index] - share) < (source === 'exact' ? 0.001 : 0.3), `${ratio} ${source}`);
      });
    }
  });

  for (const [spawnRatio, best] of [
    ['9:1', '8.289'],
    ['3:1', '15.777'],
    ['1:1', '21.988'],
    ['1:0', '0.000'],
  ]) {
    it(`solves 2×2 at ${spawnRatio}, and the AI plays it perfectly`, () => {
      const setup = readSetup({ size: 2, spawnRatio, depth: 48 });
      assert.deepEqual(
        ['perfect', 'ai'].map((player) => (100 * exactWinRate(setup, player)).toFixed(3)),
        [best, best],
      );
    });
  }

  it('simulates 2×2 to within its interval of the exact rate', async () => {
    const { winRate, bestWinRate } = await outcomeOf({ size: 2, player: 'perfect', games: 5000 });
    assert.ok(winRate.low < bestWinRate && bestWinRate < winRate.high);
  });

  it('repeats its results, and ranks the players', async () => {
    const scoreOf = async (player) => (await outcomeOf({ size: 3, player, games: 60 })).score.value;
    const [random, corner, ai] = [await scoreOf('random'), await scoreOf('corner'), await scoreOf('ai')];
    assert.ok(random < corner && corner < ai);
    assert.deepEqual([await scoreOf('random'), await scoreOf('ai')], [random, ai]);
  });

  it('gives textbook intervals', () => {
    const mean = new RunningMean();
    for (const value of [1, 2, 3, 4, 5]) mean.add(value);
    const ends = [proportion(10, 100), mean.estimate].flatMap(({ low, high }) => [low, high]);
    assert.deepEqual(
      ends.map((end) => end.toFixed(3)),
      ['0.055', '0.174', '1.037', '4.963'],
    );
  });

  it('reports progress, and can be cancelled', async () => {
    const cancel = new AbortController();
    const onProgress = (share) => share > 0 && cancel.abort(new Error('enough'));
    await assert.rejects(outcomeOf({ games: 10_000_000 }, { signal: cancel.signal, onProgress }), /enough/);
  });

  it('refuses senseless input, by name', () => {
    assert.throws(() => readSetup({ spawnRatio: '0:0' }), /spawnRatio cannot be/);
    const { status, stderr } = lab('simulate', '--games', '1000000000');
    assert.equal(status, 1);
    assert.match(stderr, /games cannot be "1000000000"/);
  });
});
