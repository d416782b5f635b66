import type { Widget } from '../controllers/widget.js';
import { h, perKey, type View } from '../platform/views.js';
import type { Trace } from '../store/session.js';
import { fitOf } from './fit.js';
import type { Pace } from './pace.js';
import { themeOf } from './themes.js';

/** A place on the board, which slides, around the painted box of one value. */
interface TileView {
  place: HTMLElement;
  value?: number;
}

/** A move touches only the tiles that it changed, and every update ends with the tiles equal to the cells. */
export function tiles({ session, settings, options, label }: Widget, pace: () => Pace): View {
  const layer = h('div', { class: 'tiles', 'aria-hidden': 'true', translate: 'no' })();
  let views: (TileView | undefined)[] = [];
  /** The elements whose animations are running. */
  let moving: HTMLElement[] = [];
  /** Tiles that have merged into others, and are only finishing their slide. */
  const swallowed: HTMLElement[] = [];
  let shownTurn = -1;

  const clearForNewLook = perKey(
    () => JSON.stringify([session.match.rules.size, settings.get('theme'), options.get('tileLabels')]),
    () => {
      layer.replaceChildren();
      views = [];
      shownTurn = -1;
    },
  );

  function animate(element: HTMLElement, kind: string): void {
    const animated = pace() === 'animated' && shownTurn > 0;
    element.className = animated ? kind : 'still';
    if (animated) moving.push(element);
  }

  function sweep(): void {
    for (const place of swallowed.splice(0)) place.remove();
    moving = [];
  }

  function moveTo(place: HTMLElement, cell: number): HTMLElement {
    const { size } = session.match.rules;
    place.style.transform = `translate(${(cell % size) * 100}%,${Math.floor(cell / size) * 100}%)`;
    return place;
  }

  function slide(trace: Trace): void {
    const before = views;
    views = [];
    for (const [from, to, merged] of trace) {
      const view = before[from]!;
      if (from !== to) animate(moveTo(view.place, to), merged ? 'swallowed' : '');
      if (merged) swallowed.push(view.place);
      else views[to] = view;
    }
    if (!moving.length) sweep();
  }

  function paint(value: number, cell: number): void {
    if (!value) {
      views[cell]?.place.remove();
      views[cell] = undefined;
      return;
    }
    const view = (views[cell] ??= { place: moveTo(layer.appendChild(document.createElement('div')), cell) });
    if (view.value === value) return;
    const text = label(value);
    const style = `${themeOf(settings.get('theme')).tile(value)};font-size:calc(var(--_side)*${fitOf(text)})`;
    const box = h('div', { part: `tile tile-${value}`, style }, text)();
    animate(box, view.value ? 'pop' : 'appear');
    view.place.replaceChildren(box);
    view.value = value;
  }

  layer.onanimationend = sweep;

  return () => {
    const { match, turn } = session;
    clearForNewLook();
    if (turn.number !== shownTurn) {
      // Animations that ended at different times would each wake the page for several frames.
      for (const element of moving) element.className = 'still';
      sweep();
      // After several moves in one go, the last one's trace starts from a board that was never shown.
      if (turn.trace && turn.number === shownTurn + 1) slide(turn.trace);
      match.cells.forEach(paint);
      shownTurn = turn.number;
    }
    return layer;
  };
}
