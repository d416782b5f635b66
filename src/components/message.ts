import { html, nothing } from 'lit';
import { outcomeOf } from '../controllers/outcome.js';
import { Component } from './component.js';

/** What the board says when the game is won or over. */
export class Message extends Component {
  protected override render(): unknown {
    const outcome = outcomeOf(this.game, this.config, this.texts);
    if (!outcome) return nothing;
    const { slot, heading, detail, action } = outcome;
    const title = html`<b .textContent=${`${heading} `}></b>`;
    return html`<div class="over-board overlay">
      <div part="message">
        ${slot ? html`<slot name=${slot}>${title}</slot>` : title}
        <p .textContent=${detail}></p>
        ${
          action
            ? html`<button
                type="button"
                part="button"
                class="primary"
                .textContent=${action.label}
                @click=${() => this.pressAndLeave({ type: 'command', name: action.command })}
              ></button>`
            : nothing
        }
      </div>
    </div>`;
  }
}
