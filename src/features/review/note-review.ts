import type { GameModel } from '../../engine/model.js';
import type { GameStore } from '../../store/game-store.js';

const areVersions = (a: GameModel, b: GameModel): boolean =>
  a.moves > 0 && a.rules.seed === b.rules.seed && (a.continues(b) || b.continues(a));

/** Notes that the player sees a review, so that what is played on from it counts as hinted. */
export function noteReview(store: GameStore): void {
  const { replay, library } = store;
  const { current } = library;
  if (replay) replay.reviewed = true;
  // A player may also watch their own game, from its code.
  if (current.reviewed || (replay && !areVersions(current.model, replay.whole))) return;
  current.reviewed = true;
  library.touch();
  store.save();
}
