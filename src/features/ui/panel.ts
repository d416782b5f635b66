import type { CSSResultGroup, TemplateResult } from 'lit';
import { ENGLISH_PANELS } from '../../i18n/english-panels.js';
import type { Values } from '../../i18n/messages.js';
import type { Texts } from '../../i18n/texts.js';
import { keepGestures } from '../../input/gestures.js';
import type { Services } from '../../loading/services.js';
import type { Session } from '../../session/session.js';
import { button, icon } from '../../view/button.js';
import { Component } from './component.js';
import { panelStyles } from './panel.styles.js';

export type PanelKey = keyof typeof ENGLISH_PANELS;

export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';

export const panelText = (texts: Texts, key: PanelKey, values?: Values): string =>
  texts.translate(key, ENGLISH_PANELS[key], values);

/** A component that the player opens, and closes with Escape. */
export abstract class Panel extends Component {
  static override styles: CSSResultGroup = panelStyles;

  #session?: Session;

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

  protected get services(): Services {
    return this.view.services;
  }

  protected text(key: PanelKey, values?: Values): string {
    return panelText(this.texts, key, values);
  }

  /** In a small box, an answer may appear below what is in view. */
  protected async reveal(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector(selector)?.scrollIntoView?.({ block: 'nearest' });
  }

  protected button(label: string, onClick: () => unknown, kind?: string): TemplateResult {
    return button({ label, onClick, kind });
  }

  protected iconButton(label: string, path: string, onClick: (event: MouseEvent) => unknown): TemplateResult {
    return button({ label, onClick, content: icon(path), kind: 'icon quiet' });
  }

  /** For a panel that stays open when the storage key or the rules change: it forgets what it knew of the last game. */
  protected startSession?(): void;

  protected override shouldUpdate(): boolean {
    if (!super.shouldUpdate()) return false;
    if (this.session !== this.#session) this.startSession?.();
    this.#session = this.session;
    return true;
  }
}
