import type { Host } from '../platform/host.js';
import { warnOnce } from '../platform/warn.js';

/** Lets a widget fill the screen, and draws it again when that begins or ends. */
export class FullscreenController {
  isOn = false;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('fullscreenchange', () => {
      this.isOn = host.matches(':fullscreen');
      host.requestUpdate();
    });
  }

  /** Leaving the page ends it, with no event at the element. */
  hostDisconnected(): void {
    this.isOn = false;
  }

  toggle(): void {
    const host = this.#host;
    const change = this.isOn ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
    change.catch((refusal) => warnOnce(host, refusal));
  }
}
