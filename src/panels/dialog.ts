import { html, type TemplateResult } from 'lit';
import { CLOSE_ICON, Panel } from './panel.js';

/** A panel over the whole widget, which is inert meanwhile. The page around it stays usable. */
export abstract class Dialog extends Panel {
  /** What had the focus before, and gets it back. */
  opener?: HTMLElement | null;

  protected abstract readonly control: 'settings' | 'help' | 'share';

  protected abstract content(): TemplateResult;

  close(): void {
    const { widget, opener } = this;
    const hadFocus = this.matches(':focus-within');
    if (widget.dialog !== this) return;
    widget.dialog = undefined;
    widget.requestUpdate();
    if (!hadFocus) return;
    void widget.updateComplete.then(() =>
      opener?.isConnected ? opener.focus({ preventScroll: true }) : widget.focusBoard(),
    );
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>('.dialog')!.focus({ preventScroll: true });
  }

  protected override updated(): void {
    if (!this.widget.commands.offers(this.control)) this.close();
  }

  protected override render(): TemplateResult {
    const heading = this.widget.text(this.control);
    return html`<div class="dialog" role="dialog" aria-label=${heading} tabindex="-1">
      <div class="dialog-head">
        <b .textContent=${heading}></b>${this.iconButton('close', CLOSE_ICON, () => this.close())}
      </div>
      <div class="dialog-body" tabindex=${this.control === 'help' ? 0 : -1}>${this.content()}</div>
    </div>`;
  }
}
