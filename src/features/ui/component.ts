import { consume, createContext } from '@lit/context';
import { css, type CSSResultOrNative, LitElement } from 'lit';
import type { Texts } from '../../i18n/texts.js';
import type { Services } from '../../loading/services.js';
import type { Config } from '../../options/config.js';
import { addStyles } from '../../platform/styles.js';
import type { Session } from '../../session/session.js';
import type { Snapshot } from '../../session/snapshot.js';
import type { View } from '../../view/view.js';

/** What comes down to the panels at each of the widget's updates. */
export interface PanelContext extends View {
  services: Services;
  closeDialog(how?: { byPointer?: boolean; toBoard?: boolean }): void;
  closeEditor(): void;
}

export const panelContext = createContext<PanelContext>(Symbol('game-2048'));

const componentStyles: CSSResultOrNative = css`
  .component {
    display: contents;
  }
`;

/** A piece of the widget that holds state. It renders into the widget's one shadow root, so that `::part` and slots reach it. */
export abstract class Component extends LitElement {
  @consume({ context: panelContext, subscribe: true }) protected view!: PanelContext;

  protected get session(): Session {
    return this.view.services.store.session;
  }

  protected get game(): Snapshot {
    return this.view.game;
  }

  protected get config(): Config {
    return this.view.config;
  }

  protected get texts(): Texts {
    return this.view.texts;
  }

  override connectedCallback(): void {
    this.className = 'component';
    addStyles(this.getRootNode() as ShadowRoot, [
      componentStyles,
      ...(this.constructor as typeof LitElement).elementStyles,
    ]);
    super.connectedCallback();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}

const defined = new WeakSet<object>();

/** Tags are global, so each class takes the first that is free, and two copies of this library never share one. */
export function create<Element extends Component>(Class: new () => Element): Element {
  for (let number = 1; !defined.has(Class); number++) {
    const tag = `game-2048-panel-${number}`;
    if (customElements.get(tag)) continue;
    customElements.define(tag, Class);
    defined.add(Class);
  }
  return new Class();
}
