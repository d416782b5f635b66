import { DIRECTIONS } from '../engine/board.js';
import type { MoveSource } from '../store/events.js';
import type { Widget } from './widget.js';

export type Command =
  'new' | 'undo' | 'hint' | 'autoplay' | 'share' | 'settings' | 'help' | 'edit' | 'read' | 'continue';

/** What the player may do, by button or by key. The element's methods don't pass through here. */
export interface Commands {
  /** What the message on the board proposes. */
  onEnter(): Command | undefined;
  /** Has the page made it available? */
  offers: (command: Command) => boolean;
  /** Would it do anything now? */
  applies(command: Command): boolean;
  move(direction: number, source: MoveSource): void;
  run(command: Command): void;
}

export function createCommands(widget: Widget): Commands {
  const { session, options, text } = widget;

  function applies(command: Command): boolean {
    const { replayed, match, canMove, autoplaying } = widget.settle();
    if (command === 'undo') return !replayed && match.canUndo;
    if (command === 'edit') return !replayed;
    return command === 'hint' ? canMove : command !== 'autoplay' || canMove || autoplaying;
  }

  return {
    applies,

    onEnter() {
      const { replayed, match, canMove } = widget.settle();
      if (!replayed && !canMove) return match.status === 'won' ? 'continue' : 'new';
    },

    offers: (command) =>
      command === 'read' ||
      command === 'continue' ||
      (command === 'edit' ? options.get('cheat') : options.get('controls').includes(command)),

    move(direction, source) {
      widget.settle().setAutoplaying(false);
      if (!session.move(direction, source) && session.canMove) {
        widget.announcer.say(() => text('blocked', { direction: text(DIRECTIONS[direction]) }));
      }
    },

    run(command) {
      if (!applies(command)) return;
      if (command === 'new') widget.newGame();
      else if (command === 'continue') session.keepPlaying();
      else if (command === 'hint') widget.extras.hint().catch(widget.warn);
      else if (command === 'autoplay') session.setAutoplaying(!session.autoplaying);
      else if (command === 'read') widget.announcer.readBoard();
      else if (command === 'undo') {
        session.setAutoplaying(false);
        session.undo();
      } else widget.extras.openPanel(command);
    },
  };
}
