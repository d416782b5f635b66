import type { GameRules } from '../engine/types.js';
import type { ChangeReason } from './events.js';
import type { Play, Records } from './formats.js';
import { isOutdatedDaily, withNewGame, withoutImports } from './plays.js';
import { createSlot, type Shelves, type Slot, type Tenant } from './slot.js';
import type { SafeStorage } from './storage.js';

/** Which games a widget plays, and where it keeps them. */
export interface Home {
  ruleSet: GameRules;
  storageKey: string;
  storage: SafeStorage;
  /** The slots of the widget's document; none while it isn't in one. */
  shelves?: Shelves;
}

/** Keeps one widget's games and records in step with storage, other widgets and other tabs. */
export interface Keeper {
  /** The current game, then those that are kept behind it. */
  plays: Play[];
  /** There is something to write. */
  dirty: boolean;
  readonly records: Records;
  readonly failing: boolean;
  /** Switches to the game of this home, if it is another. */
  moveTo(home: Home): void;
  /** Takes a slot again, with the game that it has. */
  return(shelves: Shelves): void;
  /** Saves, and frees the slot. */
  leave(): void;
  /** Notes that the widget has changed its games. */
  update(plays?: Play[]): void;
  startGame(): void;
  /** Takes over what another tab has saved. */
  sync(): void;
  flush(): void;
  /** Changes the records, and lets `announce` speak before the widgets that share them do. */
  setRecords(records: Records, announce: () => void): void;
}

/** `onChange` hears of what the widget didn't do itself. */
export function createKeeper(now: () => number, onChange: (reason: ChangeReason) => void): Keeper {
  let played = false;
  let name = '';
  let home: Home;
  let slot: Slot;

  const tenant: Tenant = {
    recordsChanged: () => onChange('best'),
    slotFreed() {
      if (played || !slot.canMoveDown()) return;
      keeper.leave();
      open();
    },
  };

  function open(carried?: Play[]): void {
    const { ruleSet, storage, shelves } = home;
    slot = createSlot(storage, name, tenant);
    slot.claim(shelves ?? (new Map() as Shelves));
    slot.loadRecords();
    const saved = slot.loadIfChanged();
    if (!shelves) slot.release();
    const plays = saved ?? carried;
    const resumed = plays && !isOutdatedDaily(plays, ruleSet, now());
    keeper.plays = resumed ? plays : withNewGame(plays ?? [], ruleSet, now());
    keeper.dirty = played = !saved && !!carried;
    onChange(resumed ? 'load' : 'new');
  }

  function dropImports(): void {
    keeper.update(withoutImports(keeper.plays));
    if (!keeper.plays.length) keeper.startGame();
  }

  const keeper: Keeper = {
    plays: [],
    dirty: false,

    get records() {
      return slot.records();
    },

    get failing() {
      return slot.storage.failing;
    },

    moveTo(next) {
      const nextName = JSON.stringify([next.storageKey, ...(Object.values(next.ruleSet) as unknown[])]);
      const sameGames = nextName === name;
      const stays = sameGames && next.storage === home.storage;
      if (name && !stays) {
        if (!sameGames && keeper.plays[0].imported) dropImports();
        keeper.leave();
      }
      name = nextName;
      home = next;
      // Turning saving on or off is no reason to lose the game in progress.
      if (!stays) open(sameGames && played ? keeper.plays : undefined);
    },

    return: (shelves) => slot.claim(shelves),

    leave() {
      keeper.flush();
      slot.release();
    },

    update(plays = keeper.plays) {
      keeper.plays = plays;
      keeper.dirty = played = true;
    },

    startGame: () => keeper.update(withNewGame(keeper.plays, home.ruleSet, now())),

    sync() {
      // A listener may move the widget to another slot meanwhile.
      const synced = slot;
      const plays = synced.isHeld() && synced.loadIfChanged();
      const recordsChanged = synced.loadRecords();
      if (plays) keeper.plays = plays;
      if (plays || recordsChanged) onChange(plays ? 'load' : 'best');
      if (recordsChanged) synced.tellNeighbours();
    },

    flush() {
      if (!keeper.dirty || !slot.isHeld()) return;
      keeper.sync();
      // A listener may have moved the widget, which has saved it.
      if (keeper.dirty) slot.save(keeper.plays, now());
      keeper.dirty = false;
    },

    setRecords(records, announce) {
      const scored = slot;
      const changed = scored.mergeRecords(records);
      keeper.dirty ||= changed;
      announce();
      if (changed) scored.tellNeighbours();
    },
  };
  return keeper;
}
