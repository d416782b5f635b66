import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { goalOf as ruleOf } from '../../commands/goal.js';
import type { Words } from '../../i18n/texts.js';
import { LEEWAY } from '../../progress/puzzle-results.js';
import { PuzzleComponent } from './component.js';
import { stars } from './stars.js';
import { goalOf, hintOf, solutionLabel } from './texts.js';

const STARTS = { none: 'startSwipe', page: 'startAnywhere', focus: 'start' } as const;

/** jsdom can't tell. */
const isTouchScreen = (): boolean => globalThis.matchMedia?.('(pointer: coarse)').matches;

/** The line under a puzzle: its goal, unless there is something more urgent to say. */
export class PuzzleStatus extends PuzzleComponent {
  @property({ attribute: false }) notice?: Words;

  protected override render(): unknown {
    const { game, config } = this;
    const urgent = this.#urgent();
    if (!urgent && (config.bare || !game.canMove)) return nothing;
    return html`<div class="status" part="status">
      ${urgent ? html`<span class="urgent" .textContent=${urgent}></span>` : html`${this.#mark()}${this.#advice()}`}
      ${this.#wayToSolution()}
    </div>`;
  }

  #urgent(): string | undefined {
    const { game, texts } = this;
    if (this.notice) return this.notice(texts);
    if (game.hint && !this.config.bare) return hintOf(this.shown, game.hint, texts);
    if (this.shown.series.book.isFailing) return texts.get('notSaved');
  }

  /** The date of a puzzle that is not today's, and the best result so far. */
  #mark(): unknown {
    const { texts, game } = this;
    const { best, id, series } = this.shown;
    if (game.assisted) return html`<b .textContent=${texts.get('assisted')}></b>`;
    const date = series.isDaily && id !== series.today ? texts.date(id) : '';
    if (!best.stars) return date ? html`<b .textContent=${date}></b>` : nothing;
    const label = `${date} ${texts.get('best')}: ${this.text('stars', { count: best.stars })}`;
    return html`<b role="img" title=${label} aria-label=${label}
      ><span .textContent=${date}></span>${stars(best.stars)}</b
    >`;
  }

  /** Beside the goal: Fibonacci's rule, or for a newcomer how to move. */
  #advice(): TemplateResult {
    const { game, texts, config, shown } = this;
    const rule = game.rules.mergeRule === 'fibonacci' && ruleOf({ ...game, won: true }, texts);
    const isNewcomer = !game.moves && !shown.series.book.results.size;
    const start = isTouchScreen() ? 'startSwipe' : STARTS[config.keys];
    const aside = rule || (isNewcomer && texts.get(start));
    return html`<span class="aim">
      <span .textContent=${`${game.moves < shown.par ? goalOf(shown, texts) : this.text('pastPar')} `}></span>
      ${aside ? html`<span class=${rule ? '' : 'how'} .textContent=${aside}></span>` : nothing}
    </span>`;
  }

  /** Only for a player who has asked for help, or is stuck. */
  #wayToSolution(): unknown {
    const { game, shown } = this;
    const isStuck = !!game.hint || game.moves > shown.par + LEEWAY;
    if (!isStuck || !game.canMove || !this.config.controls.includes('hint')) return nothing;
    return html`<button
      type="button"
      part="button"
      class="quiet"
      title=${this.text('starsAfterHint')}
      .textContent=${solutionLabel(shown, this.texts)}
      @click=${() => this.pressAndLeave({ type: 'command', name: 'solution' })}
    ></button>`;
  }
}
