import type { Widget } from '../controllers/widget.js';
import { h, type OptionalView, type View } from '../platform/views.js';
import type { Play } from '../store/formats.js';
import { textButton } from './buttons.js';

const START_TEXTS = { focus: 'start', page: 'startAnywhere', none: 'startSwipe' } as const;

/** The line under the board: whatever the player most needs to know. */
export function status(widget: Widget): OptionalView {
  const { options, session, text, label } = widget;
  const problem = () => widget.notice ?? (session.keeper.failing ? text('notSaved') : '');
  const badge = h('b', {}, () => text('assisted'));
  const notice = h('span', {}, problem);
  // How to start, until the board has the focus; then what to aim for.
  const start = h('span', { class: 'start' }, () => text(START_TEXTS[options.get('keys')]));
  const goal = h('span', { class: 'goal' }, () => {
    const { rules, won } = session.match;
    return won || rules.target === 'none' ? text('goalEndless') : text('goal', { tile: label(rules.target) });
  });
  // A click means the game that its button names, even if the offers have changed since.
  let offers: Play[] = [];
  const buttons: View[] = [];
  const offerButton = (_: Play, index: number) =>
    (buttons[index] ??= textButton(
      widget,
      () => text('resume', { count: offers[index].match.moves }),
      () => session.resume(offers[index]),
    ));

  const view = h('div', { class: 'status' }, () => {
    offers = session.offers;
    return [
      session.match.assisted && badge,
      ...(problem() ? [notice] : session.canMove && !offers.length ? [start, goal] : []),
      ...offers.map(offerButton),
    ];
  });
  return () => !session.replayed && view();
}
