import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { windowOf } from '../../controllers/host.js';
import { LINK_MARK } from '../../controllers/links.js';
import { writeCode } from '../../engine/code.js';
import { Dialog } from './dialog.js';
import type { PanelKey } from './panel.js';
import { readGame } from './read-game.js';
import { replayOf } from './replay.js';

export class SharePanel extends Dialog {
  protected readonly control = 'share';
  /** The game as it was when the panel opened. */
  #result?: { text: string; url?: string };
  @state() private outcome?: PanelKey;
  @state() private badCode = false;

  protected override willUpdate(): void {
    this.#result ??= this.#describeGame();
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    if (!this.outcome) void ('share' in navigator ? this.#share() : this.#copy());
  }

  protected content(): TemplateResult {
    const watch = (event: Event) => {
      event.preventDefault();
      void this.#watch();
    };
    return html`<label class="field">
        <span .textContent=${this.text('shareResult')}></span>
        <textarea readonly rows="5" dir="auto" .value=${this.#wholeText}></textarea>
      </label>
      <p role="status" .textContent=${this.outcome ? this.text(this.outcome) : ''}></p>
      <div class="actions">
        ${this.button(this.text('copy'), () => void this.#copy(), 'primary')}
        ${'share' in navigator ? this.button(this.texts.get('share'), () => void this.#share()) : nothing}
      </div>
      <div class="entry">
        <label class="field">
          <span .textContent=${this.text('openCode')}></span>
          <input
            autocomplete="off"
            spellcheck="false"
            dir="ltr"
            aria-invalid=${this.badCode}
            aria-describedby="code-error"
            @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && watch(event)}
          />
        </label>
        ${this.button(this.text('watch'), () => void this.#watch())}
      </div>
      <p id="code-error" role="alert" .textContent=${this.badCode ? this.text('badCode') : ''}></p>`;
  }

  get #wholeText(): string {
    const { text, url } = this.#result!;
    return url ? `${text}\n${url}` : text;
  }

  #describeGame(): { text: string; url?: string } {
    const { model } = this.store;
    const { score, topTile, moves, rules } = model;
    const size = `${rules.size}\xd7${rules.size}`;
    const summary = this.text('shareText', { size, score, tile: this.texts.tile(topTile), count: moves });
    const text = this.game.assisted ? `${summary} (${this.texts.get('assisted')})` : summary;
    try {
      const code = writeCode(model);
      const { href, hash, protocol } = windowOf(this)!.location;
      const isLinkable = (!hash || hash.startsWith(LINK_MARK)) && protocol !== 'about:';
      return isLinkable ? { text, url: href.split('#')[0] + LINK_MARK + code } : { text: `${text}\n${code}` };
    } catch {
      this.outcome = 'tooLong';
      return { text };
    }
  }

  async #share(): Promise<void> {
    try {
      await navigator.share(this.#result);
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await this.#copy();
    }
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#wholeText);
      this.outcome = 'copied';
    } catch {
      this.outcome = 'copyByHand';
      const field = this.querySelector('textarea')!;
      field.focus({ preventScroll: true });
      field.select();
    }
  }

  async #watch(): Promise<void> {
    try {
      const game = await readGame(this.querySelector('input')!.value);
      if (!this.isConnected) return;
      this.close();
      this.store.showReplay(replayOf(game));
    } catch {
      this.badCode = true;
    }
  }
}
