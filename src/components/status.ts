import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Words } from '../i18n/texts.js';
import type { PlayerRequest } from '../controllers/requests.js';
import { setsRecords } from '../persistence/saved-game.js';
import { Component } from './component.js';

const START_TEXTS = { focus: 'start', page: 'startAnywhere', none: 'startSwipe' } as const;

/** The line under the board: whatever the player most needs to know. */
export class Status extends Component {
  @property({ attribute: false }) notice?: Words;

  protected override render(): unknown {
    const { game, texts } = this;
    const mark = game.origin === 'import' ? 'imported' : game.assisted && 'assisted';
    if (game.replaying && !mark) return nothing;
    const wayBack = game.replaying ? undefined : this.#wayBack();
    return html`<div class="status">
      ${mark ? html`<b .textContent=${texts.get(mark)}></b>` : nothing} ${this.#advice(!wayBack)} ${wayBack}
    </div>`;
  }

  #advice(hasRoom: boolean): unknown {
    const { game, texts } = this;
    const problem = this.notice?.(texts) ?? (game.saveFailing && texts.get('notSaved'));
    if (problem) return html`<span .textContent=${problem}></span>`;
    if (!game.canMove || !hasRoom) return nothing;
    const { target } = game.rules;
    const goal =
      game.won || target === 'none'
        ? texts.get('goalEndless')
        : texts.get('goal', { tile: texts.tile(target) });
    // How to start, until the board has the focus; then what to aim for.
    return html`<span class="start" .textContent=${texts.get(START_TEXTS[this.config.keys])}></span>
      <span class="goal" .textContent=${goal}></span>`;
  }

  #wayBack(): TemplateResult | undefined {
    const { game, texts } = this;
    const { offer, ownGameMoves: count } = game;
    if (count !== undefined) {
      return this.#button(count ? texts.get('resume', { count }) : texts.get('leaveReplay'), {
        type: 'return-to-own',
      });
    }
    if (!offer || !this.config.controls.includes('new')) return;
    const label = texts.get(setsRecords(offer.game) ? 'resume' : 'resumeOther', { count: offer.moves });
    return this.#button(label, { type: 'resume', game: offer.game });
  }

  #button(label: string, request: PlayerRequest): TemplateResult {
    return html`<button
      type="button"
      part="button"
      .textContent=${label}
      @click=${() => this.pressAndLeave(request)}
    ></button>`;
  }
}
