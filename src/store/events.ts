import type { Direction, State, Tile } from '../engine/types.js';

/** A plain snapshot of a widget: changing it changes nothing. */
export interface ElementState extends State {
  best: number;
  bestTile: number;
  autoplaying: boolean;
}

export type MoveSource = 'keyboard' | 'pointer' | 'pad' | 'autoplay' | 'api';

/** Later releases may add more. */
export type ChangeReason = 'move' | 'new' | 'undo' | 'edit' | 'continue' | 'load' | 'best' | 'assist';

/** The `detail` of each event, in the order in which one move fires them. */
export interface EventDetails {
  move: { direction: Direction; source: MoveSource; gained: number; spawned: Tile; state: ElementState };
  merge: Tile & { state: ElementState };
  win: { state: ElementState };
  gameover: { newBest: boolean; state: ElementState };
  gamechange: { reason: ChangeReason; state: ElementState };
}

export type GameEvent = {
  [Type in keyof EventDetails]: { type: Type; detail: EventDetails[Type] };
}[keyof EventDetails];

/** Delivers events one after another, so that those which a listener causes wait for their turn. */
export interface EventQueue {
  readonly listeners: Set<(event: GameEvent) => void>;
  send(events: GameEvent[]): void;
}

export function createQueue(): EventQueue {
  const listeners: EventQueue['listeners'] = new Set();
  let pending: GameEvent[] = [];
  return {
    listeners,
    send(events) {
      if (pending.push(...events) > events.length) return;
      try {
        for (const event of pending) for (const listener of listeners) listener(event);
      } finally {
        pending = [];
      }
    },
  };
}
