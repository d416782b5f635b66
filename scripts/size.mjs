// Prints what each download weighs, and fails if one is past its budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { CHUNK_FILES_PATH } from './build/chunks.mjs';
import { ROOT } from './run.mjs';

const BUDGETS = {
  script: 57_700,
  puzzles: 12_800,
  lazy: 2400,
  assistant: 15_300,
  'review-4x4': 400_000,
  'review-3x3': 400_000,
  endings: 3_000_000,
};

const gzipped = (file) => gzipSync(readFileSync(`${ROOT}/dist/${file}`), { level: 9 }).length;

/** A chunk counts with the files that it shares, since a visitor may need them for it alone. */
const downloads = {
  script: ['game-2048.js'],
  all: ['game-2048-all.js'],
  lazy: ['game-2048-lazy.js'],
  ...JSON.parse(readFileSync(`${ROOT}/${CHUNK_FILES_PATH}`, 'utf8')),
};

/** All that a review downloads, which is more than autoplay does, and what a game near the endings adds to it. */
const REVIEW = ['panels', 'assistant', 'review'];
const GROUPS = {
  'review-4x4': [...REVIEW, 'weights-whole-game'],
  'review-3x3': [...REVIEW, 'weights-3x3'],
  endings: Object.keys(downloads).filter((name) => name.startsWith('weights-chain')),
};
for (const [group, names] of Object.entries(GROUPS)) {
  downloads[group] = [...new Set(names.flatMap((name) => downloads[name]))];
}

for (const [name, files] of Object.entries(downloads)) {
  const bytes = files.reduce((sum, file) => sum + gzipped(file), 0);
  const budget = BUDGETS[name];
  const verdict = budget ? ` (${bytes > budget ? 'OVER the ' : ''}budget ${budget})` : '';
  console.log(`${name.padEnd(21)} ${String(bytes).padStart(7)} bytes gzip${verdict}`);
  if (bytes > budget) process.exitCode = 1;
}
