import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { type CommandName, COMMANDS, offeredCommands } from '../commands/commands.js';
import { ICONS } from '../commands/icons.js';
import { keepGestures } from '../input/gestures.js';
import { listenWhileConnected } from '../platform/host.js';
import { Component, icon } from './component.js';
import type { GameView } from './contexts.js';
import { widthOf } from './fit.js';
import { toolbarStyles } from './toolbar.styles.js';

const TOOLS = (Object.keys(COMMANDS) as CommandName[]).filter((name) => COMMANDS[name].icon);

/** So many buttons fit at full size in the narrowest widget, the menu's own among them. */
const PLACES = 4;

/** The few commands that a player uses all the time, and a menu of the rest. */
export class Toolbar extends Component {
  static override styles = toolbarStyles;

  /** The command that the player is waiting for. */
  @property({ attribute: false }) busy?: CommandName;
  @state() private isMenuOpen = false;

  constructor() {
    super();
    keepGestures(this, () => this.isMenuOpen);
    listenWhileConnected(this, {
      pointerdown: (event) => (this.isMenuOpen &&= event.composedPath().includes(this)),
    });
  }

  protected override factsOf(game: GameView): unknown[] {
    const commands = TOOLS.map((name) => COMMANDS[name]);
    return [
      game.canMove,
      ...commands.flatMap(({ isEnabled, left, pressed }) => [
        isEnabled?.(game),
        left?.count(game),
        pressed?.when(game),
      ]),
    ];
  }

  protected override render(): unknown {
    const offered = offeredCommands(this.config).filter((name) => TOOLS.includes(name));
    if (!offered.length) return nothing;
    const inBar = this.#barOf(offered);
    const inMenu = offered.filter((name) => !inBar.includes(name));
    // Each tool keeps its place in the list, so that a button keeps the focus while others come and go.
    const among = (names: CommandName[], button: (name: CommandName) => unknown) =>
      TOOLS.map((name) => (names.includes(name) ? button(name) : nothing));

    return html`<div class="toolbar" part="toolbar" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
      ${among(inBar, (name) => (name === 'new' ? this.#newButton() : this.#button(name, 'icon quiet')))}
      ${
        inMenu.length
          ? html`${this.#menuButton(inMenu)}
              <div class="menu-layer" ?hidden=${!this.isMenuOpen} @click=${this.#closeMenu}>
                <div class="menu" part="menu" id="menu" role="group" aria-label=${this.texts.get('more')}>
                  ${among(inMenu, (name) => this.#button(name, 'quiet', { showsLabel: true }))}
                </div>
              </div>`
          : nothing
      }
    </div>`;
  }

  /** A switch that is on comes out of the menu, so that it can be turned off at once. */
  #barOf(offered: CommandName[]): CommandName[] {
    if (offered.length <= PLACES) return offered;
    const on = offered.filter((name) => COMMANDS[name].pressed?.when(this.game));
    return [...new Set([...on, ...offered])].slice(0, PLACES - 1);
  }

  #newButton(): TemplateResult {
    const width = `--_label-width: ${widthOf(this.texts.get('newGame')) * 0.9}`;
    // Once the game is won or over, its message has the main button.
    const kind = this.game.canMove ? 'primary' : '';
    return html`<div class="new" .style=${width}>${this.#button('new', kind, { showsLabel: true })}</div>`;
  }

  #button(name: CommandName, kind: string, { showsLabel = false } = {}): TemplateResult {
    const command = COMMANDS[name];
    const count = command.left?.count(this.game) ?? null;
    const plainLabel = this.texts.get(command.label);
    const label =
      count === null ? plainLabel : `${plainLabel}: ${this.texts.get(command.left!.label, { count })}`;
    const isPressed = command.pressed?.when(this.game);
    return html`<button
      type="button"
      part="button ${name}-button${kind === 'primary' ? ' primary' : ''}"
      class=${kind}
      title=${label}
      aria-label=${label}
      aria-pressed=${isPressed ?? nothing}
      aria-disabled=${command.isEnabled?.(this.game) === false || nothing}
      aria-busy=${this.busy === name || nothing}
      @click=${(event: MouseEvent) => this.#run(event, name)}
    >
      ${icon(isPressed ? command.pressed!.icon : command.icon!)}
      ${count === null ? nothing : html`<small .textContent=${count > 99 ? '99+' : this.texts.number(count)}></small>`}
      ${showsLabel ? html`<span .textContent=${label}></span>` : nothing}
    </button>`;
  }

  #menuButton(inMenu: CommandName[]): TemplateResult {
    const label = this.texts.get('more');
    return html`<button
      type="button"
      part="button"
      class="icon quiet more"
      title=${label}
      aria-label=${label}
      aria-controls="menu"
      aria-expanded=${this.isMenuOpen}
      aria-busy=${inMenu.some((name) => name === this.busy) || nothing}
      @click=${() => (this.isMenuOpen ? this.#closeMenu() : void this.#openMenu())}
    >
      ${icon(ICONS.dots)}
    </button>`;
  }

  #run(event: MouseEvent, name: CommandName): void {
    this.#closeMenu();
    this.press(event, { type: 'command', name });
  }

  get #items(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.menu button')];
  }

  async #openMenu(): Promise<void> {
    const { offsetTop, offsetHeight } = this.querySelector<HTMLElement>('.more')!;
    this.style.setProperty('--_menu-top', `${offsetTop + offsetHeight}px`);
    this.isMenuOpen = true;
    await this.updateComplete;
    this.#items[0]?.focus();
  }

  readonly #closeMenu = (): void => {
    if (!this.isMenuOpen) return;
    this.isMenuOpen = false;
    this.querySelector<HTMLElement>('.more')?.focus({ preventScroll: true });
  };

  /** Safari gives a clicked button no focus, so only focus that lands elsewhere closes the menu. */
  readonly #onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget && !this.contains(relatedTarget as Node)) this.isMenuOpen = false;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (!this.isMenuOpen || event.key === 'Tab') return;
    // While the menu is open, no key plays.
    event.stopPropagation();
    const items = this.#items;
    const at = items.indexOf(event.target as HTMLElement);
    const places: Partial<Record<string, number>> = {
      ArrowDown: (at + 1) % items.length,
      ArrowUp: at - 1,
      Home: 0,
      End: -1,
    };
    const place = places[event.key];
    if (event.key === 'Escape') this.#closeMenu();
    else if (place !== undefined) items.at(place)?.focus();
    else return;
    event.preventDefault();
  };
}
