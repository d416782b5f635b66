import { css, html, noChange, type ReactiveController, type TemplateResult } from 'lit';
import type { Host } from '../platform/host.js';
import type { Turn } from '../session/snapshot.js';
import type { Pace } from './pace.js';
import { useStyles, type View } from './view.js';

/** Nobody reads the table between quick moves, so it waits for a pause, as the announcements do. */
const PAUSE_MS = 200;

const tableStyles = css`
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

/** It states its roles, which browsers drop from a table that has no headers or is laid out as blocks. */
function table(view: View): TemplateResult {
  const { game, texts } = view;
  const cell = (value: number) => html`<td role="cell" .textContent=${texts.tile(value)}></td>`;
  const row = (values: number[]) =>
    html`<tr role="row">
      ${values.map(cell)}
    </tr>`;
  useStyles(view, tableStyles);
  return html`<div class="hidden">
    <table role="table" dir="ltr" aria-label=${texts.get('board')}>
      ${game.board.map(row)}
    </table>
  </div>`;
}

/** The board for screen readers, outside the play surface, where their table commands work. */
export class TableController implements ReactiveController {
  readonly #host: Host;
  #turn?: Turn;
  #timer = 0;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  render(view: View, pace: Pace): unknown {
    const { turn, autoplaying } = view.game;
    if (turn !== this.#turn) {
      // Autoplay makes no pause.
      const mayWait = this.#turn && turn.trace && (!autoplaying || pace === 'rushed');
      clearTimeout(this.#timer);
      this.#timer = mayWait ? setTimeout(() => this.catchUp(), PAUSE_MS) : 0;
      this.#turn = turn;
    }
    return this.#timer ? noChange : table(view);
  }

  hostDisconnected(): void {
    this.catchUp();
  }

  catchUp(): void {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#host.requestUpdate();
  }
}
