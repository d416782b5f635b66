import type { WeightsLoader } from '../ai/learned.js';
import type { ReviewerOpener } from '../ai/review-loop.js';
import type { DialogName, PastGame } from '../commands/panel-names.js';
import type { Config } from '../options/config.js';
import type { SettingChoice } from '../options/player-settings.js';
import type { AnnouncerController } from '../speech/announcer.js';
import type { NoticeController } from '../speech/notice.js';
import type { Store } from '../session/store.js';

/** The page's attribute, or the player's link. A warning names the code by it. */
export type ReplaySource = 'replay' | 'the link';

/** What a widget gives to a feature, whose chunk exports `attach(host, services)`. */
export interface Services {
  store: Store;
  announcer: AnnouncerController;
  notice: NoticeController;
  links: { readonly puzzleId: string | undefined; forget(link: RegExp): void };
  config: () => Config;
  /** Applies the changes that the page has made to the options, which may replace the session. */
  settle: () => void;
  /** Has what is in force worked out again, at once. */
  refresh: () => void;
  /** Stores one of the player's settings. */
  choose: (choice: SettingChoice) => void;
  /** A dialog, or the cell editor. */
  hasOpenPanel: () => boolean;
  /** Tells the page's developer, once. */
  warn: (problem: unknown) => undefined;
  loadPanels: () => Promise<unknown>;
  /** It never rejects: the player is told of a failure. */
  openDialog: (name: DialogName, past?: PastGame) => Promise<unknown>;
  /** These two tell the player of no failure, which is left to the caller. */
  loadWeights: WeightsLoader;
  openReviewer: ReviewerOpener;
}
