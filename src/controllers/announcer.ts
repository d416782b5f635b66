import type { Tile } from '../engine/types.js';
import { outcomeOf } from './outcome.js';
import type { Widget } from './widget.js';

/** Of moves that come faster than this, only the last is spoken. */
const PAUSE_MS = 200;

export interface Announcer {
  /** Replaces what is waiting to be said. The words are found later, off the move's path. */
  say(compose: () => string): void;
  /** Says this as well as what is waiting. */
  add(words: string): void;
  readBoard(): void;
}

/** Says in the live region what has happened. */
export function createAnnouncer(widget: Widget): Announcer {
  const { host, session, text, label } = widget;
  let timer = 0;
  let waiting: (() => string) | undefined;
  let merges: Tile[] = [];

  function cancel(): void {
    clearTimeout(timer);
    waiting = undefined;
  }

  function say(compose: () => string): void {
    cancel();
    if (!host.isConnected) return;
    waiting = compose;
    timer = setTimeout(() => {
      const region = widget.find('.live');
      const words = compose();
      cancel();
      // A large board's table may have been waiting for the moves to stop.
      widget.requestUpdate();
      // The same words twice in a row must still be a change, or they go unspoken.
      region.textContent = region.textContent === words ? `${words}\xa0` : words;
    }, PAUSE_MS);
  }

  /** Ends with the score, and with the message on the board if there is one. */
  const report = (opening: () => string[]): void =>
    say(() => {
      const outcome = outcomeOf(widget);
      return [
        ...opening(),
        `${text('score')} ${widget.language.number(session.match.score)}.`,
        outcome?.heading,
        outcome?.detail,
        outcome?.action && text('pressEnter', { action: outcome.action }),
      ]
        .filter(Boolean)
        .join(' ');
    });

  const readBoard = (opening = ''): void =>
    report(() => [
      opening,
      ...session.state.board.map((row, index) =>
        text('row', { row: index + 1, tiles: row.map(label).join(', ') }),
      ),
    ]);

  session.events.listeners.add(({ type, detail }) => {
    if (!widget.hasUpdated || session.replayed) return;
    if (type === 'merge') merges.push(detail);
    if (type === 'move') {
      const { direction, source, spawned, state } = detail;
      const merged: Tile[] = (merges = []);
      if (source !== 'autoplay') {
        report(() => [
          `${text(direction)}.`,
          merged.length ? text('merged', { tiles: merged.map(({ value }) => label(value)).join(', ') }) : '',
          text('spawned', { tile: label(spawned.value), row: spawned.row + 1, column: spawned.column + 1 }),
        ]);
      } else if (state.status !== 'playing') report(() => []);
    }
    if (type === 'gamechange') {
      const { reason } = detail;
      if (reason === 'new' || reason === 'undo') readBoard(`${text(reason === 'new' ? 'newGame' : reason)}.`);
      if (reason === 'edit' || reason === 'continue' || (reason === 'load' && host.matches(':focus-within')))
        readBoard();
    }
  });
  widget.addController({ hostDisconnected: cancel });

  return {
    say,
    readBoard,
    add(words) {
      const before = waiting;
      say(() => (before ? `${before()} ${words}` : words));
    },
  };
}
