import { ContextConsumer, ContextProvider, createContext } from '@lit/context';
import { html, LitElement, type TemplateResult } from 'lit';
import type { Widget } from '../controllers/widget.js';
import { ENGLISH_PANELS } from '../i18n/english-panels.js';
import type { Values } from '../i18n/messages.js';
import { panelStyles } from './panel.styles.js';

export type PanelKey = keyof typeof ENGLISH_PANELS;

const widgetContext = createContext<Widget>(Symbol('game-2048 widget'));
const providers = new WeakMap<Widget, ContextProvider<typeof widgetContext>>();

export const panelText = (widget: Widget, key: PanelKey, values?: Values): string =>
  widget.language.translate(key, ENGLISH_PANELS[key], values);

/** Makes a widget ready for panels: it provides itself to them, and they follow its every update. */
export function prepare(widget: Widget): void {
  if (providers.has(widget)) return;
  const provider = new ContextProvider(widget.find('.frame'), {
    context: widgetContext,
    initialValue: widget,
  });
  providers.set(widget, provider);
  widget.addController({ hostUpdated: () => provider.setValue(widget, true) });
  widget.addStyles(panelStyles);
}

/**
 * Renders into the widget's own shadow root, so that the page's `::part` rules and slots reach it.
 * Panels bind texts as `textContent`: a page translator replaces the text nodes that a template would keep.
 */
export abstract class Panel extends LitElement {
  readonly #consumer = new ContextConsumer(this, { context: widgetContext, subscribe: true });

  protected get widget(): Widget {
    return this.#consumer.value!;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  constructor() {
    super();
    // Keys typed in a panel are for neither the board nor the page's shortcuts.
    this.addEventListener('keydown', (event) => {
      if (event.key !== 'Tab') event.stopPropagation();
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      this.close();
    });
  }

  abstract close(): void;

  protected text(key: PanelKey, values?: Values): string {
    return panelText(this.widget, key, values);
  }

  protected button(text: string, action: () => void, kind = ''): TemplateResult {
    return html`<button
      type="button"
      part="button"
      class=${kind}
      .textContent=${text}
      @click=${action}
    ></button>`;
  }

  protected iconButton(key: PanelKey, path: string, action: () => void): TemplateResult {
    const name = this.text(key);
    return html`<button
      type="button"
      part="button"
      class="icon"
      title=${name}
      aria-label=${name}
      @click=${action}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
    </button>`;
  }
}

export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';
