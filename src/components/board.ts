import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ICONS } from '../commands/icons.js';
import { DIRECTIONS } from '../engine/board.js';
import { WALL } from '../engine/grid.js';
import { SwipeController } from '../input/swipe.js';
import { boardStyles } from './board.styles.js';
import { Component, icon } from './component.js';
import { TileLayer } from './tiles.js';

/** The play surface: the grid of cells, the tiles over it, and the hint. */
export class BoardView extends Component {
  static override styles = boardStyles;

  readonly #tiles = new TileLayer();

  constructor() {
    super();
    new SwipeController(this, {
      area: () => this.closest('.game')!,
      isWide: () => this.config.swipeArea === 'widget',
      canMove: () => this.game.canMove,
      onTap: (tap) => this.#editAt(tap),
      request: (request) => this.request(request),
    });
  }

  override focus(options?: FocusOptions): void {
    this.performUpdate();
    this.#surface.focus(options);
  }

  protected override updated(): void {
    this.#tiles.show(this.game, this.texts, this.config.tileImages);
  }

  protected override render(): TemplateResult {
    const { game, texts } = this;
    const { grid } = game.variant;
    const cells = () =>
      grid.blank.map((value) =>
        value === WALL
          ? html`<div part="cell" class="wall">${icon(ICONS.bricks)}</div>`
          : html`<div part="cell"></div>`,
      );
    return html`<div class="board-area">
      <div class="stage">
        <div
          class="board${game.canMove ? ' playing' : ''}${game.hint ? ' hinted' : ''}"
          part="board"
          role="application"
          tabindex="0"
          aria-label=${texts.get('board')}
          aria-describedby="instructions"
        >
          <div class="cells">${guard([grid], cells)}</div>
          ${this.#tiles.element}
        </div>
        <p
          id="instructions"
          hidden
          .textContent=${texts.get(this.config.keys === 'none' ? 'startSwipe' : this.config.letterKeys ? 'instructions' : 'startAnywhere')}
        ></p>
        ${this.#hint()}
      </div>
    </div>`;
  }

  get #surface(): HTMLElement {
    return this.querySelector('.board')!;
  }

  /** Finds the cell at once, since the editor moves the board when it opens. */
  #editAt({ clientX: x, clientY: y }: PointerEvent): void {
    if (!this.config.cheat || !this.game.canEdit) return;
    const { rows, columns } = this.game.variant.grid;
    const { left, top, width, height } = this.querySelector('.cells')!.getBoundingClientRect();
    const lineAt = (share: number, lines: number) =>
      Math.min(Math.max(Math.floor(share * lines), 0), lines - 1);
    const cell = lineAt((y - top) / height, rows) * columns + lineAt((x - left) / width, columns);
    this.request({ type: 'edit-cell', tap: { cell, x, y } });
  }

  #hint(): unknown {
    const { hint } = this.game;
    if (!hint) return nothing;
    const rotation = `rotate: ${DIRECTIONS.indexOf(hint) * 90}deg`;
    return html`<div class="hint" data-direction=${hint} .style=${rotation}></div>`;
  }
}
