import { watchKeys } from './controllers/keyboard.js';
import { watchLinks } from './controllers/links.js';
import { Widget } from './controllers/widget.js';
import { directionIndex } from './engine/board.js';
import { writeCode } from './engine/code.js';
import type { Board, Direction } from './engine/types.js';
import { ATTRIBUTES, attributeOf, OPTION_NAMES, type OptionName } from './options/page-options.js';
import type { Game2048Properties } from './properties.js';
import type { ElementState, EventDetails } from './store/events.js';
import { draw } from './ui/view.js';

export type { Board, Direction, State, Tile } from './engine/types.js';
export type { Messages } from './i18n/messages.js';
export type { ElementState, Game2048Properties };

export type Game2048Events = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };
type EventMap = Omit<HTMLElementEventMap, keyof Game2048Events> & Game2048Events;

export interface Game2048 extends Game2048Properties {
  addEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (this: Game2048, event: EventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget['addEventListener']>): void;
  removeEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (this: Game2048, event: EventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget['removeEventListener']>): void;
}

/** During server rendering there is no HTMLElement, and importing must do no harm. */
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as never);

/**
 * The game of 2048.
 *
 * @tagname game-2048
 *
 * @fires {Game2048Events['move']} move - A move changed the board: `{ direction, source, gained, spawned, state }`.
 * @fires {Game2048Events['merge']} merge - Once for each merge of a move: `{ row, column, value, state }`.
 * @fires {Game2048Events['win']} win - A move reached the target for the first time: `{ state }`.
 * @fires {Game2048Events['gameover']} gameover - A move ended the game: `{ newBest, state }`.
 * @fires {Game2048Events['gamechange']} gamechange - Anything changed, the first game shown included: `{ reason, state }`.
 *
 * @slot title - The title beside the scores.
 * @slot win - The heading of the win message.
 * @slot gameover - The heading of the game-over message.
 * @slot help - The text of the help panel.
 *
 * @csspart board - The board.
 * @csspart cell - Each cell under the tiles.
 * @csspart tile - Each tile's painted box. It is also `tile-2`, `tile-4` and so on.
 * @csspart message - The win or game-over message.
 * @csspart score - The score box.
 * @csspart best - The best score box.
 * @csspart top-tile - The top tile box.
 * @csspart moves - The move counter box.
 * @csspart button - Every button. A control's is also `new-button`, `undo-button` and so on; the pad has `up-button`.
 *
 * @cssstate won - The game waits after a win.
 * @cssstate over - The game is over.
 *
 * @cssprop --game-2048-font - The font family.
 * @cssprop --game-2048-color - The colour of text on the background.
 * @cssprop --game-2048-background - The background, and the colour of text on the accent.
 * @cssprop --game-2048-accent - The main button, the focus ring and the hint.
 * @cssprop --game-2048-board-background - The board.
 * @cssprop --game-2048-cell-background - An empty cell.
 * @cssprop --game-2048-gap - The space between cells.
 * @cssprop --game-2048-radius - The corners of tiles, boxes and buttons.
 * @cssprop --game-2048-duration - How long a move is animated; 200ms by default.
 * @cssprop --game-2048-tile-2-background - A colour or an image. There is one for each value up to 131072.
 * @cssprop --game-2048-tile-2-color - The tile's text. There is one for each value up to 131072.
 */
export class Game2048 extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  static {
    for (const name of OPTION_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: Game2048) {
          return JSON.parse(JSON.stringify(this.#widget.options.get(name))) as unknown;
        },
        set(this: Game2048, value: unknown) {
          this.#widget.setOption(name, value);
        },
      });
    }
  }

  readonly #widget = new Widget(this);
  /** Attributes that an upgrade is about to report, though a property was set over them meanwhile. */
  readonly #outranked = new Set<OptionName>();

  constructor() {
    super();
    draw(this.#widget);
    watchKeys(this.#widget);
    watchLinks(this.#widget);
    // A property that was set before the tag was defined hides the accessor.
    for (const name of OPTION_NAMES) {
      if (!Object.hasOwn(this, name)) continue;
      this.#widget.setOption(name, this[name]);
      delete (this as Partial<Game2048Properties>)[name];
      if (this.hasAttribute(attributeOf(name))) this.#outranked.add(name);
    }
  }

  /** A plain snapshot of the game and its records. */
  get state(): ElementState {
    return this.#widget.settle().state;
  }

  /** Makes a move, and tells whether the board changed. */
  move(direction: Direction): boolean {
    const index = directionIndex(direction);
    return this.#widget.settle().move(index, 'api');
  }

  /** Starts a new game under the page's rules. Until its first move, the player can take the unfinished one back. */
  newGame(): void {
    this.#widget.newGame();
  }

  /** Goes on after a win, while `status` is `won`. */
  keepPlaying(): void {
    this.#widget.settle().keepPlaying();
  }

  /** Takes back one move. False at the start of the game and at the last edit. */
  undo(): boolean {
    return this.#widget.settle().undo();
  }

  /** An edit: a board of the game's size, with at least one tile. */
  setBoard(board: Board): void {
    this.#widget.settle().edit(board);
  }

  /** Shows the AI's move. Null if there is none or the board changed meanwhile; rejects if the AI can't load. */
  hint(): Promise<Direction | null> {
    return this.#widget.extras.hint();
  }

  /** A URL-safe code of the rules, seed, moves, edits and assists. */
  exportGame(): string {
    return writeCode(this.#widget.settle().match);
  }

  /** Plays on from a game code, a share link, or the original game's `gameState` JSON. */
  async importGame(text: string): Promise<void> {
    return (await this.#widget.extras.load('panels')).importGame(this.#widget, text);
  }

  /** Clears the best score and the best tile of the current rules. */
  clearBest(): void {
    this.#widget.settle().clearBest();
  }

  /** Focuses the board. */
  override focus(options: FocusOptions = {}): void {
    if (!this.isConnected) return;
    this.#widget.performUpdate();
    this.#widget.focusBoard(options);
  }

  /** @internal */
  attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const name = OPTION_NAMES[ATTRIBUTES.indexOf(attribute)];
    if (!this.#outranked.delete(name)) this.#widget.setOption(name, value);
  }

  /** @ignore */
  connectedCallback(): void {
    this.#widget.connect();
  }

  /** @ignore */
  disconnectedCallback(): void {
    this.#widget.disconnect();
  }

  /**
   * Settles once the changes so far are drawn, as on a Lit element.
   * @ignore
   */
  get updateComplete(): Promise<boolean> {
    return this.#widget.updateComplete.then(() => true);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}
