import type { WeightsLoader } from '../ai/learned.js';
import type { ReviewerOpener } from '../ai/review-loop.js';
import type { CommandName } from '../commands/commands.js';
import type { Config } from '../options/config.js';
import type { AnnouncerController } from '../speech/announcer.js';
import type { NoticeController } from '../speech/notice.js';
import type { SafeStorage } from '../storage/safe-storage.js';
import type { GameStore } from '../store/game-store.js';

/** The page's attribute, or the player's link. A warning names the code by it. */
export type ReplaySource = 'replay' | 'the link';

/** What a widget lends to a feature, whose chunk exports `attach(host, services)`. */
export interface Services {
  store: GameStore;
  announcer: AnnouncerController;
  notice: NoticeController;
  config: () => Config;
  /** None under `no-save`. */
  storage: () => SafeStorage | undefined;
  /** A dialog, or the cell editor. */
  hasOpenPanel: () => boolean;
  /** The command that is waiting for something to load. */
  busy: () => CommandName | undefined;
  /** Tells the page's developer, once. */
  warn: (problem: unknown) => undefined;
  /** Has what is in force worked out again, at once. */
  refresh: () => void;
  loadPanels: () => Promise<unknown>;
  loadPuzzles: () => Promise<{ importResults(text: string, storageKey: string): void }>;
  /** These two tell the player of no failure, which is left to the caller. */
  loadWeights: WeightsLoader;
  openReviewer: ReviewerOpener;
}
