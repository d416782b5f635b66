import type { Host } from '../platform/host.js';

const DOUBLE_PRESS_MS = 500;
/** How far apart, in pixels, the two halves of a double tap may land. */
const SAME_SPOT = 24;
const CONTROLS = 'button,a,input,select,label,.menu-layer';

interface Tap {
  event: MouseEvent;
  /** Where each control that could be pressed was, as the tap began. */
  boxes: Map<Element, DOMRect>;
}

const isSoonAfter = (later: Event, earlier: Event): boolean =>
  later.timeStamp - earlier.timeStamp < DOUBLE_PRESS_MS;

const covers = (box: DOMRect | undefined, { x, y }: MouseEvent): boolean =>
  !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Keeps the second half of a double tap, or of a double Enter, from a control that the first half brought up. */
export class DoublePressGuard {
  readonly #host: Host;
  #tap?: Tap;
  #tapBefore?: Tap;
  #key?: { event: KeyboardEvent; target: Element };

  constructor(host: Host) {
    this.#host = host;
    const root = host.renderRoot as HTMLElement;
    root.addEventListener('pointerdown', (event) => this.#noteTap(event), true);
    root.addEventListener('mousedown', (event) => this.#checkTap(event), true);
    root.addEventListener('click', (event) => this.#checkTap(event), true);
    root.addEventListener('keydown', (event) => this.#checkKey(event), true);
  }

  #noteTap(event: MouseEvent): void {
    // What lies under a dialog or the menu is new to the player once that has gone.
    const cover = (event.target as Element).closest('.dialog,.menu-layer');
    const controls = (cover ? [cover] : [this.#host.renderRoot, this.#host]).flatMap((scope) => [
      ...scope.querySelectorAll(CONTROLS),
    ]);
    if (cover) controls.push(cover);
    this.#key = undefined;
    this.#tapBefore = this.#tap;
    this.#tap = {
      event,
      boxes: new Map(controls.map((control) => [control, control.getBoundingClientRect()])),
    };
  }

  #checkTap(event: MouseEvent): void {
    const before = this.#tapBefore;
    const control = (event.target as Element).closest(CONTROLS);
    // A click that comes from a key or a script has no count.
    if (!event.detail || !before || !control || !isSoonAfter(event, before.event)) return;
    const isSameSpot = Math.hypot(event.x - before.event.x, event.y - before.event.y) <= SAME_SPOT;
    if (!isSameSpot || covers(before.boxes.get(control), event)) return;
    this.#tap = before;
    ignore(event);
  }

  #checkKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    const last = this.#key;
    const isRepeat = last?.event.key === event.key && (event.repeat || isSoonAfter(event, last.event));
    const presses = ['Enter', ' '].includes(event.key) && target.matches('button,.board');
    if (isRepeat && presses && target !== last.target) ignore(event);
    else this.#key = { event, target };
  }
}
