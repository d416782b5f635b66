import type { Widget } from '../controllers/widget.js';
import { perKey } from '../platform/views.js';

/** Turns this close together, as from a held key, are too quick to follow: animating them only drops frames. */
const RUSH_MS = 60;
/** Asking for a style while tiles are moving restyles them all, so a run of moves asks only once. */
const RUN_MS = 250;

/** How the latest turn is shown. `still` is for a page or a player that has turned animation off. */
export type Pace = 'animated' | 'still' | 'rushed';

export function paceOf(widget: Widget): () => Pace {
  let pace: Pace = 'still';
  let movedAt = -Infinity;
  return perKey(
    () => widget.session.turn,
    ({ trace }) => {
      const pause = performance.now() - movedAt;
      if (trace) movedAt = performance.now();
      if (pause < RUSH_MS) return (pace = 'rushed');
      if (!widget.hasUpdated || (pace === 'animated' && pause < RUN_MS)) return pace;
      return (pace =
        getComputedStyle(widget.find('.tiles')).transitionDuration === '0s' ? 'still' : 'animated');
    },
  );
}
