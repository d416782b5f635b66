/** Carousels, slide decks and full-page scrollers listen for any of these. */
export const GESTURE_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'mousedown',
  'touchstart',
  'touchmove',
  'touchend',
];

/** For what scrolls or is dragged inside the widget: the page hears nothing of its gestures. */
export function keepGestures(element: Element, applies: (event: Event) => boolean = () => true): void {
  for (const type of [...GESTURE_EVENTS, 'wheel']) {
    element.addEventListener(type, (event) => applies(event) && event.stopPropagation(), { passive: true });
  }
}
