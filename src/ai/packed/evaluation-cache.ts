import { BOTTOM, hashOf, SLOT, VALUE } from './moves.js';
import type { Model } from './search.js';

const CACHE_BITS = 15;

/** Many lines of play lead to one board, and a network's weights are too large for a processor's cache. So evaluations are cached. */
export function withCache(evaluate: Model['evaluate']): Model['evaluate'] {
  const cache = new Int32Array(SLOT << CACHE_BITS);
  return (slots, at) => {
    const top = slots[at];
    const bottom = slots[at + BOTTOM];
    const entry = SLOT * hashOf(top, bottom, CACHE_BITS);
    if (cache[entry] !== top || cache[entry + BOTTOM] !== bottom) {
      cache[entry] = top;
      cache[entry + BOTTOM] = bottom;
      cache[entry + VALUE] = evaluate(slots, at);
    }
    return cache[entry + VALUE];
  };
}
