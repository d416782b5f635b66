// Asks the element itself what it makes of a value, so that the builder holds no second copy of its rules.
import type { Game2048 } from '../../src/element.js';

export const newGame = (): Game2048 => document.createElement('game-2048');

/** Sets an attribute. The element tells of a bad value only in the console, so this listens there. */
export function complaintAbout(game: Element, name: string, value: string): string | undefined {
  const { warn } = console;
  let complaint: string | undefined;
  console.warn = (message: string) => (complaint = message.replace('<game-2048>: ', ''));
  try {
    game.setAttribute(name, value);
  } finally {
    console.warn = warn;
  }
  return complaint;
}
