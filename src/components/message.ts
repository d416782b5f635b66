import { html, nothing, type TemplateResult } from 'lit';
import { type CommandName, COMMANDS } from '../commands/commands.js';
import { type Heading, type Outcome, outcomeOf } from '../commands/outcome.js';
import { Component } from './component.js';
import { messageStyles } from './message.styles.js';

/** What the widget says when the game is won or over. */
export class Message extends Component {
  static override styles = messageStyles;

  protected override render(): unknown {
    const outcome = outcomeOf(this.game, this.config, this.texts);
    if (!outcome) return nothing;
    const isOver = this.game.status === 'over';
    return isOver
      ? this.#card(outcome, 'dock')
      : html`<div class="board-area over-board">${this.#card(outcome)}</div>`;
  }

  #card({ headings, detail, action, extras }: Outcome, kind?: string): TemplateResult {
    return html`<div part="message" class=${kind ?? nothing}>
      ${headings.map((heading) => this.#heading(heading))}
      <p .textContent=${detail}></p>
      ${
        action || extras.length
          ? html`<div class="actions">
              ${action ? this.#button(action.command, action.label, 'primary') : nothing}
              ${extras.map((name) => this.#button(name, this.texts.get(COMMANDS[name].label)))}
            </div>`
          : nothing
      }
    </div>`;
  }

  #heading({ text, slot }: Heading): TemplateResult {
    const own = html`<b .textContent=${`${text} `}></b>`;
    return slot ? html`<slot name=${slot}>${own}</slot>` : own;
  }

  #button(name: CommandName, label: string, kind?: string): TemplateResult {
    return html`<button
      type="button"
      part=${name === 'review' ? 'button review-button' : 'button'}
      class=${kind ?? nothing}
      .textContent=${label}
      @click=${() => this.pressAndLeave({ type: 'command', name })}
    ></button>`;
  }
}
