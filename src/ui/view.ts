import { watchSwipes } from '../controllers/swipe.js';
import type { Widget } from '../controllers/widget.js';
import { SPEEDS } from '../options/settings.js';
import { h, type OptionalView, perKey } from '../platform/views.js';
import { pad, toolbar } from './buttons.js';
import { header } from './header.js';
import { paceOf } from './pace.js';
import { stage } from './stage.js';
import { status } from './status.js';
import { themeOf } from './themes.js';
// Last, because the script compresses better with its CSS apart from its code.
import { boardStyles } from './board.styles.js';
import { frameStyles } from './frame.styles.js';

/** Draws a widget into its shadow root, at each of its updates. */
export function draw(widget: Widget): void {
  const { host, root, session, settings, language } = widget;
  const states = host.attachInternals?.().states;
  const pace = paceOf(widget);
  let situation = '';
  /** Skips a view that most moves leave as it is, until something else changes. */
  const steady = (view: OptionalView) => perKey(() => situation, view);

  const game = h('div', { inert: () => !!widget.dialog }, [
    header(widget, pace),
    steady(toolbar(widget)),
    stage(widget, pace),
    steady(status(widget)),
    steady(pad(widget)),
  ]);
  const frame = h(
    'div',
    {
      class: 'frame',
      style: () =>
        `${themeOf(settings.get('theme')).frame};--_speed:${SPEEDS[settings.chosen('speed') ?? 'normal']}`,
      lang: () => language.marking()[0],
      dir: () => language.marking()[1],
    },
    [game, () => widget.dialog, h('div', { class: 'hidden live', role: 'status', 'aria-live': 'polite' })],
  );
  const view = h('div', { class: 'reset' }, [frame]);

  widget.addStyles(frameStyles + boardStyles);
  widget.addController({
    hostUpdated() {
      const { status, canUndo, assisted } = session.match;
      situation = [widget.revision, canUndo, assisted, widget.notice].join();
      // It may read a style, which is cheap only before anything is written.
      pace();
      const element = view();
      if (!widget.hasUpdated) {
        root.append(element);
        watchSwipes(widget);
      }
      try {
        for (const name of ['won', 'over']) states[status === name ? 'add' : 'delete'](name);
      } catch {
        // Browsers from before :state() play on without it.
      }
    },
  });
}
