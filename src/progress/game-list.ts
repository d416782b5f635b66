import { applyLimits } from './eviction.js';
import type { SavedGame, VersionVector } from './saved-game.js';
import { covers, joinVectors, mergeVersions, shareUndos, versionId, wasWorthMore } from './versions.js';
import { offerAfter } from './resume-target.js';

/** The games of one save. */
export interface GameList {
  /** The current game, then the kept ones: the latest first. */
  games: SavedGame[];
  /** The versions of games that were deleted, so that an older version doesn't bring one back. */
  tombstones: VersionVector;
}

const MAX_TOMBSTONES = 200;

const byTime = (a: SavedGame, b: SavedGame): number =>
  b.touchedAt - a.touchedAt || (versionId(a) < versionId(b) ? -1 : 1);

const latestOf = (tombstones: VersionVector): VersionVector =>
  joinVectors(tombstones)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(-MAX_TOMBSTONES);

/** Puts a list in order and within its limits. */
function tidy({ games, tombstones }: GameList, onEvict?: (games: SavedGame[]) => void): GameList {
  if (!games.length) return { games, tombstones: latestOf(tombstones) };
  const [current, ...displaced] = [...games].sort(byTime);
  const { kept, evicted } = applyLimits([current, ...displaced.filter((game) => !covers(tombstones, game))]);
  onEvict?.(evicted);
  const deleted = displaced
    .filter((game) => !kept.includes(game) && (!evicted.includes(game) || wasWorthMore(game)))
    .flatMap(({ version }) => version);
  return { games: [current, ...kept], tombstones: latestOf([...tombstones, ...deleted]) };
}

function withVersion(games: SavedGame[], version: SavedGame): SavedGame[] {
  const unrelated: SavedGame[] = [];
  for (const game of games) {
    shareUndos(game, version);
    const merged = mergeVersions(game, version);
    if (merged) version = merged;
    else unrelated.push(game);
  }
  return [...unrelated, version];
}

export const mergeGameLists = (a: GameList, b: GameList, onEvict?: (games: SavedGame[]) => void): GameList =>
  tidy(
    { games: b.games.reduce(withVersion, a.games), tombstones: [...a.tombstones, ...b.tombstones] },
    onEvict,
  );

/** A time after that of every game in the list, whatever the clock says. */
export const timeAfter = ({ games }: GameList, now = 0): number =>
  Math.max(now, (games[0]?.touchedAt ?? 0) + 1);

/** Makes a game, new or kept, the current one. Whatever it displaces is kept. */
export function withCurrent(list: GameList, game: SavedGame, now?: number): GameList {
  const current = { ...game, touchedAt: timeAfter(list, now), offer: offerAfter(list.games, game) };
  return tidy({
    games: [current, ...list.games.filter((other) => other !== game)],
    tombstones: list.tombstones,
  });
}

/** Makes the current game of `front` the one that a merge with `back` leaves on the board, with that of `back` next. */
export function bringToFront(front: GameList, back: GameList): void {
  const [game] = front.games;
  const [displaced] = back.games;
  if (!game || !displaced || mergeVersions(displaced, game)) return;
  displaced.touchedAt = Math.max(displaced.touchedAt, game.touchedAt);
  game.touchedAt = timeAfter(back);
  game.offer = offerAfter(back.games, game) ?? game.offer;
}
