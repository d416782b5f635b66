import type { Command } from './commands.js';
import type { Widget } from './widget.js';

// Both in the order of the engine's directions.
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const WASD = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

export const SHORTCUTS: Record<string, Command | undefined> = {
  u: 'undo',
  n: 'new',
  h: 'hint',
  p: 'autoplay',
  c: 'edit',
  b: 'read',
  '?': 'help',
};

/** What takes keys of its own. */
const FIELDS =
  'input,textarea,select,audio,video,dialog,[contenteditable]:not([contenteditable=false]),' +
  '[role=application],[role=dialog],[role$=box],[role$=grid],[role^=menu],[role^=radio],' +
  '[role=slider],[role=spinbutton],[role=tablist],[role=toolbar],[role=tree]';

/** Turns keys into moves and commands, and leaves alone every key that isn't meant for the game. */
export function watchKeys(widget: Widget): void {
  const { host, root, options, commands } = widget;
  /** The key that was last handled. Its release is kept from the page too. */
  let taken: string | undefined;

  function handle(event: KeyboardEvent, isOwn: boolean): void {
    const { key = '', code = '' } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing || key === 'Process') return;
    if (options.get('keys') === 'none' || event.defaultPrevented || widget.dialog) return;

    const direction = Math.max(ARROWS.indexOf(key), WASD.indexOf(code));
    // Letters go by meaning, but by position on layouts that have no Latin ones.
    const letter = (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
    const command =
      key === 'Enter'
        ? (event.target as Element).matches?.('.board,body') && commands.onEnter()
        : SHORTCUTS[letter];

    if (direction >= 0) {
      if (!isOwn && !widget.settle().canMove) return;
      commands.move(direction, 'keyboard');
    } else if (command && commands.offers(command)) {
      if (!event.repeat || command === 'undo') commands.run(command);
    } else return;
    taken = code;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const isUnclaimed = (path: Element[]): boolean =>
    // A custom element that has the focus may hide a field in a closed shadow root.
    !path[0].localName?.includes('-') &&
    !path.some(
      (node) => node instanceof host.constructor || (node.matches?.(FIELDS) && !node.contains(host)),
    );

  // Keys typed in what the page has put into a slot pass through the shadow root too.
  root.addEventListener(
    'keydown',
    (event) => root.contains(event.target as Node) && handle(event as KeyboardEvent, true),
  );
  widget.addController({
    hostConnected() {
      // On the way down from the window, so that the page's own shortcuts come second.
      widget.listen('keydown', (event) => {
        if (options.get('keys') !== 'page' || !isUnclaimed(event.composedPath() as Element[])) return;
        if (host.checkVisibility?.() !== false) handle(event, false);
      });
      widget.listen('keyup', (event) => {
        if (event.code !== taken) return;
        taken = undefined;
        event.stopPropagation();
      });
    },
  });
}
