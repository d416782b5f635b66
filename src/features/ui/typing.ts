import { type Host, listenWhileConnected } from '../../platform/host.js';

/**
 * From outside, a widget doesn't look like a field, so a page's single-key shortcuts would fire as the player types.
 * The characters still arrive, since that is the events' default action.
 */
export function keepTypingFromPage(host: Host): void {
  const keep = (event: KeyboardEvent) => {
    const isInField = host.shadowRoot!.activeElement?.matches('.field input');
    const isNamedKey = /^[A-Z]\w+$/.test(event.key) && !['Dead', 'Process', 'Backspace'].includes(event.key);
    if (isInField && !isNamedKey) event.stopImmediatePropagation();
  };
  listenWhileConnected(host, { keydown: keep, keypress: keep, keyup: keep });
}
