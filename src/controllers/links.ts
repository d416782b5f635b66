import type { Widget } from './widget.js';

export const LINK_MARK = '#game-2048=';

/** In the order in which they were connected. */
const connected = new Set<Widget>();

/** Opens the share link in the page's address, if this is the first widget that offers sharing. */
export function watchLinks(widget: Widget): void {
  function open(): void {
    const { window } = widget;
    const hash = window?.location.hash;
    if (!hash?.startsWith(LINK_MARK)) return;
    const first = [...connected].find((other) => other.window === window && other.commands.offers('share'));
    if (first === widget) widget.extras.openReplay(hash, 'the link');
  }

  widget.addController({
    hostConnected() {
      connected.add(widget);
      widget.listen('hashchange', open);
    },
    hostDisconnected: () => connected.delete(widget),
    hostUpdated: () => widget.hasUpdated || open(),
  });
}
