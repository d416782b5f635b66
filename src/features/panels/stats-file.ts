import type { Services } from '../../loading/services.js';
import type { GameStore } from '../../store/game-store.js';
import { importProgress, MAX_PROGRESS_LENGTH, ProgressError } from '../transfer/import-progress.js';

const REFUSALS = {
  'too-large': 'fileTooLarge',
  foreign: 'fileForeign',
  damaged: 'fileDamaged',
  'too-new': 'fileTooNew',
} as const;

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

export type FileOutcome =
  { gaveWay: number } | { refusal: 'fileUnreadable' | (typeof REFUSALS)[keyof typeof REFUSALS] };

export function saveProgress(store: GameStore): void {
  const href = URL.createObjectURL(new Blob([store.exportProgress()], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: '2048-progress.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export async function openProgress(
  { store, config, loadPuzzles }: Services,
  file: File,
): Promise<FileOutcome> {
  if (file.size > MAX_PROGRESS_LENGTH) return { refusal: 'fileTooLarge' };
  try {
    return await importProgress(store, await file.text(), config().storageKey, loadPuzzles);
  } catch (error) {
    return { refusal: error instanceof ProgressError ? REFUSALS[error.reason] : 'fileUnreadable' };
  }
}
