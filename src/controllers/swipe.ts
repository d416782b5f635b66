import type { Widget } from './widget.js';

/** A shorter way, in pixels, is a tap. */
const SWIPE_DISTANCE = 16;

/** Carousels and slide decks listen for any of these. */
const GESTURE_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'mousedown',
  'touchstart',
  'touchmove',
  'touchend',
];

/** Turns swipes and mouse drags on the board into moves, and taps into a choice of cell. */
export function watchSwipes(widget: Widget): void {
  const board = widget.find('.board');
  let start: PointerEvent | undefined;

  function finish({ clientX, clientY }: PointerEvent, from: PointerEvent): void {
    const across = clientX - from.clientX;
    const down = clientY - from.clientY;
    if (Math.hypot(across, down) >= SWIPE_DISTANCE) {
      const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0;
      widget.commands.move(direction, 'pointer');
    } else if (widget.commands.offers('edit')) {
      widget.extras.openPanel('edit', from);
    }
  }

  function handle(event: PointerEvent): void {
    const { type } = event;
    if (type === 'pointerdown') {
      // A second finger makes it a pinch.
      start = (event.isPrimary || !start) && !event.button ? event : undefined;
      widget.focusBoard();
      if (start && event.isTrusted) board.setPointerCapture(event.pointerId);
    }
    if (widget.session.canMove && (start || type.startsWith('touch'))) event.stopPropagation();
    if (type === 'pointerup' && start && event.pointerId === start.pointerId) finish(event, start);
    if (type === 'pointerup' || type === 'pointercancel') start = undefined;
  }

  for (const type of GESTURE_EVENTS) board.addEventListener(type, handle as EventListener, { passive: true });
}
