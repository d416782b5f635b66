// Which of two versions of one game grew out of the other, without trusting a clock.
import type { GameModel } from '../engine/model.js';
import { getOrAdd } from '../platform/maps.js';
import { isOwn, setsRecords } from './ownership.js';
import type { Results } from './results.js';
import { idFrom, isUnfinished, randomId, type SavedGame, type VersionVector } from './saved-game.js';

const MAX_ENTRIES = 16;

/** Tells apart even two versions of one game, alike on every device. */
export const versionId = ({ id, version }: SavedGame): string => `${id} ${version.at(-1)?.join()}`;

/** A model that is loaded again, anywhere, is another object, and so gets an entry of its own. */
const entryIds = new WeakMap<GameModel, string>();

/** Notes that something was done to a game. */
export function touch(game: SavedGame, time: number): void {
  const id = getOrAdd(entryIds, game.model, () => time.toString(36) + randomId(4));
  const changes = game.version.find(([other]) => other === id)?.[1] ?? 0;
  game.version = joinVectors([...game.version, [id, changes + 1]]).slice(-MAX_ENTRIES);
  game.touchedAt = time;
}

/** Does this vector include all that was done to the game? */
export function covers(vector: VersionVector, game: SavedGame): boolean {
  const [lastId, lastChanges = 0] = game.version.at(-1) ?? [];
  return vector.some(([id, changes]) => id === lastId && changes >= lastChanges);
}

/** Each entry once, with its highest count, in the place where it last stood. */
export function joinVectors(entries: VersionVector): VersionVector {
  const joined = new Map<string, number>();
  for (const [id, changes] of entries) {
    const highest = Math.max(changes, joined.get(id) ?? 0);
    joined.delete(id);
    joined.set(id, highest);
  }
  return [...joined];
}

function grewOutOf(later: SavedGame, earlier: SavedGame): boolean {
  if (!covers(later.version, earlier)) return false;
  // Release 1 changed games without counting the changes, so between equal vectors the time decides.
  const isLater = !covers(earlier.version, later) || later.touchedAt > earlier.touchedAt;
  const mayHaveGoneBack = later.model.assists.some((assist) => assist === 'undo' || assist === 'edit');
  return isLater && (mayHaveGoneBack || later.model.continues(earlier.model));
}

/** The same moves by autoplay, or with an edit after them, are no substitute for the player's. */
const standsFor = (longer: SavedGame, shorter: SavedGame): boolean =>
  longer.model.continues(shorter.model) &&
  [isOwn, setsRecords].every((holds) => holds(longer) || !holds(shorter));

/** The page ended it on one device, at a point that the other version had reached or gone past before. */
const isLaterEndingOf = ({ model, touchedAt }: SavedGame, other: SavedGame): boolean =>
  model.ended &&
  !other.model.ended &&
  other.model.continues(model) &&
  (model.moves === other.model.moves || touchedAt > other.touchedAt);

function laterOf(a: SavedGame, b: SavedGame): SavedGame | undefined {
  if (grewOutOf(a, b)) return a;
  if (grewOutOf(b, a)) return b;
  if (isLaterEndingOf(a, b)) return a;
  if (isLaterEndingOf(b, a)) return b;
  if (standsFor(a, b)) return a;
  if (standsFor(b, a)) return b;
}

/** Under a limit, an undo that was spent in one version of a game is spent in all, even those that went another way. */
export function shareUndos(a: SavedGame, b: SavedGame): void {
  if (a.id === b.id && a.model.undosLeft !== null)
    a.model.undos = b.model.undos = Math.max(a.model.undos, b.model.undos);
}

/** The one version that stands for both. There is none for two games, or for versions that went different ways. */
export function mergeVersions(a: SavedGame, b: SavedGame): SavedGame | undefined {
  const winner = a.id === b.id && laterOf(a, b);
  if (!winner) return;
  const loser = winner === a ? b : a;
  winner.model.undos = Math.max(winner.model.undos, loser.model.undos);
  const version = joinVectors([...loser.version, ...winner.version]).slice(-MAX_ENTRIES);
  // Choosing a game is what sets its offer, and that also moves its time on.
  const { touchedAt, offer } = loser.touchedAt > winner.touchedAt ? loser : winner;
  return {
    ...winner,
    version,
    touchedAt,
    offer,
    lookedAhead: winner.lookedAhead ?? loser.lookedAhead,
    startedByPage: winner.startedByPage ?? loser.startedByPage,
  };
}

/** An older version of such a game could still win a place in a full list, so its eviction leaves a tombstone. */
export const wasWorthMore = ({ model }: SavedGame): boolean =>
  model.assists.some((assist) => assist === 'undo' || assist === 'autoplay');

/** Saves a game from the tombstone of another list that only lacked room for it. One that was finished there has a result. */
export function spare(game: SavedGame, tombstones: VersionVector, results: Results): SavedGame {
  const isAtRisk = covers(tombstones, game) && isUnfinished(game) && wasWorthMore(game);
  if (!isAtRisk || results.has(game.id)) return game;
  // An entry that the other list has never seen, and that every tab finds alike.
  return { ...game, version: [...game.version.slice(1 - MAX_ENTRIES), [idFrom(versionId(game)), 1]] };
}
