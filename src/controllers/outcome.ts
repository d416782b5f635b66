import type { Texts } from '../i18n/texts.js';
import type { Config } from '../options/config.js';
import type { Snapshot } from '../store/snapshot.js';

export interface Outcome {
  slot: 'win' | 'gameover';
  heading: string;
  detail: string;
  /** What Enter and the main button do, if the page allows it. */
  action?: { command: 'new' | 'continue'; label: string };
}

/** The words for a game that is won or over, for the screen and for the live region. */
export function outcomeOf(game: Snapshot, { controls }: Config, texts: Texts): Outcome | undefined {
  const { status, won, topTile, score, best, newBest, rules } = game;
  if (game.replaying || status === 'playing') return;
  const reached = won ? [texts.get('reached', { tile: texts.tile(topTile) })] : [];
  if (status === 'won') {
    const action = { command: 'continue', label: texts.get('keepPlaying') } as const;
    return { slot: 'win', heading: texts.get('win'), detail: reached.join(' '), action };
  }
  const endedByWin = won && rules.afterWin === 'stop';
  return {
    slot: endedByWin ? 'win' : 'gameover',
    heading: texts.get(endedByWin ? 'win' : 'gameOver'),
    detail: [...reached, texts.get(newBest ? 'newBest' : 'noNewBest', { score, best })].join(' '),
    action: controls.includes('new') ? { command: 'new', label: texts.get('playAgain') } : undefined,
  };
}
