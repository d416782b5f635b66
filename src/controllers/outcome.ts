import type { Widget } from './widget.js';

export interface Outcome {
  slot: 'win' | 'gameover';
  heading: string;
  detail: string;
  /** What Enter does, if the page allows it. */
  action?: string;
}

/** The words for a game that is won or over, for the screen and for the live region. */
export function outcomeOf({ session, commands, text, label }: Widget): Outcome | undefined {
  const command = commands.onEnter();
  if (!command) return;
  const { match, newBest } = session.play;
  const { score, won, topTile, rules } = match;
  const over = command === 'new';
  const isWin = !over || (won && rules.afterWin === 'stop');
  const record = over && text(newBest ? 'newBest' : 'noNewBest', { score, best: session.keeper.records[0] });
  return {
    slot: isWin ? 'win' : 'gameover',
    heading: text(isWin ? 'win' : 'gameOver'),
    detail: [won && text('reached', { tile: label(topTile) }), record].filter(Boolean).join(' '),
    action: commands.offers(command) ? text(over ? 'playAgain' : 'keepPlaying') : undefined,
  };
}
