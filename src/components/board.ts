import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { SwipeController } from '../controllers/swipe.js';
import { DIRECTIONS } from '../engine/board.js';
import { boardStyles } from './board.styles.js';
import { Component } from './component.js';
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
    const { size } = game.rules;
    const cells = () => Array.from({ length: size * size }, () => html`<div part="cell"></div>`);
    return html`<div class="board-area">
      <div class="stage">
        <div
          class=${game.canMove ? 'board playing' : 'board'}
          part="board"
          role="application"
          tabindex="0"
          aria-label=${texts.get('board')}
          aria-describedby="instructions"
        >
          <div class="cells">${guard([size], cells)}</div>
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

  #hint(): unknown {
    const { hint } = this.game;
    if (!hint) return nothing;
    const rotation = `rotate: ${DIRECTIONS.indexOf(hint) * 90}deg`;
    return html`<div class="hint" data-direction=${hint} .style=${rotation}></div>`;
  }
}
