import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { CommandName } from '../../commands/commands.js';
import { ICONS } from '../../commands/icons.js';
import { rewind, stepForward } from '../../engine/rewind.js';
import type { Trace } from '../../store/snapshot.js';
import { Panel } from '../ui/panel.js';
import { panelStyles } from '../ui/panel.styles.js';
import { takenOver } from '../ui/take-over.js';
import { barStyles } from './bar.styles.js';

const STEP_MS = 250;
const BACK_ICON = 'M17 5v14l-9-7zM6 5v14';
const FORWARD_ICON = 'M7 5v14l9-7zM18 5v14';

/** The bar under a replayed game. */
export class ReplayPanel extends Panel {
  static override styles = [panelStyles, barStyles];

  @property({ attribute: false }) busy?: CommandName;
  /** Runs while the replay is playing. */
  @state() private timer = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  protected close(): void {
    this.#leave(() => this.store.leaveReplay());
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && !!this.store.replay;
  }

  protected override firstUpdated(): void {
    if (this.store.replay?.stepMs) this.#play();
  }

  protected override render(): TemplateResult {
    const { whole, shown } = this.store.replay!;
    const { moves } = shown;
    const positionAt = (move: number) => this.text('replayPosition', { move, count: whole.moves });
    const seek = (to: number) => {
      this.#pause();
      this.#show(to);
    };
    return html`<div class="replay dock" role="group" aria-label=${this.text('replay')}>
      <div class="actions transport" dir="ltr">
        ${this.iconButton(this.text('stepBack'), BACK_ICON, () => seek(moves - 1))}
        ${this.iconButton(
          this.text(this.timer ? 'pause' : 'play'),
          this.timer ? ICONS.pause : ICONS.play,
          () => (this.timer ? this.#pause() : this.#play()),
        )}
        ${this.iconButton(this.text('stepForward'), FORWARD_ICON, () => seek(moves + 1))}
        <div class="track" data-longest=${positionAt(whole.moves)}>
          <input
            type="range"
            part="field"
            min="0"
            max=${whole.moves}
            .value=${`${moves}`}
            aria-label=${this.text('replay')}
            aria-valuetext=${positionAt(moves)}
            @input=${({ target }: Event) => seek(+(target as HTMLInputElement).value)}
          />
          <span dir="auto" .textContent=${positionAt(moves)}></span>
        </div>
      </div>
      <div class="actions fill">
        ${shown.status === 'over' && moves ? this.button(this.text('watchFromStart'), () => this.#watch(), 'primary') : nothing}
        ${shown.status !== 'over' && this.config.shareMode === 'play' ? this.button(this.text('takeOver'), () => this.#leave(() => this.#takeOver()), 'primary') : nothing}
        ${this.config.controls.includes('review') ? this.#reviewButton() : nothing}
        ${this.button(this.texts.get('leaveReplay'), () => this.close())}
      </div>
    </div>`;
  }

  #reviewButton(): TemplateResult {
    const review = () => {
      this.#pause();
      this.request({ type: 'command', name: 'review' });
    };
    return html`<button
      type="button"
      part="button review-button"
      aria-busy=${this.busy === 'review' || nothing}
      .textContent=${this.texts.get('review')}
      @click=${review}
    ></button>`;
  }

  /** There is nothing to play on in at the end of a finished game. */
  #watch(): void {
    this.#pause();
    this.#play();
    this.querySelectorAll<HTMLElement>('.transport button')[1].focus();
  }

  #leave(action: () => void): void {
    this.#pause();
    this.request({ type: 'focus-board' });
    action();
  }

  #takeOver(): void {
    if (!this.store.replay) return;
    const { whole, shown, reviewed } = this.store.replay;
    this.request({ type: 'take-over', game: takenOver(whole, shown.moves, { reviewed }), kind: 'takeover' });
  }

  #show(moves: number): void {
    const { store } = this;
    if (!store.replay) return;
    const { whole, shown } = store.replay;
    if (moves < 0 || moves > whole.moves || moves === shown.moves) return;
    const trace: Trace = [];
    const next = moves === shown.moves + 1 && shown.clone();
    if (next && stepForward(next, whole, (...step) => trace.push(step)))
      store.showReplay({ ...store.replay, shown: next }, trace);
    else store.showReplay({ ...store.replay, shown: rewind(whole, moves) });
  }

  get #isAtEnd(): boolean {
    const { replay } = this.store;
    return replay?.shown.moves === replay?.whole.moves;
  }

  #play(): void {
    if (this.#isAtEnd) this.#show(0);
    this.timer = setInterval(() => {
      this.#show(this.store.game.moves + 1);
      if (this.#isAtEnd) this.#pause();
    }, this.store.replay?.stepMs ?? STEP_MS);
  }

  #pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
  }
}
