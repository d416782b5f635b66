import type { Widget } from '../controllers/widget.js';
import { perKey } from '../platform/views.js';

/** Turns this close together, as from a held key, are too quick to follow: animating them only drops frames. */
const RUSH_MS = 60;

/** How the latest turn is shown. `still` is for a page or a player that has turned animation off. */
export type Pace = 'animated' | 'still' | 'rushed';

export function paceOf(widget: Widget): () => Pace {
  let movedAt = -Infinity;
  return perKey(
    () => widget.session.turn,
    ({ trace }) => {
      const now = performance.now();
      const rushed = now - movedAt < RUSH_MS;
      if (trace) movedAt = now;
      if (rushed) return 'rushed';
      return widget.hasUpdated && getComputedStyle(widget.find('.tiles')).transitionDuration !== '0s'
        ? 'animated'
        : 'still';
    },
  );
}
