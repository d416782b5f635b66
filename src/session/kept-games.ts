// What Statistics shows of a session's other games. It loads with the panels.
import type { Board, GameRules } from '../engine/types.js';
import { isUnfinished, type SavedGame } from '../progress/saved-game.js';
import type { FinishedGame } from '../progress/finished-games.js';
import { versionId } from '../progress/versions.js';
import type { Session } from './session.js';
import { type CopyName, copyNameOf } from './snapshot.js';

/** An unfinished game that the player may go back to. */
export interface KeptGame {
  id: string;
  /** Tells apart two versions of one game that went different ways. */
  version: string;
  board: Board;
  rules: GameRules;
  score: number;
  moves: number;
  /** Of a daily game. */
  date?: string;
  copy?: CopyName;
  assisted: boolean;
}

const resumable = ({ allowedGames }: Session): SavedGame[] => allowedGames.slice(1).filter(isUnfinished);

/** The latest first. */
export const keptGamesOf = (session: Session): KeptGame[] =>
  resumable(session).map((game) => ({
    ...game.model.state,
    id: game.id,
    version: versionId(game),
    date: session.mode.dateOf?.(game),
    copy: copyNameOf(game),
    assisted: game.model.assisted,
  }));

/** Goes on with a kept game, in whatever version is kept by now. */
export function resume(session: Session, { id, version }: KeptGame): void {
  session.choose('load', () => {
    if (versionId(session.current) === version) return;
    const games = resumable(session);
    return games.find((game) => versionId(game) === version) ?? games.find((game) => game.id === id);
  });
}

/** The latest first. One whose ending was undone is not finished for now. */
export function finishedGamesOf({ progress, allowedGames }: Session): FinishedGame[] {
  const isUndone = ({ id, endedAt }: FinishedGame) =>
    allowedGames.some((game) => game.id === id && isUnfinished(game) && game.touchedAt > endedAt);
  return progress.finished.filter((game) => !isUndone(game));
}
