import { type Host, listenWhileConnected } from '../platform/host.js';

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

/** Unlike a finger's, a mouse's events go to whatever is under it, so these may belong to a drag of the page's. */
const mayBePassingBy = ({ type, pointerType }: PointerEvent): boolean =>
  pointerType === 'mouse' && type !== 'pointerdown';

/** For what scrolls or is dragged inside the widget: no gesture of the page's begins there. */
export function keepGestures(element: Element, applies: (event: Event) => boolean = () => true): void {
  const keep = (event: Event) => {
    if (applies(event) && !mayBePassingBy(event as PointerEvent)) event.stopPropagation();
  };
  for (const type of [...GESTURE_EVENTS, 'wheel']) element.addEventListener(type, keep, { passive: true });
}

/**
 * Keeps the page from taking a press that is meant for the game. A page's scripts spare buttons and fields,
 * but take ours for the tag itself, since they are in a shadow root.
 */
export function keepPresses(host: Host): void {
  const root = host.renderRoot as HTMLElement;
  // What the page has put into a slot passes through the root too.
  const isOwn = (target: Element) => root.contains(target);
  keepGestures(
    root,
    ({ type, target }) =>
      type !== 'wheel' && isOwn(target as Element) && !!(target as Element).closest('button'),
  );
  listenWhileConnected(host, {
    // A link or a draggable element around the tag starts its drag whether or not it heard the press.
    dragstart(event) {
      if (root.querySelector(':is(button,input,.playing,.swipes,.dialog):active')) event.preventDefault();
    },
    click(event) {
      const path = event.composedPath() as Element[];
      if (!path.includes(host)) return;
      // FastClick cancels a click whose touch it didn't hear, unless that has this mark.
      Object.assign(event, { forwardedTouchEvent: true });
      // A link or a label around the tag must not act. Our switches and file field need their default action.
      if (host.closest('a,label') && isOwn(path[0]) && !path[0].closest('.switch,[type=file]'))
        event.preventDefault();
    },
  });
}
