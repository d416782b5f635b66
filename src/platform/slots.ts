/** What the page has put into a slot, and not hidden. */
export const inSlot = (host: Element, name?: string): HTMLElement[] =>
  ([...host.children] as HTMLElement[]).filter((child) => child.slot === name && !child.hidden);

/** Empty if the slot is. */
export const wordsInSlot = (host: Element, name?: string): string =>
  inSlot(host, name)
    .map((child) => child.innerText || child.getAttribute('alt'))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
