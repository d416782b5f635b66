import type { Widget } from '../controllers/widget.js';
import type { MainKey } from '../i18n/messages.js';
import type { Control } from '../options/kinds.js';
import { h, perKey, type View } from '../platform/views.js';
import type { Pace } from './pace.js';

export function header({ session, options, language, text, label }: Widget, pace: () => Pace): View {
  // An element for each turn, so that its animation runs once for each.
  const gain = perKey(
    () => session.turn,
    ({ gained }) =>
      !!gained &&
      pace() === 'animated' &&
      h('div', { class: 'gain', 'aria-hidden': 'true' }, `+${language.number(gained)}`)(),
  );

  function stat(control: Control, name: MainKey, value: () => string) {
    const view = h('div', { class: 'stat' }, [
      h('div', { class: 'box', part: control }, [h('span', {}, () => `${text(name)} `), h('b', {}, value)]),
      control === 'score' && gain,
    ]);
    return () => options.get('controls').includes(control) && view();
  }

  return h('div', { class: 'header' }, [
    h('div', { class: 'title' }, [h('slot', { name: 'title' }, () => text('title'))]),
    stat('score', 'score', () => language.number(session.match.score)),
    stat('best', 'best', () => language.number(session.keeper.records[0])),
    stat('top-tile', 'topTile', () => label(session.match.topTile)),
    stat('moves', 'moves', () => language.number(session.match.moves)),
  ]);
}
