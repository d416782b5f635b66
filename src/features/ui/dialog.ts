import { html, type PropertyValues, type TemplateResult } from 'lit';
import type { DialogName, PastGame } from '../../commands/panel-names.js';
import { CLOSE_ICON, Panel } from './panel.js';

/** A panel over the whole widget, which is inert meanwhile. The page around it stays usable. */
export abstract class Dialog extends Panel {
  /** For Review and Share, in place of the game on the board. */
  past?: PastGame;
  protected abstract readonly control: DialogName;

  protected abstract content(): TemplateResult;

  /** What stands between the heading and the Close button. */
  protected tools?(): unknown;

  protected close(byPointer?: boolean): void {
    this.view.closeDialog({ byPointer });
  }

  get #hasFocus(): boolean {
    return this.contains((this.getRootNode() as ShadowRoot).activeElement);
  }

  /** Keeps the focus in the dialog when what had it goes away. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.#hasFocus;
    super.update(changed);
    if (hadFocus && !this.#hasFocus) this.querySelector<HTMLElement>('.dialog')!.focus();
  }

  protected override render(): TemplateResult {
    const heading = this.texts.get(this.control);
    return html`<div class="dialog" part="panel" role="dialog" aria-label=${heading} tabindex="-1">
      <div class="dialog-head">
        <h2 .textContent=${heading}></h2>
        ${this.tools?.()}
        ${this.iconButton(this.text('close'), CLOSE_ICON, ({ detail }) => this.close(detail > 0))}
      </div>
      <div class="dialog-body" tabindex=${this.control === 'help' ? 0 : -1}>${this.content()}</div>
    </div>`;
  }
}
