import type { ReactiveController } from 'lit';
import type { Texts, LazyText } from '../i18n/texts.js';
import type { Host } from '../platform/host.js';

/** Of things that are said faster than this, only the last is spoken. */
const PAUSE_MS = 200;

/** Decides what the live region holds. */
export class AnnouncerController implements ReactiveController {
  spoken = '';
  readonly #host: Host;
  readonly #texts: () => Texts;
  #waiting?: LazyText;
  #timer = 0;

  constructor(host: Host, texts: () => Texts) {
    this.#host = host;
    this.#texts = texts;
    host.addController(this);
  }

  /** Replaces what is waiting to be said. The words are found later, off the move's path. */
  say(words: LazyText): void {
    this.#cancel();
    if (!this.#host.isConnected) return;
    this.#waiting = words;
    this.#timer = setTimeout(() => this.#speak(words(this.#texts())), PAUSE_MS);
  }

  /** Says this as well as what is waiting. */
  add(words: LazyText): void {
    const waiting = this.#waiting;
    this.say(waiting ? (texts) => `${waiting(texts)} ${words(texts)}` : words);
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  #speak(text: string): void {
    this.#waiting = undefined;
    // The same words twice in a row must still be a change, or they go unspoken.
    this.spoken = text === this.spoken ? `${text}\xa0` : text;
    this.#host.requestUpdate();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
  }
}
