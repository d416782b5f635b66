import { css, html, type TemplateResult } from 'lit';
import { Component } from './component.js';

/** Nobody reads the table between quick moves, so it waits for a pause, as the announcements do. */
const PAUSE_MS = 200;

/**
 * The board for screen readers, outside the play surface, where their table commands work.
 * It states its roles, which browsers drop from a table that has no headers or is laid out as blocks.
 */
export class BoardTable extends Component {
  static override styles = css`
    /* As a table, it would be laid out afresh at every move. */
    .hidden :is(table, tr, td) {
      display: block;
    }
    /* Its wrapper belongs to the widget's grid, which would be laid out again with every new text. */
    .hidden table {
      width: 1px;
      height: 1px;
      contain: strict;
    }
  `;

  #timer = 0;
  #isOverdue = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override shouldUpdate(): boolean {
    if (!super.shouldUpdate()) return false;
    const { turn, autoplaying, pace } = this.game;
    // Autoplay makes no pause.
    const isBetweenMoves = !!turn.trace && (!autoplaying || pace === 'rushed');
    const mayWait = isBetweenMoves && this.hasUpdated && !this.#isOverdue;
    this.#isOverdue = false;
    clearTimeout(this.#timer);
    this.#timer = mayWait ? setTimeout(() => this.#catchUp(), PAUSE_MS) : 0;
    return !mayWait;
  }

  /** Whoever waits for the widget to be drawn gets the table too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    if (this.#timer) this.#catchUp();
    return super.getUpdateComplete();
  }

  protected override render(): TemplateResult {
    const { game, texts } = this;
    const cell = (value: number) => html`<td role="cell" .textContent=${texts.tile(value)}></td>`;
    const row = (values: number[]) =>
      html`<tr role="row">
        ${values.map(cell)}
      </tr>`;
    return html`<div class="hidden">
      <table role="table" dir="ltr" aria-label=${texts.get('board')}>
        ${game.board.map(row)}
      </table>
    </div>`;
  }

  #catchUp(): void {
    this.#isOverdue = true;
    this.requestUpdate();
  }
}
