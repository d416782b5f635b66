import { consume, createContext } from '@lit/context';
import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { Component, icon } from '../../components/component.js';
import { ENGLISH_PANELS } from '../../i18n/english-panels.js';
import type { Values } from '../../i18n/messages.js';
import type { Texts } from '../../i18n/texts.js';
import { keepGestures } from '../../input/gestures.js';
import type { Services } from '../../loading/services.js';
import type { GameStore } from '../../store/game-store.js';
import { panelStyles } from './panel.styles.js';

export type PanelKey = keyof typeof ENGLISH_PANELS;

/** For panels, which look at whole games. The other components get only snapshots. */
export const servicesContext = createContext<Services>(Symbol.for('game-2048 services'));

export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';

export const panelText = (texts: Texts, key: PanelKey, values?: Values): string =>
  texts.translate(key, ENGLISH_PANELS[key], values);

/** A component that the player opens, and closes with Escape. */
export abstract class Panel extends Component {
  static override styles: CSSResultGroup = panelStyles;

  @consume({ context: servicesContext }) protected services!: Services;

  constructor() {
    super();
    keepGestures(this);
    // Keys typed in a panel are for neither the board nor the page's shortcuts.
    this.addEventListener('keydown', (event) => {
      if (event.key !== 'Tab') event.stopPropagation();
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      this.close();
    });
  }

  protected abstract close(): void;

  protected get store(): GameStore {
    return this.services.store;
  }

  protected text(key: PanelKey, values?: Values): string {
    return panelText(this.texts, key, values);
  }

  /** In a small box, an answer may appear below what is in view. */
  protected async reveal(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector(selector)?.scrollIntoView?.({ block: 'nearest' });
  }

  protected button(text: string, action: () => void, kind = ''): TemplateResult {
    return html`<button
      type="button"
      part=${kind === 'primary' ? 'button primary' : 'button'}
      class=${kind}
      .textContent=${text}
      @click=${action}
    ></button>`;
  }

  protected iconButton(name: string, path: string, action: (event: MouseEvent) => void): TemplateResult {
    return html`<button
      type="button"
      part="button"
      class="icon quiet"
      title=${name}
      aria-label=${name}
      @click=${action}
    >
      ${icon(path)}
    </button>`;
  }
}
