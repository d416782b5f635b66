import type { Command } from '../controllers/commands.js';
import type { Widget } from '../controllers/widget.js';
import { DIRECTIONS } from '../engine/board.js';
import { h, type OptionalView, type View } from '../platform/views.js';
import { icon, ICONS } from './icons.js';

const TOOLS = [
  'new',
  'undo',
  'hint',
  'autoplay',
  'edit',
  'share',
  'settings',
  'help',
] as const satisfies Command[];

/** Row and column, laid out like the arrow keys. */
const PAD_PLACES = ['1/2', '2/3', '2/2', '2/1'];

/** Safari gives a clicked button no focus, so a click hands it to the board: the arrows play on everywhere. */
const onPress = (widget: Widget, action: () => void) => (event: MouseEvent) => {
  if (event.detail) widget.focusBoard();
  action();
};

/** For a button that goes away once it is pressed, and so must pass on the focus. */
export const textButton = (widget: Widget, text: () => string, action: () => void, kind?: string): View =>
  h(
    'button',
    {
      type: 'button',
      part: 'button',
      class: kind,
      onclick() {
        widget.focusBoard();
        action();
      },
    },
    text,
  );

export function toolbar(widget: Widget): OptionalView {
  const { commands, session, text } = widget;
  const buttons = TOOLS.map((command) => {
    const isNew = command === 'new';
    const isSwitch = command === 'autoplay';
    const name = () => text(isNew ? 'newGame' : command);
    const view = h(
      'button',
      {
        type: 'button',
        part: `button ${command}-button`,
        class: isNew && 'primary',
        title: name,
        'aria-label': name,
        'aria-pressed': () => isSwitch && `${session.autoplaying}`,
        'aria-disabled': () => !commands.applies(command),
        onclick: onPress(widget, () => commands.run(command)),
      },
      [icon(() => ICONS[isSwitch && session.autoplaying ? 'pause' : command]), isNew && h('span', {}, name)],
    );
    return () => commands.offers(command) && view();
  });
  const view = h('div', { class: 'toolbar' }, buttons);
  return () => TOOLS.some(commands.offers) && view();
}

export function pad(widget: Widget): OptionalView {
  const { commands, options, text } = widget;
  const buttons = DIRECTIONS.map((direction, index) =>
    h(
      'button',
      {
        type: 'button',
        part: `button ${direction}-button`,
        style: `grid-area:${PAD_PLACES[index]}`,
        'aria-label': () => text(direction),
        onclick: onPress(widget, () => commands.move(index, 'pad')),
      },
      [icon(() => ICONS[direction])],
    ),
  );
  const view = h('div', { class: 'pad' }, buttons);
  return () => options.get('controls').includes('pad') && view();
}
