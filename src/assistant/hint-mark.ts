import type { ReactiveController } from 'lit';
import type { Widget } from '../controllers/widget.js';
import { DIRECTIONS } from '../engine/board.js';
import type { Direction } from '../engine/types.js';
import { css } from '../platform/styles.js';
import type { Turn } from '../store/session.js';

const styles = css`
  .hint::before,
  .hint::after {
    content: '';
    position: absolute;
    top: 0;
    left: 41%;
    width: 18%;
    height: 11%;
    forced-color-adjust: none;
  }
  .hint::before {
    border-radius: 0 0 9cqi 9cqi;
    background: var(--_accent);
    box-shadow: 0 0 0 2px var(--_background);
  }
  .hint::after {
    background: var(--_background);
    clip-path: polygon(50% 10%, 72% 48%, 57% 48%, 57% 80%, 43% 80%, 43% 48%, 28% 48%);
  }
`;

/** An arrow at the wall that the AI would move to. It stays until the board changes. */
export class HintMark implements ReactiveController {
  readonly #element = document.createElement('div');
  #turn?: Turn;
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#element.className = 'over-board hint';
    widget.addStyles(styles);
  }

  show(direction: Direction): void {
    this.#turn = this.#widget.session.turn;
    this.#element.dataset.direction = direction;
    this.#element.style.rotate = `${DIRECTIONS.indexOf(direction) * 90}deg`;
  }

  hostUpdated(): void {
    const widget = this.#widget;
    if (this.#turn !== widget.session.turn) this.#element.remove();
    else if (!this.#element.parentNode) widget.find('.stage').prepend(this.#element);
  }
}
