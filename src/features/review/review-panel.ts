import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { accuracyOf } from '../../ai/grades.js';
import type { ReadonlyGame } from '../../engine/model.js';
import type { FinishedGame } from '../../store/snapshot.js';
import { Dialog } from '../ui/dialog.js';
import { panelStyles } from '../ui/panel.styles.js';
import { statsStyles } from '../ui/stats.styles.js';
import { takenOver } from '../ui/take-over.js';
import { Analysis, type Mistake } from './analysis.js';
import { gameChart, gradeMark } from './chart.js';
import { comparison } from './comparison.js';
import { reviewStyles } from './review.styles.js';

const GRADE_TEXTS = {
  good: 'gradeGood',
  inaccuracy: 'gradeInaccuracy',
  mistake: 'gradeMistake',
  blunder: 'gradeBlunder',
} as const;
const GRADES = Object.keys(GRADE_TEXTS) as (keyof typeof GRADE_TEXTS)[];

const PREVIOUS_ICON = 'M15 5l-7 7 7 7';
const NEXT_ICON = 'M9 5l7 7-7 7';

export class ReviewPanel extends Dialog {
  static override styles = [panelStyles, statsStyles, reviewStyles];

  protected readonly control = 'review';
  /** Without one, it reviews what is on the board. */
  @property({ attribute: false }) finished?: FinishedGame;
  /** Until the player picks one, the worst mistake so far is shown. */
  @state() private picked?: Mistake;
  #analysis!: Analysis;
  /** Changes when there is another game to review: the page may bring one while the panel is open. */
  #subject?: object;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#analysis?.stop();
    this.#subject = undefined;
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && this.#hasGame;
  }

  protected override willUpdate(): void {
    const subject = this.finished ?? this.store.replay?.whole ?? this.store.turn;
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#start();
  }

  protected content(): TemplateResult {
    const { status, total, skipped, graded, turningPoint } = this.#analysis;
    if (!total) return html`<p class="verdict" .textContent=${this.text('reviewEmpty')}></p>`;
    if (status === 'failed') return this.#failure();
    const isDone = status === 'done';
    const shown = this.picked ?? turningPoint;
    const progress = this.text('reviewProgress', { move: Math.min(graded.length + 1, total), total });
    return html`<div class="review" aria-busy=${!isDone}>
        <div>
          ${this.#summary()}
          ${gameChart({
            analysis: this.#analysis,
            shown,
            label: this.text('reviewChart'),
            onPick: (mistake) => (this.picked = mistake),
          })}
          <p class="note" .textContent=${isDone ? this.text('reviewChart') : progress}></p>
          ${skipped ? html`<p class="note" .textContent=${this.text('reviewLatest', { move: skipped + 1 })}></p>` : nothing}
        </div>
        ${shown ? this.#mistake(shown) : html`<p class="verdict" .textContent=${isDone ? this.text('reviewClean') : ''}></p>`}
      </div>
      <div class="hidden" role="status" .textContent=${this.#news()}></div>`;
  }

  get #hasGame(): boolean {
    return !!this.finished || this.store.canReview;
  }

  /** Were the moves so far the player's own? */
  get #isOwn(): boolean {
    const { copy } = this.finished ?? this.game;
    return (!copy || copy === 'retried') && (!!this.finished || !this.game.replaying);
  }

  get #game(): ReadonlyGame {
    return this.finished?.model ?? this.store.replay?.whole ?? this.store.game;
  }

  #start(): void {
    this.#analysis?.stop();
    const analysis = (this.#analysis = new Analysis(this.#game));
    this.picked = undefined;
    const report = () => {
      if (analysis !== this.#analysis || !this.isConnected || !this.#hasGame) return;
      if (analysis.graded.length) this.store.markReviewed(this.finished?.model);
      this.requestUpdate();
    };
    void analysis.run(this.services.openJudge, report, this.services.warn);
  }

  #percent(share: number): string {
    return this.text('percent', { value: Math.round(100 * share) });
  }

  #failure(): TemplateResult {
    const retry = () => {
      this.querySelector<HTMLElement>('[role=dialog]')!.focus();
      this.#start();
      this.requestUpdate();
    };
    return html`<p class="verdict" role="alert" .textContent=${this.texts.get('loadFailed')}></p>
      <div class="actions fill">${this.button(this.text('reviewRetry'), retry, 'primary')}</div>`;
  }

  /** Rounded down, so that a game with a loss never shows as perfect. */
  get #accuracy(): number {
    return Math.floor(accuracyOf(this.#analysis.graded)) / 100;
  }

  #summary(): TemplateResult {
    const { graded } = this.#analysis;
    const accuracy = graded.length ? this.#accuracy : 0;
    return html`<div class="summary">
      <div class="accuracy">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <circle cx="16" cy="16" r="15" />
          <circle cx="16" cy="16" r="15" pathLength="1" stroke-dasharray="${accuracy} 1" />
        </svg>
        <b .textContent=${graded.length ? this.#percent(accuracy) : '\u2013'}></b>
        <span .textContent=${this.text('accuracy')}></span>
      </div>
      <dl>
        ${GRADES.map(
          (grade) =>
            html`<div>
              <dt>${gradeMark(grade)}<span .textContent=${this.text(GRADE_TEXTS[grade])}></span></dt>
              <dd
                .textContent=${this.texts.number(graded.filter((move) => move.grade === grade).length)}
              ></dd>
            </div>`,
        )}
      </dl>
    </div>`;
  }

  #wordsFor(mistake: Mistake): { title: string; place: string; sentence: string } {
    const { texts } = this;
    const { mistakes, turningPoint, status } = this.#analysis;
    const { grade, moves, played, best, loss } = mistake;
    const index = mistakes.indexOf(mistake) + 1;
    return {
      title: this.text(mistake === turningPoint && status === 'done' ? 'turningPoint' : GRADE_TEXTS[grade]),
      place: this.text('mistakePosition', { move: moves + 1, index, total: mistakes.length }),
      sentence: this.text('moveVerdict', {
        played: texts.get(played),
        best: texts.get(best),
        loss: this.#percent(loss),
      }),
    };
  }

  /** For a screen reader: the result once it is whole, and each mistake that the player steps to. */
  #news(): string {
    const { status, mistakes, turningPoint } = this.#analysis;
    const tell = (mistake: Mistake) => Object.values(this.#wordsFor(mistake)).join('. ');
    if (status !== 'done') return this.picked ? this.#wordsFor(this.picked).sentence : '';
    if (this.picked) return tell(this.picked);
    const result = this.text('reviewDone', {
      accuracy: this.#percent(this.#accuracy),
      mistakes: mistakes.length,
    });
    return turningPoint ? `${result} ${tell(turningPoint)}` : result;
  }

  #mistake(mistake: Mistake): TemplateResult {
    const { mistakes } = this.#analysis;
    const { title, place, sentence } = this.#wordsFor(mistake);
    const { variant } = this.#game;
    const step = (by: number) => {
      this.picked = mistakes.at((mistakes.indexOf(mistake) + by) % mistakes.length);
    };
    const tryAgain = () => {
      const game = takenOver(this.#game, mistake.moves, { reviewed: true });
      const kind = this.#isOwn ? 'retry' : 'takeover';
      this.close();
      this.request({ type: 'take-over', game, kind });
    };
    return html`<div class="lesson">
      <div class="stepper">
        ${mistakes.length > 1 ? this.iconButton('previousMistake', PREVIOUS_ICON, () => step(-1)) : nothing}
        <div>
          <b>${gradeMark(mistake.grade)}<span .textContent=${title}></span></b>
          <span class="note" .textContent=${place}></span>
        </div>
        ${mistakes.length > 1 ? this.iconButton('nextMistake', NEXT_ICON, () => step(1)) : nothing}
      </div>
      ${comparison(mistake, variant, this.texts.about(variant.tiles))}
      <p .textContent=${sentence}></p>
      ${this.config.shareMode === 'play' ? html`<div class="actions fill">${this.button(this.text('tryFromHere'), tryAgain, 'primary')}</div>` : nothing}
    </div>`;
  }
}
