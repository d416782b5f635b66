export type DialogName = 'settings' | 'help' | 'share' | 'stats';

/** One request to edit. `tap` is where on the board the player made it. */
export interface Editing {
  tap?: MouseEvent;
}
