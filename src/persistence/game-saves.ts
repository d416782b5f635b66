import type { GameRules } from '../engine/types.js';
import { type Records, ruleSetName, type SavedGame } from './formats.js';
import { isOutdatedDaily, withNewGame, withoutImports } from './game-list.js';
import { createSlot, type SlotGroups, type SaveSlot, type SlotHolder } from './slot.js';
import type { SafeStorage } from './storage.js';

/** Which games a widget plays, and where it keeps them. */
export interface SavePlace {
  ruleSet: GameRules;
  storageKey: string;
  storage: SafeStorage;
  /** The slots of the widget's document; none while it isn't in one. */
  groups?: SlotGroups;
}

/** Keeps one widget's games and records in step with storage, other widgets and other tabs. */
export interface GameSaves {
  /** The current game, then those that are kept behind it. */
  games: SavedGame[];
  /** There is something to write. */
  dirty: boolean;
  readonly records: Records;
  readonly failing: boolean;
  /** Switches to the game of this place, if it is another. */
  moveTo(place: SavePlace): void;
  /** Takes a slot again, with the game that it has. */
  reclaim(groups: SlotGroups): void;
  /** Saves, and frees the slot. */
  leave(): void;
  /** Notes that the widget has changed its games. */
  update(games?: SavedGame[]): void;
  startGame(): void;
  /** Takes over what another tab has saved. */
  sync(): void;
  flush(): void;
  /** Changes the records, and lets `announce` speak before the widgets that share them do. */
  setRecords(records: Records, announce: () => void): void;
}

/** `onChange` hears of what the widget didn't do itself. */
export function createGameSaves(
  now: () => number,
  onChange: (reason: 'new' | 'load' | 'best') => void,
): GameSaves {
  let played = false;
  let name = '';
  let place: SavePlace;
  let slot: SaveSlot;

  const holder: SlotHolder = {
    recordsChanged: () => onChange('best'),
    slotFreed() {
      if (played || !slot.canMoveDown()) return;
      saves.leave();
      open();
    },
  };

  function open(carried?: SavedGame[]): void {
    const { ruleSet, storage, groups } = place;
    slot = createSlot(storage, name, holder);
    slot.claim(groups ?? (new Map() as SlotGroups));
    slot.loadRecords();
    const saved = slot.loadIfChanged();
    if (!groups) slot.release();
    const games = saved ?? carried;
    const resumed = games && !isOutdatedDaily(games, ruleSet, now());
    saves.games = resumed ? games : withNewGame(games ?? [], ruleSet, now());
    saves.dirty = played = !saved && !!carried;
    onChange(resumed ? 'load' : 'new');
  }

  function dropImports(): void {
    saves.update(withoutImports(saves.games));
    if (!saves.games.length) saves.startGame();
  }

  const saves: GameSaves = {
    games: [],
    dirty: false,

    get records() {
      return slot.records();
    },

    get failing() {
      return slot.storage.failing;
    },

    moveTo(next) {
      const nextName = ruleSetName(next.storageKey, next.ruleSet);
      const sameGames = nextName === name;
      const stays = sameGames && next.storage === place.storage;
      if (name && !stays) {
        if (!sameGames && saves.games[0].imported) dropImports();
        saves.leave();
      }
      name = nextName;
      place = next;
      // Turning saving on or off is no reason to lose the game in progress.
      if (!stays) open(sameGames && played ? saves.games : undefined);
    },

    reclaim: (groups) => slot.claim(groups),

    leave() {
      saves.flush();
      slot.release();
    },

    update(games = saves.games) {
      saves.games = games;
      saves.dirty = played = true;
    },

    startGame: () => saves.update(withNewGame(saves.games, place.ruleSet, now())),

    sync() {
      // A listener may move the widget to another slot meanwhile.
      const synced = slot;
      const games = synced.isHeld() && synced.loadIfChanged();
      const recordsChanged = synced.loadRecords();
      if (games) saves.games = games;
      if (games || recordsChanged) onChange(games ? 'load' : 'best');
      if (recordsChanged) synced.tellNeighbours();
    },

    flush() {
      if (!saves.dirty || !slot.isHeld()) return;
      saves.sync();
      // A listener may have moved the widget, which has saved it.
      if (saves.dirty) slot.save(saves.games, now());
      saves.dirty = false;
    },

    setRecords(records, announce) {
      const scored = slot;
      const changed = scored.mergeRecords(records);
      saves.dirty ||= changed;
      announce();
      if (changed) scored.tellNeighbours();
    },
  };
  return saves;
}
