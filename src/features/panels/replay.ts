import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { ICONS } from '../../commands/icons.js';
import { rewind, stepForward } from '../../engine/rewind.js';
import type { Trace } from '../../session/snapshot.js';
import { button } from '../../view/button.js';
import { Panel } from '../ui/panel.js';
import { panelStyles } from '../ui/panel.styles.js';
import { takenOver } from '../ui/take-over.js';
import { barStyles } from './bar.styles.js';

const STEP_MS = 250;
const SOLUTION_STEP_MS = 800;
const BACK_ICON = 'M17 5v14l-9-7zM6 5v14';
const FORWARD_ICON = 'M7 5v14l9-7zM18 5v14';

/** The bar under a replayed game. */
export class ReplayPanel extends Panel {
  static override styles = [panelStyles, barStyles];

  /** Runs while the replay is playing. */
  @state() private timer = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  protected close(): void {
    this.#leave(() => this.session.showReplay());
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && !!this.session.replay;
  }

  protected override firstUpdated(): void {
    if (this.session.replay?.isSolution) this.#play();
  }

  protected override render(): TemplateResult {
    const { whole, shown } = this.session.replay!;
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
    const { actions } = this.view;
    const onClick = () => {
      this.#pause();
      actions.run('review');
    };
    return button({
      label: this.texts.get('review'),
      name: 'review',
      busy: actions.busy === 'review',
      onClick,
    });
  }

  /** There is nothing to play on in at the end of a finished game. */
  #watch(): void {
    this.#pause();
    this.#play();
    this.querySelectorAll<HTMLElement>('.transport button')[1].focus();
  }

  #leave(action: () => void): void {
    this.#pause();
    this.view.actions.focusBoard();
    action();
  }

  #takeOver(): void {
    if (!this.session.replay) return;
    const { whole, shown, reviewed } = this.session.replay;
    this.session.import(takenOver(whole, shown.moves, { reviewed }), 'takeover');
  }

  #show(moves: number): void {
    const { session } = this;
    if (!session.replay) return;
    const { whole, shown } = session.replay;
    if (moves < 0 || moves > whole.moves || moves === shown.moves) return;
    const trace: Trace = [];
    const next = moves === shown.moves + 1 && shown.clone();
    if (next && stepForward(next, whole, (...step) => trace.push(step)))
      session.showReplay({ ...session.replay, shown: next }, trace);
    else session.showReplay({ ...session.replay, shown: rewind(whole, moves) });
  }

  get #isAtEnd(): boolean {
    const { replay } = this.session;
    return replay?.shown.moves === replay?.whole.moves;
  }

  #play(): void {
    if (this.#isAtEnd) this.#show(0);
    this.timer = setInterval(
      () => {
        this.#show(this.session.game.moves + 1);
        if (this.#isAtEnd) this.#pause();
      },
      this.session.replay?.isSolution ? SOLUTION_STEP_MS : STEP_MS,
    );
  }

  #pause(): void {
    clearInterval(this.timer);
    this.timer = 0;
  }
}
