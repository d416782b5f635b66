import type { ReactiveController } from 'lit';
import type { Host } from '../platform/host.js';
import type { Store } from '../session/store.js';

/** Only elements can name a slot, so content with loose text goes into one span. */
function copyOf({ content, slot }: HTMLTemplateElement): Element[] {
  const wrapper = document.createElement('span');
  wrapper.append(content.cloneNode(true));
  const hasText = [...wrapper.childNodes].some((node) => node instanceof Text && node.data.trim());
  return (hasText ? [wrapper] : [...wrapper.children]).map((element) => Object.assign(element, { slot }));
}

/** Puts a copy of each `<template slot>` beside it, from when its slot is first shown until another game is on the board. */
export class SlotTemplatesController implements ReactiveController {
  readonly #host: Host;
  readonly #store: Store;
  readonly #copies = new Map<Element, Element[]>();
  #game?: [session: unknown, id: string];

  constructor(host: Host, store: Store) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
    // A panel draws its slot after the widget's update.
    host.renderRoot.addEventListener('slotchange', () => this.hostUpdated());
  }

  hostUpdated(): void {
    const { session } = this.#store;
    const isSameGame = this.#game?.[0] === session && this.#game[1] === session.current.id;
    this.#game = [session, session.current.id];
    for (const [template, copy] of this.#copies) {
      if (isSameGame && template.parentNode === this.#host) continue;
      for (const element of copy) element.remove();
      this.#copies.delete(template);
    }
    for (const template of this.#host.querySelectorAll<HTMLTemplateElement>(':scope>template')) {
      if (!template.assignedSlot || template.hidden || this.#copies.has(template)) continue;
      const copy = copyOf(template);
      this.#copies.set(template, copy);
      template.after(...copy);
    }
  }
}
