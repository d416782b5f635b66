import type { Texts } from '../i18n/texts.js';
import type { Config } from '../options/config.js';
import type { Snapshot } from '../store/snapshot.js';

export interface Outcome {
  /** None for a game that was taken over: a page may have put a prize there. */
  slot?: 'win' | 'gameover';
  heading: string;
  detail: string;
  /** What Enter and the main button do, if the page allows it. */
  action?: { command: 'new' | 'continue'; label: string };
}

const VERDICTS = {
  set: 'newBest',
  lower: 'noNewBest',
  imported: 'noRecordImported',
  assisted: 'noRecordAssisted',
  undone: 'noRecordUndone',
  cleared: 'noRecordCleared',
} as const;

/** The words for a game that is won or over, for the screen and for the live region. */
export function outcomeOf(game: Snapshot, { controls }: Config, texts: Texts): Outcome | undefined {
  const { status, won, topTile, score, best, verdict, rules } = game;
  if (game.replaying || status === 'playing') return;
  const reached = won ? [texts.get('reached', { tile: texts.tile(topTile) })] : [];
  const slot = (name: Outcome['slot']) => (game.assists.includes('takeover') ? undefined : name);
  if (status === 'won') {
    const action = { command: 'continue', label: texts.get('keepPlaying') } as const;
    return { slot: slot('win'), heading: texts.get('win'), detail: reached.join(' '), action };
  }
  const endedByWin = won && rules.afterWin === 'stop';
  return {
    slot: slot(endedByWin ? 'win' : 'gameover'),
    heading: texts.get(endedByWin ? 'win' : 'gameOver'),
    detail: [...reached, texts.get(VERDICTS[verdict], { score, best })].join(' '),
    action: controls.includes('new') ? { command: 'new', label: texts.get('playAgain') } : undefined,
  };
}
