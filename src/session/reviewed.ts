// What it means for the player's games that they have seen a review. It loads with the review.
import type { ReadonlyGame } from '../engine/model.js';
import { isOwn } from '../progress/ownership.js';
import type { Store } from './store.js';

/** For what is on the board. A player may also review a game of their own as a replay, or a copy of it. */
export function markReviewed(store: Store): void {
  const { session, replay } = store;
  const { current } = session;
  if (replay) store.replay = { ...replay, reviewed: true };
  const copy = replay?.whole ?? (isOwn(current) ? undefined : current.model);
  const seen = [
    ...(replay || current.lookedAhead ? [] : [current]),
    ...(copy ? session.gamesSeenThrough(copy) : []),
  ];
  session.markLookedAhead(seen);
  if (seen.length) store.save();
}

/** For a game from the list. With one seed, its review shows what may come in the game on the board. */
export function markFinishedReviewed({ session }: Store, finished: ReadonlyGame): void {
  const { model } = session.current;
  session.markLookedAhead(session.gamesSeenThrough(finished));
  const isHelped = model.rules.seed === finished.rules.seed && model.status !== 'over';
  if (isHelped && !model.assists.includes('hint')) session.takeHint();
}
