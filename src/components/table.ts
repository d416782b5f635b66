import { css, html, type TemplateResult } from 'lit';
import { Component } from './component.js';

/** Rewriting a larger table at every move of a held key would drop frames. */
const LARGEST_LIVE_SIZE = 8;
const CATCH_UP_MS = 100;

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
    clearTimeout(this.#timer);
    const mayWait =
      this.game.pace === 'rushed' && this.game.rules.size > LARGEST_LIVE_SIZE && !this.#isOverdue;
    this.#isOverdue = false;
    if (mayWait) this.#timer = setTimeout(() => this.#catchUp(), CATCH_UP_MS);
    return !mayWait;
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
