export const DIALOG_NAMES = ['share', 'settings', 'help', 'stats', 'review'] as const;
export type DialogName = (typeof DIALOG_NAMES)[number];

/** One request to edit. `tap` is where on the board the player made it. */
export interface Editing {
  tap?: MouseEvent;
}
