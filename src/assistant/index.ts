// The part that holds the AI, its hints and autoplay.
import type { Widget } from '../controllers/widget.js';
import type { Direction } from '../engine/types.js';
import type { Turn } from '../store/session.js';
import { Advisor } from './advisor.js';
import { Autoplay } from './autoplay.js';
import { HintMark } from './hint-mark.js';

export { serve } from './thinker.js';

const HINT_BUDGET_MS = 40;

/** Gives a hint for `turn`, unless the board has changed since. */
type Hinter = (turn: Turn) => Promise<Direction | null>;

export function attach(widget: Widget, loadPart: (name: 'weights') => Promise<{ weights: string }>): Hinter {
  const { host, session, announcer, text } = widget;
  const advisor = new Advisor(() => loadPart('weights'));
  const mark = new HintMark(widget);

  async function think(turn: Turn, budgetMs: number, atLength?: boolean): Promise<Direction | null> {
    if (turn !== widget.settle().turn) return null;
    const direction = await advisor.bestMove(session.match.state, budgetMs, atLength);
    if (!host.isConnected) advisor.stop();
    widget.settle().keeper.sync();
    return turn === session.turn ? direction : null;
  }

  widget.addController(mark);
  widget.addController({ hostDisconnected: () => advisor.stop() });
  widget.addController(new Autoplay(widget, (budgetMs) => think(session.turn, budgetMs, true)));
  widget.requestUpdate();

  return async (turn) => {
    const direction = await think(turn, HINT_BUDGET_MS);
    if (direction) {
      mark.show(direction);
      announcer.say(() => text('hinted', { direction: text(direction) }));
      session.noteHint();
    }
    return direction;
  };
}
