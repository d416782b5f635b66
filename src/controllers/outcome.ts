import type { Texts } from '../i18n/texts.js';
import type { Config } from '../options/config.js';
import type { Snapshot } from '../store/snapshot.js';

export interface Heading {
  text: string;
  /** Where the page may put its own. None for a game that was taken over: there may be a prize in it. */
  slot?: 'win' | 'gameover';
}

export interface Outcome {
  /** Two where one move has both won and ended the game. */
  headings: Heading[];
  detail: string;
  /** What Enter and the main button do, if the page allows it. */
  action?: { command: 'new' | 'continue'; label: string };
  /** What else there is to do next. */
  extras: 'share'[];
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
  const isTakenOver = game.assists.includes('takeover');
  const win: Heading = { text: texts.get('win'), slot: isTakenOver ? undefined : 'win' };
  const over: Heading = { text: texts.get('gameOver'), slot: isTakenOver ? undefined : 'gameover' };
  const reached = texts.get('reached', { tile: texts.tile(topTile) });

  if (status === 'won') {
    return {
      headings: [win],
      detail: reached,
      action: { command: 'continue', label: texts.get('keepPlaying') },
      extras: [],
    };
  }
  const endedByWin = won && rules.afterWin === 'stop';
  const otherEnding = game.hasJustWon ? [win, over] : [over];
  return {
    headings: endedByWin ? [win] : otherEnding,
    detail: `${reached} ${texts.get(VERDICTS[verdict], { score, best })}`,
    action: controls.includes('new') ? { command: 'new', label: texts.get('playAgain') } : undefined,
    extras: controls.includes('share') ? ['share'] : [],
  };
}
