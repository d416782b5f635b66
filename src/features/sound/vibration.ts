import type { Config } from '../../options/config.js';
import type { Store } from '../../session/store.js';

/** Pulses and the pauses between them, in milliseconds. */
const PATTERNS: Partial<Record<string, number[]>> = {
  merge: [12],
  win: [30, 60, 30, 60, 90],
  gameover: [120],
};

/** For a player who has turned it on. */
export function vibrateOnEvents(store: Store, config: () => Config): void {
  store.events.subscribe(({ type, detail }) => {
    const pattern = PATTERNS[type];
    if (pattern && config().vibration && !detail.state.autoplaying) navigator.vibrate?.(pattern);
  });
}
