import { clearedMark } from './clear.js';
import type { SafeStorage } from './safe-storage.js';

export const migrationMark = (storageKey: string): string => `migrated:${storageKey}`;

/** Has the original game left a save or a best score that this storage key hasn't taken over yet? */
export const awaitsMigration = (storage: SafeStorage, storageKey: string): boolean =>
  !storage.get(migrationMark(storageKey)) &&
  !storage.get(clearedMark(storageKey)) &&
  ['gameState', 'bestScore'].some((key) => storage.getForeign(key));
