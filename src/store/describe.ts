// Turns the store's insides into the values that it hands out.
import type { Direction } from '../engine/types.js';
import { isAssisted } from '../progress/ownership.js';
import type { SavedGame } from '../progress/saved-game.js';
import { verdictOn } from '../progress/scoring.js';
import { versionOf } from '../progress/versions.js';
import type { ElementState } from './events.js';
import type { GameLibrary } from './game-library.js';
import type { CopyName, FinishedGame, KeptGame, Replay, Snapshot, Turn } from './snapshot.js';

/** What a widget knows beside its progress, and forgets when the page is left. */
export interface Scene {
  turn: Turn;
  autoplaying: boolean;
  replay?: Replay;
  hint?: Direction;
  /** The last finished game that has left the board. */
  finished?: SavedGame;
}

function copyNameOf({ imported, retried, model }: SavedGame): CopyName | undefined {
  if (retried) return 'retried';
  if (imported) return model.assists.includes('takeover') ? 'takenOver' : 'imported';
}

export function stateOf(library: GameLibrary, { replay, autoplaying }: Scene): ElementState {
  const { current, records, setup } = library;
  const origin = current.imported ? 'import' : 'own';
  const state: Omit<ElementState, 'puzzle'> = {
    ...(replay?.shown ?? current.model).state,
    best: records.score,
    bestTile: records.tile,
    autoplaying,
    origin: replay ? 'replay' : origin,
    canUndo: !replay && current.model.canUndo,
  };
  return { ...state, puzzle: setup.puzzle?.stateOf(state) ?? null };
}

export function snapshotOf(library: GameLibrary, scene: Scene): Snapshot {
  const { current } = library;
  const { turn, replay, hint } = scene;
  const state = stateOf(library, scene);
  const { maxMoves } = state.rules;
  const msToNext = !replay && state.status === 'over' ? library.msToNextDate : undefined;
  const date = replay ? undefined : library.dailyDateOf(current);
  return {
    ...state,
    variant: (replay?.shown ?? current.model).variant,
    turn,
    canMove: !replay && state.status === 'playing',
    canEdit: !replay && !current.model.ended,
    hasJustWon: (replay?.shown ?? current.model).hasJustWon,
    assisted: replay ? replay.shown.assisted : isAssisted(current),
    copy: replay ? undefined : copyNameOf(current),
    replaying: !!replay,
    verdict: verdictOn(current, library.records),
    hint,
    wayBack: library.wayBack,
    otherDate: date && date !== library.today ? date : undefined,
    movesLeft: maxMoves === 'none' ? null : maxMoves - state.moves,
    daily: msToNext === undefined ? undefined : { streak: library.stats.streak, msToNext },
    saveFailing: library.saveFailing,
  };
}

export const finishedGameOf = ({ finished }: Scene): FinishedGame | undefined =>
  finished && { model: finished.model, assisted: isAssisted(finished), copy: copyNameOf(finished) };

export const keptGamesOf = (library: GameLibrary): KeptGame[] =>
  library.resumable.map((game) => {
    const { id, model } = game;
    const { board, rules, score, moves } = model.state;
    const date = library.dailyDateOf(game);
    return {
      id,
      version: versionOf(game),
      board,
      rules,
      score,
      moves,
      date,
      copy: copyNameOf(game),
      assisted: model.assisted,
    };
  });
