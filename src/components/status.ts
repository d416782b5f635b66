import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { goalOf } from '../commands/goal.js';
import type { MainKey } from '../i18n/messages.js';
import type { Words } from '../i18n/texts.js';
import { Component } from './component.js';
import type { GameView } from './contexts.js';
import { hasUnusualGoal, Lesson } from './lesson.js';
import { statusStyles } from './status.styles.js';

/** The line under the board: whatever the player most needs to know. */
export class Status extends Component {
  static override styles = statusStyles;

  @property({ attribute: false }) notice?: Words;
  @property({ attribute: false }) hintReason?: Words;
  readonly #lesson = new Lesson();

  protected override factsOf(game: GameView): unknown[] {
    const { copy, assisted, status, hint, saveFailing, wayBack, otherDate } = game;
    return [
      this.#lesson.stepIn(game),
      copy,
      assisted,
      status,
      hint,
      saveFailing,
      game.replaying,
      otherDate,
      JSON.stringify(wayBack),
      game.variant,
      game.won,
    ];
  }

  protected override render(): unknown {
    const { game, config } = this;
    const urgent = this.#urgent();
    // A bare board leaves out all but what the player must not miss.
    const mark = config.bare && !game.copy ? undefined : this.#mark();
    const wayBack = game.replaying ? undefined : this.#wayBack();
    const isSqueezed = mark && wayBack;
    const why = game.hint && !this.notice && !config.bare && !isSqueezed && this.hintReason?.(this.texts);
    const isIdle = !urgent && !mark && !wayBack;
    const hasAdvice = game.canMove || (game.replaying && hasUnusualGoal(game));
    if (isIdle && (config.bare || !hasAdvice)) return nothing;
    return html`<div class="status${isIdle ? ' idle' : ''}${isSqueezed ? ' squeezed' : ''}" part="status">
      ${mark ? html`<b .textContent=${mark}></b>` : nothing}
      ${urgent ? html`<span class=${game.hint && !this.notice ? 'urgent repeats-board' : 'urgent'} .textContent=${urgent}></span>` : nothing}
      ${why ? html`<span class="why" .textContent=${why}></span>` : nothing}
      ${!urgent && !wayBack && hasAdvice ? this.#advice() : nothing} ${wayBack}
    </div>`;
  }

  #mark(): string | undefined {
    const { game, texts } = this;
    if (game.copy) return texts.get(texts.prefer(game.copy, 'imported'));
    if (game.assisted) return texts.get('assisted');
    return game.otherDate && texts.date(game.otherDate);
  }

  #urgent(): string | undefined {
    const { game, texts } = this;
    if (this.notice) return this.notice(texts);
    if (game.hint && !this.config.bare) return texts.get('hinted', { direction: texts.get(game.hint) });
    if (game.saveFailing) return texts.get('notSaved');
  }

  /** Before a game, it says how to start until the board has the focus. */
  #advice(): unknown {
    const { game, texts } = this;
    const step = this.#lesson.stepIn(game);
    if (!step) return nothing;
    const goal = goalOf(game, texts);
    const isLearningToMerge = step === 'merge' && texts.prefer('firstMerge', 'goal') === 'firstMerge';
    if (game.moves || game.replaying)
      return html`<span .textContent=${isLearningToMerge ? texts.get('firstMerge') : goal}></span>`;
    const firstMove = step === 'move' ? `${texts.get(this.#howToStart({ hasFocus: true }))} ` : '';
    const start = this.#howToStart();
    const isSkippable = !this.config.cheat && !texts.isOverridden(start);
    return html`<span
        class=${isSkippable ? 'start skippable' : 'start'}
        .textContent=${texts.get(start)}
      ></span>
      <span class="goal" .textContent=${firstMove + goal}></span>`;
  }

  #howToStart({ hasFocus = false } = {}): MainKey {
    const { keys, cheat } = this.config;
    if (keys === 'none') return 'startSwipe';
    if (keys === 'page' || hasFocus) return 'startAnywhere';
    // A click on the board opens the editor then.
    return cheat ? 'startCheat' : 'start';
  }

  #wayBack(): TemplateResult | undefined {
    const { game, texts, config } = this;
    if (!game.wayBack) return;
    const { moves: count, isOwn, isEssential, date } = game.wayBack;
    if (!isEssential && (config.bare || !config.controls.includes('new'))) return;
    const label = isOwn && !count ? 'leaveReplay' : isOwn ? 'resume' : 'resumeOther';
    return html`<button
        type="button"
        part="button"
        class="quiet"
        .textContent=${texts.get(label, { count })}
        @click=${() => this.pressAndLeave({ type: 'go-back' })}
      ></button
      >${date ? html`<span class="date" .textContent=${`(${texts.date(date)})`}></span>` : nothing}`;
  }
}
