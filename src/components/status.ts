import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Words } from '../i18n/texts.js';
import type { Offer } from '../store/snapshot.js';
import { Component } from './component.js';

const START_TEXTS = { focus: 'start', page: 'startAnywhere', none: 'startSwipe' } as const;

/** The line under the board: whatever the player most needs to know. */
export class Status extends Component {
  @property({ attribute: false }) notice?: Words;

  protected override render(): TemplateResult {
    const { game, texts } = this;
    return html`<div class="status">
      ${game.assisted ? html`<b .textContent=${texts.get('assisted')}></b>` : nothing} ${this.#advice()}
      ${game.offers.map((offer) => this.#offerButton(offer))}
    </div>`;
  }

  #advice(): unknown {
    const { game, texts } = this;
    const problem = this.notice?.(texts) ?? (game.saveFailing && texts.get('notSaved'));
    if (problem) return html`<span .textContent=${problem}></span>`;
    if (!game.canMove || game.offers.length) return nothing;
    const { target } = game.rules;
    const goal =
      game.won || target === 'none'
        ? texts.get('goalEndless')
        : texts.get('goal', { tile: texts.tile(target) });
    // How to start, until the board has the focus; then what to aim for.
    return html`<span class="start" .textContent=${texts.get(START_TEXTS[this.config.keys])}></span>
      <span class="goal" .textContent=${goal}></span>`;
  }

  #offerButton({ game, moves }: Offer): TemplateResult {
    return html`<button
      type="button"
      part="button"
      .textContent=${this.texts.get('resume', { count: moves })}
      @click=${() => this.pressAndLeave({ type: 'resume', game })}
    ></button>`;
  }
}
