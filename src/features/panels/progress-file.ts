import type { Services } from '../../loading/services.js';
import { importProgress, type Receipt } from '../../session/import.js';
import type { Store } from '../../session/store.js';
import { MAX_PROGRESS_LENGTH, ProgressError } from '../../storage/read-export.js';

const REFUSALS = {
  'too-large': 'fileTooLarge',
  foreign: 'fileForeign',
  damaged: 'fileDamaged',
  'too-new': 'fileTooNew',
} as const;

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

export type FileOutcome = Receipt | { refusal: 'fileUnreadable' | (typeof REFUSALS)[keyof typeof REFUSALS] };

export function saveProgress(store: Store): void {
  const href = URL.createObjectURL(new Blob([store.exportProgress()], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: '2048-progress.txt' }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Gives nothing if the storage key has changed meanwhile. */
export async function openProgress(
  { store, settle }: Services,
  file: File,
): Promise<FileOutcome | undefined> {
  if (file.size > MAX_PROGRESS_LENGTH) return { refusal: 'fileTooLarge' };
  const { keySignal } = store;
  try {
    return await importProgress(store, await file.text(), keySignal, settle);
  } catch (error) {
    if (!keySignal.aborted)
      return { refusal: error instanceof ProgressError ? REFUSALS[error.reason] : 'fileUnreadable' };
  }
}
