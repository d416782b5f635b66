import type { Widget } from '../controllers/widget.js';
import { h, perKey, times, type View } from '../platform/views.js';
import type { Pace } from './pace.js';

/** Rewriting a larger table at every move of a held key would drop frames. */
const LARGEST_LIVE_SIZE = 8;

/**
 * The board for screen readers, outside the play surface, where their table commands work.
 * It states its roles, which browsers drop from a table that has no headers or is laid out as blocks.
 */
export function table(widget: Widget, pace: () => Pace): View {
  const { session, text, label } = widget;
  const size = () => session.match.rules.size;
  const cell = (index: number) => h('td', { role: 'cell' }, () => label(session.match.cells[index]));
  const live = h(
    'table',
    { role: 'table', 'aria-label': () => text('board'), dir: 'ltr' },
    perKey(size, (side) =>
      times(side, (row) =>
        h(
          'tr',
          { role: 'row' },
          times(side, (column) => cell(row * side + column)),
        ),
      ),
    ),
  );
  // Announcing the last move is a revision, so this catches up just as the player hears of it.
  const waiting = perKey(() => widget.revision, live);
  return () => (pace() === 'rushed' && size() > LARGEST_LIVE_SIZE ? waiting() : live());
}
