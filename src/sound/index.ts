// The part that holds the sounds.
import type { ReactiveController } from 'lit';
import type { Widget } from '../controllers/widget.js';
import { playSounds } from './speaker.js';

/** Keeps a speaker for just as long as the sound is on and the element is in a page. */
export function attach(widget: Widget): ReactiveController {
  const { host, session, settings } = widget;
  let playing: AbortController | undefined;

  function follow(): void {
    if (settings.get('sound') && host.isConnected) {
      if (!playing) playSounds(session.events, host, (playing = new AbortController()).signal);
    } else {
      playing?.abort();
      playing = undefined;
    }
  }

  const controller = { hostUpdated: follow, hostDisconnected: follow };
  widget.addController(controller);
  follow();
  return controller;
}
