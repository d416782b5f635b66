import type { Actions } from '../commands/actions.js';
import { type CommandName, keyOf, offeredCommands } from '../commands/commands.js';
import { proposedCommand, showsPrize } from '../commands/outcome.js';
import type { Direction } from '../engine/types.js';
import type { Config } from '../options/config.js';
import { type Host, isPaused, listenWhileConnected } from '../platform/host.js';
import type { Store } from '../session/store.js';

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};
/** By position, so that it works on every layout. */
const WASD: Partial<Record<string, Direction>> = { KeyW: 'up', KeyD: 'right', KeyS: 'down', KeyA: 'left' };

const VIM: Partial<Record<string, Direction>> = { k: 'up', l: 'right', j: 'down', h: 'left' };

/** What takes keys of its own. */
const FIELDS =
  'input,textarea,select,audio,video,dialog,[contenteditable]:not([contenteditable=false]),' +
  '[role=application],[role=dialog],[role$=box],[role$=grid],[role^=menu],[role^=radio],' +
  '[role=slider],[role=spinbutton],[role=tablist],[role=toolbar],[role=tree]';

interface KeyboardSources {
  store: Store;
  config: () => Config;
  /** A dialog has the keys to itself. */
  hasOpenDialog: () => boolean;
  actions: Actions;
}

const isForOthers = (event: KeyboardEvent): boolean =>
  event.altKey || event.isComposing || event.key === 'Process' || event.defaultPrevented;

/** Letters go by meaning, but by position on layouts that have no Latin ones. Autofill sends events with neither. */
const letterOf = ({ key = '', code = '' }: KeyboardEvent): string =>
  (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();

/** Turns keys into moves and commands, and leaves alone every key that isn't meant for the game. */
export class KeyboardController {
  readonly #host: Host;
  readonly #sources: KeyboardSources;
  /** The key that was last handled. Its release is kept from the page too. */
  #taken?: string;

  constructor(host: Host, sources: KeyboardSources) {
    this.#host = host;
    this.#sources = sources;
    // On the way down from the window, so that the page's own shortcuts come second.
    listenWhileConnected(host, {
      keydown: (event) => this.#onPageKey(event),
      keyup: (event) => this.#onRelease(event),
    });
  }

  /** For the template: keys that are pressed inside the widget. */
  readonly onOwnKey = (event: KeyboardEvent): void => {
    // Keys typed in what the page has put into a slot pass through here too.
    if (this.#host.renderRoot.contains(event.target as Node)) this.#handle(event, { isOwn: true });
  };

  #onPageKey(event: KeyboardEvent): void {
    if (this.#sources.config().keys !== 'page' || this.#isClaimed(event.composedPath() as Element[])) return;
    this.#handle(event, { isOwn: false });
  }

  #onRelease(event: KeyboardEvent): void {
    if (event.code !== this.#taken) return;
    this.#taken = undefined;
    event.stopPropagation();
  }

  /** Is the key meant for a field, or for a widget that hears it by itself? */
  #isClaimed(path: Element[]): boolean {
    const host = this.#host;
    // A closed shadow root hides the rest of the path: this widget, or a custom element's field.
    if (host.matches(':focus-within') || path[0].localName?.includes('-')) return true;
    return path.some(
      (node) => node instanceof host.constructor || (node.matches?.(FIELDS) && !node.contains(host)),
    );
  }

  #handle(event: KeyboardEvent, { isOwn }: { isOwn: boolean }): void {
    const { store, config, hasOpenDialog, actions } = this.#sources;
    if (isForOthers(event) || config().keys === 'none' || hasOpenDialog() || isPaused(this.#host)) return;
    const hasModifier = event.ctrlKey || event.metaKey;
    const direction = !hasModifier && this.#directionFor(event);
    const command = hasModifier ? isOwn && this.#undoOrRedo(event) : !direction && this.#commandFor(event);
    const couldMove = store.session.canMove;
    // A game that can't move leaves the page its arrows.
    if (direction && (isOwn || couldMove)) actions.move(direction, 'keyboard');
    else if (!command) return;
    else if (!event.repeat || command === 'undo' || command === 'redo') actions.run(command);
    // Wherever the focus was, Enter must now answer the message.
    if (isOwn && couldMove && !store.session.canMove) actions.focusBoard();
    this.#taken = event.code;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #undoOrRedo(event: KeyboardEvent): CommandName | undefined {
    if (!this.#sources.config().controls.includes('undo')) return;
    const letter = letterOf(event);
    if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
    if (letter === 'y' && event.ctrlKey) return 'redo';
  }

  #directionFor(event: KeyboardEvent): Direction | undefined {
    const { letterKeys, vimKeys } = this.#sources.config();
    if (!letterKeys) return ARROWS[event.key];
    return ARROWS[event.key] ?? (vimKeys ? VIM[letterOf(event)] : undefined) ?? WASD[event.code];
  }

  #commandFor(event: KeyboardEvent): CommandName | undefined {
    const config = this.#sources.config();
    if (event.key !== 'Enter')
      return offeredCommands(config).find(
        (name) => config.letterKeys && keyOf(name, config) === letterOf(event),
      );
    // Enter does what the message on the board proposes, unless it is pressed on a button or a link.
    const game = this.#sources.store.session.snapshot;
    if (game.replaying || game.canMove || !(event.target as Element).matches?.('.board,body')) return;
    // No single key may throw a prize away.
    return showsPrize(this.#host, game) ? undefined : proposedCommand(game, config);
  }
}
