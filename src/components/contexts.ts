// What comes down from the element to its components. The keys are shared symbols, so that they also
// meet when the components were registered by another copy of this library.
import { createContext } from '@lit/context';
import type { Texts } from '../i18n/texts.js';
import type { Config } from '../options/config.js';
import type { Snapshot } from '../store/snapshot.js';
import type { Pace } from './pace.js';

export interface GameView extends Snapshot {
  pace: Pace;
  isFullscreen: boolean;
}

export const gameContext = createContext<GameView>(Symbol.for('game-2048 game'));
export const configContext = createContext<Config>(Symbol.for('game-2048 config'));
export const textsContext = createContext<Texts>(Symbol.for('game-2048 texts'));
