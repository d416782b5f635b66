// Prints what each download weighs, and fails if one is past its budget.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ROOT } from './run.mjs';

const BUDGETS = {
  script: 57_900,
  puzzles: 12_800,
  lazy: 1500,
  assistant: 15_000,
  weights: 1_000_000,
  'weights-3x3': 1_000_000,
};

/** The chunks of the 4×4 weights come together, and share one budget. */
const nameOf = (file) =>
  file === 'game-2048.js' ? 'script' : file.split(/(?<=2048)[.-]|\./)[1].replace(/^weights-\D.*/, 'weights');

const totals = {};
for (const file of readdirSync(`${ROOT}/dist`).filter((name) => /^game-2048.*\.js$/.test(name))) {
  const name = nameOf(file);
  totals[name] = (totals[name] ?? 0) + gzipSync(readFileSync(`${ROOT}/dist/${file}`), { level: 9 }).length;
}

for (const [name, bytes] of Object.entries(totals)) {
  const budget = BUDGETS[name];
  const verdict = budget ? ` (${bytes > budget ? 'OVER the ' : ''}budget ${budget})` : '';
  console.log(`${name.padEnd(12)} ${String(bytes).padStart(7)} bytes gzip${verdict}`);
  if (bytes > budget) process.exitCode = 1;
}
