// As much of the puzzles' results as an export needs. Their format loads with the puzzles.
import { unseal } from '../engine/envelope.js';
import type { SafeStorage } from './safe-storage.js';

export const PUZZLE_RESULTS = { name: 'list of solved puzzles', tag: 'z1-' };

export const puzzleResultsKey = (storageKey: string): string => `puzzles:${storageKey}`;

/** Damaged text is put aside, since it would spoil the whole export. */
export const storedPuzzleResults = (storage: SafeStorage, storageKey: string): string | undefined =>
  storage.read(puzzleResultsKey(storageKey), {
    read: (text) => unseal(PUZZLE_RESULTS.name, PUZZLE_RESULTS.tag, text) && text,
  });
