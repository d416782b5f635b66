import type { Command } from '../controllers/commands.js';
import type { Widget } from '../controllers/widget.js';
import { DIRECTIONS } from '../engine/board.js';
import { type Attributes, type Content, h, type OptionalView, type View } from '../platform/views.js';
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
const button = (widget: Widget, action: () => void, attributes: Attributes, content: Content): View =>
  h(
    'button',
    {
      type: 'button',
      part: 'button',
      ...attributes,
      onclick(event) {
        if (event.detail) widget.focusBoard();
        action();
      },
    },
    content,
  );

/** For a button that goes away once it is pressed, and so must pass on the focus even after a key. */
export const textButton = (widget: Widget, text: () => string, action: () => void, kind?: string): View =>
  button(
    widget,
    () => {
      widget.focusBoard();
      action();
    },
    { class: kind },
    text,
  );

export function toolbar(widget: Widget): OptionalView {
  const { commands, session, text } = widget;
  const buttons = TOOLS.map((command) => {
    const isNew = command === 'new';
    const isSwitch = command === 'autoplay';
    const name = () => text(isNew ? 'newGame' : command);
    const view = button(
      widget,
      () => commands.run(command),
      {
        part: `button ${command}-button`,
        class: isNew && 'primary',
        title: name,
        'aria-label': name,
        'aria-pressed': () => isSwitch && `${session.autoplaying}`,
        'aria-disabled': () => !commands.applies(command),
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
    button(
      widget,
      () => commands.move(index, 'pad'),
      {
        part: `button ${direction}-button`,
        style: `grid-area:${PAD_PLACES[index]}`,
        'aria-label': () => text(direction),
      },
      [icon(() => ICONS.arrow, `rotate:${index * 90}deg`)],
    ),
  );
  const view = h('div', { class: 'pad' }, buttons);
  return () => options.get('controls').includes('pad') && view();
}
