import type { Words } from '../i18n/texts.js';
import type { Host } from '../platform/host.js';
import type { GameStore } from '../store/game-store.js';
import type { AnnouncerController } from './announcer.js';

/** Tells the player what went wrong last, until they next change the board. */
export class NoticeController {
  words?: Words;
  readonly #host: Host;
  readonly #announcer: AnnouncerController;

  constructor(host: Host, store: GameStore, announcer: AnnouncerController) {
    this.#host = host;
    this.#announcer = announcer;
    store.subscribe(({ type, detail }) => {
      if (type === 'move' || (type === 'gamechange' && ['undo', 'new', 'edit'].includes(detail.reason)))
        this.clear();
    });
  }

  show(words: Words): void {
    this.words = words;
    this.#announcer.add(words);
    this.#host.requestUpdate();
  }

  clear(): void {
    if (!this.words) return;
    this.words = undefined;
    this.#host.requestUpdate();
  }
}
