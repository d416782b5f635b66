import { type Outcome, outcomeOf } from '../controllers/outcome.js';
import type { Widget } from '../controllers/widget.js';
import { h, type OptionalView, perKey, times, type View } from '../platform/views.js';
import { textButton } from './buttons.js';
import type { Pace } from './pace.js';
import { table } from './table.js';
import { tiles } from './tiles.js';

/** The message of a game that is won or over. A panel at the board needs it out of the way. */
function message(widget: Widget): OptionalView {
  const { commands } = widget;
  let outcome: Outcome | undefined;
  const button = textButton(
    widget,
    () => outcome!.action!,
    () => commands.run(commands.onEnter() ?? 'read'),
    'primary',
  );
  const view = h('div', { class: 'over-board overlay' }, [
    h('div', { part: 'message' }, [
      h('slot', { name: () => outcome!.slot }, [h('b', {}, () => `${outcome!.heading} `)]),
      h('p', {}, () => outcome!.detail),
      () => !!outcome!.action && button(),
    ]),
  ]);
  return () => !widget.dock && (outcome = outcomeOf(widget)) && view();
}

/** The board, with all that lies over it and under it. */
export function stage(widget: Widget, pace: () => Pace): View {
  const { session, options, text } = widget;
  const size = () => session.match.rules.size;

  const cell = () => h('div', { part: 'cell' });
  const cells = perKey(size, (side) => h('div', { class: 'cells' }, times(side * side, cell))());

  const board = h(
    'div',
    {
      class: () => (session.canMove ? 'board playing' : 'board'),
      part: 'board',
      role: 'application',
      tabindex: '0',
      'aria-label': () => text('board'),
      'aria-describedby': 'instructions',
    },
    [cells, tiles(widget, pace)],
  );

  return h('div', { class: 'stage', style: () => `--_size:${size()}` }, [
    board,
    h('p', { id: 'instructions', hidden: true }, () =>
      text(options.get('keys') === 'none' ? 'startSwipe' : 'instructions'),
    ),
    message(widget),
    () => widget.dock,
    h('div', { class: 'hidden' }, [table(widget, pace)]),
  ]);
}
