import { consume } from '@lit/context';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { type PlayerRequest, REQUEST_EVENT } from '../commands/requests.js';
import type { Texts } from '../i18n/texts.js';
import type { Config } from '../options/config.js';
import { addStyles } from '../platform/styles.js';
import { configContext, gameContext, type GameView, textsContext } from './contexts.js';

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/**
 * A piece of the widget. State comes down to it through contexts, and its requests go up as events.
 *
 * It renders into the widget's one shadow root, so that the page's `::part` rules and slots reach it.
 * Templates bind texts as `.textContent`, since a page translator replaces the text nodes that Lit would keep,
 * and styles as `.style`, since a strict Content Security Policy refuses the attribute.
 */
export abstract class Component extends LitElement {
  @consume({ context: gameContext, subscribe: true }) protected game!: GameView;
  @consume({ context: configContext, subscribe: true }) protected config!: Config;
  @consume({ context: textsContext, subscribe: true }) protected texts!: Texts;

  #drawn: unknown[] = [];

  override connectedCallback(): void {
    this.classList.add('component');
    addStyles(this.getRootNode() as ShadowRoot, (this.constructor as typeof LitElement).elementStyles);
    super.connectedCallback();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** The facts of the game that it draws. With this, a move that changes none of them doesn't draw it again. */
  protected factsOf?(game: GameView): unknown[];

  protected override shouldUpdate(changed?: PropertyValues): boolean {
    if (!this.isConnected || !this.factsOf) return this.isConnected;
    const before = this.#drawn;
    // The page's own messages may hold any figure of the game.
    this.#drawn = [this.config, this.texts, this.config.messages && this.game, ...this.factsOf(this.game)];
    return !!changed?.size || this.#drawn.some((fact, index) => fact !== before[index]);
  }

  protected request(request: PlayerRequest): void {
    this.dispatchEvent(new CustomEvent(REQUEST_EVENT, { detail: request, bubbles: true }));
  }

  /** Safari gives a clicked button no focus, so a click hands it to the board: the arrows play on everywhere. */
  protected press(event: MouseEvent, request: PlayerRequest): void {
    const isPointer = event.detail > 0;
    if (isPointer) this.request({ type: 'focus-board' });
    this.request(request);
  }

  /** For a button that goes away once it is pressed, and so must pass on the focus even after a key. */
  protected pressAndLeave(request: PlayerRequest): void {
    this.request({ type: 'focus-board' });
    this.request(request);
  }
}
