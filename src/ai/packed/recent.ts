import { BOTTOM, hashOf, SLOT, VALUE } from './moves.js';
import type { Model } from './search.js';

const RECENT_BITS = 15;

/** Many lines of play lead to one board, and a network's weights are too large for a processor's cache. So boards are remembered. */
export function remembering(evaluate: Model['evaluate']): Model['evaluate'] {
  const recent = new Int32Array(SLOT << RECENT_BITS);
  return (slots, at) => {
    const top = slots[at];
    const bottom = slots[at + BOTTOM];
    const entry = SLOT * hashOf(top, bottom, RECENT_BITS);
    if (recent[entry] !== top || recent[entry + BOTTOM] !== bottom) {
      recent[entry] = top;
      recent[entry + BOTTOM] = bottom;
      recent[entry + VALUE] = evaluate(slots, at);
    }
    return recent[entry + VALUE];
  };
}
