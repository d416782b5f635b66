// What is learned about 4×4, as one download. NETWORK_SCALES in packed/network.ts says which boards each network takes.
import { weights as finish16384 } from './weights-finish-16384.js';
import { weights as finish32768 } from './weights-finish-32768.js';
import { weights as past16384 } from './weights-past-16384.js';
import { weights as wholeGame } from './weights-whole-game.js';

export const weights = [finish32768, finish16384, wholeGame, past16384].join('\n');
