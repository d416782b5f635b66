import { html, type TemplateResult } from 'lit';
import { LINK_MARK } from '../controllers/links.js';
import type { Widget } from '../controllers/widget.js';
import type { GameModel } from '../engine/model.js';
import { rewind, stepForward } from '../engine/rewind.js';
import type { Trace } from '../store/session.js';
import { ICONS } from '../ui/icons.js';
import { Panel } from './panel.js';

const STEP_MS = 250;
const BACK_ICON = 'M17 5v14l-9-7zM6 5v14';
const FORWARD_ICON = 'M7 5v14l9-7zM18 5v14';

/** The bar under a replayed game. It leaves by itself once the session shows its own game again. */
export class ReplayPanel extends Panel {
  game!: GameModel;
  #timer = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pause();
  }

  close(): void {
    this.#leave(() => this.widget.session.show());
  }

  protected override updated(): void {
    const { widget } = this;
    if (widget.session.replayed || widget.dock !== this) return;
    widget.dock = undefined;
    widget.requestUpdate();
    // Otherwise a reload would bring the replay back over the player's game.
    const { location, history } = widget.window!;
    if (location.hash.startsWith(LINK_MARK))
      history.replaceState(history.state, '', location.href.split('#')[0]);
  }

  protected override render(): TemplateResult {
    const { session } = this.widget;
    const { moves } = session.match;
    const position = this.text('replayPosition', { move: moves, count: this.game.moves });
    const seek = (to: number) => {
      this.#pause();
      this.#show(to);
    };
    return html`<div class="replay" role="group" aria-label=${this.text('replay')}>
      <input
        type="range"
        dir="ltr"
        min="0"
        max=${this.game.moves}
        .value=${`${moves}`}
        aria-label=${this.text('replay')}
        aria-valuetext=${position}
        @input=${({ target }: Event) => seek(+(target as HTMLInputElement).value)}
      />
      <div class="actions" dir="ltr">
        ${this.iconButton('stepBack', BACK_ICON, () => seek(moves - 1))}
        ${this.iconButton(this.#timer ? 'pause' : 'play', this.#timer ? ICONS.pause : ICONS.autoplay, () =>
          this.#timer ? this.#pause() : this.#play(),
        )}
        ${this.iconButton('stepForward', FORWARD_ICON, () => seek(moves + 1))}
        <span dir="auto" .textContent=${position}></span>
      </div>
      <div class="actions">
        ${this.button(
          this.text('takeOver'),
          () => this.#leave(() => session.import(rewind(this.game, session.match.moves))),
          'primary',
        )}
        ${this.button(this.text('leaveReplay'), () => this.close())}
      </div>
    </div>`;
  }

  #leave(action: () => void): void {
    this.#pause();
    this.widget.focusBoard();
    action();
  }

  #show(moves: number): void {
    const { session } = this.widget;
    const shown = session.replayed;
    if (!shown || moves < 0 || moves > this.game.moves || moves === shown.moves) return;
    const trace: Trace = [];
    if (moves === shown.moves + 1 && stepForward(shown, this.game, (...step) => trace.push(step))) {
      session.show(shown, trace);
    } else {
      session.show(rewind(this.game, moves));
    }
  }

  #play(): void {
    const { session } = this.widget;
    if (session.match.moves === this.game.moves) this.#show(0);
    this.#timer = setInterval(() => {
      this.#show(session.match.moves + 1);
      if (session.match.moves >= this.game.moves) this.#pause();
    }, STEP_MS);
    this.requestUpdate();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.requestUpdate();
  }
}

/** Shows a game at its end, which is what its player shared. */
export function showReplay(widget: Widget, game: GameModel): void {
  widget.dock = Object.assign(new ReplayPanel(), { game });
  widget.settle().show(rewind(game, game.moves));
}
