// Which games are deleted when there are too many.
import { latestAttempt, latestFinishedAttempt } from './attempts.js';
import { isOwn, isUntried, ownGameBehind } from './ownership.js';
import { isUnfinished, type SavedGame } from './saved-game.js';

/** In each save. The two kinds have room of their own, so that no copy ever pushes out a game of the player's. */
const MAX_OWN_GAMES = 10;
const MAX_COPIES = 5;

const MAX_SAVES = 50;
/** In characters, keys included. Browsers give an origin about five million. */
export const ROOM_FOR_SAVES = 1_000_000;

export const isWorthKeeping = (game: SavedGame): boolean => isUnfinished(game) && !isUntried(game);

/** Decides which of the games behind the one on the board are kept. `games` has the latest first, and so have the answers. */
export function applyLimits(games: SavedGame[]): { kept: SavedGame[]; evicted: SavedGame[] } {
  const needed = [ownGameBehind(games), latestAttempt(games), latestFinishedAttempt(games)];
  const candidates = games.filter(
    (game, index) => index === 0 || needed.includes(game) || isWorthKeeping(game),
  );
  // The player's latest game and the one that it displaced take no room, even while a copy is on the board.
  const latestOwn = candidates.filter(isOwn).slice(0, 2);
  const rivals = candidates.slice(1).filter((game) => !latestOwn.includes(game) && isUnfinished(game));

  const copies = rivals.filter((game) => !isOwn(game));
  const isSafe = (game: SavedGame) => game === copies[0] || needed.includes(game);

  function surplus(ofOneKind: SavedGame[], room: number): SavedGame[] {
    const byClaim = (a: SavedGame, b: SavedGame) =>
      Number(isSafe(b)) - Number(isSafe(a)) || b.model.moves - a.model.moves;
    return [...ofOneKind].sort(byClaim).slice(room);
  }

  const evicted = [...surplus(rivals.filter(isOwn), MAX_OWN_GAMES), ...surplus(copies, MAX_COPIES)];
  return { kept: candidates.slice(1).filter((game) => !evicted.includes(game)), evicted };
}

/** The games of one rule set, as they lie in storage. */
export interface StoredGames {
  games: SavedGame[];
  length: number;
  isDaily: boolean;
  /** It is on screen. */
  isInUse: boolean;
}

export const savesFit = (saves: { length: number }[]): boolean =>
  saves.length <= MAX_SAVES && saves.reduce((sum, { length }) => sum + length, 0) <= ROOM_FOR_SAVES;

const dailyDateIn = ({ games, isDaily }: StoredGames): string =>
  (isDaily && latestAttempt(games)?.model.rules.seed) || '';

/** What speaks for a save, the weightiest reason first. */
function claimsOf(save: StoredGames, latestDate: string): { isPlayers: boolean; reasons: number[] } {
  const { games } = save;
  const unfinished = games.filter(isUnfinished);
  const played = unfinished.filter((game) => game.played);
  const own = unfinished.filter(isOwn);
  const isLatestDaily = !!latestDate && dailyDateIn(save) === latestDate;
  // A save that was only ever finished has nothing left to resume; one that was never begun counts as unplayed.
  const isFinished = !unfinished.length && games[0]?.model.status === 'over';
  const best = [own, played, unfinished].find(({ length }) => length) ?? [];
  const reasons = [isLatestDaily, own.length > 0, !isFinished, played.length > 0].map(Number);
  return {
    isPlayers: isLatestDaily || own.length > 0,
    reasons: [...reasons, Math.max(0, ...best.map(({ model }) => model.moves)), games[0]?.touchedAt ?? 0],
  };
}

/** The whole saves that must go for the rest to fit. */
export function savesToEvict<Save extends StoredGames>(saves: Save[]): Save[] {
  const latestDate = saves.map(dailyDateIn).sort().at(-1)!;
  const staying = new Set(
    saves.map((save) => ({ save, length: save.length, ...claimsOf(save, latestDate) })),
  );
  const weakestFirst = [...staying].sort(
    (a, b) => a.reasons.map((reason, index) => reason - b.reasons[index]).find(Boolean) ?? 0,
  );
  const evicted: Save[] = [];
  for (const claim of weakestFirst.filter(({ save }) => !save.isInUse)) {
    // A save with a game of the player's makes room only for others like it.
    if (savesFit([...staying].filter((rival) => rival.isPlayers || !claim.isPlayers))) break;
    staying.delete(claim);
    evicted.push(claim.save);
  }
  return evicted;
}
