import type { ReactiveController } from 'lit';
import { type Host, listenWhileConnected } from '../platform/host.js';
import { warnOnce } from '../platform/warn.js';

const HEADINGS = 'h1,h2,h3,h4,h5,h6';
/** Not `div`, which often only wraps a line of fallback text. */
const BLOCKS = 'p,ul,ol,dl,table,pre,blockquote,figure,form,section,article,aside,nav,header,footer';

/** HTML ignores the slash in `<game-2048 />`, so the rest of the page becomes its fallback, and vanishes. */
export class UnclosedTagController implements ReactiveController {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
    // A script without `defer` meets the element before its children are parsed.
    listenWhileConnected(host, { DOMContentLoaded: () => this.#check() });
  }

  hostUpdated(): void {
    if (!this.#host.hasUpdated) this.#check();
  }

  #check(): void {
    const unslotted = [...this.#host.children].filter((child) => !child.slot);
    const count = (selector: string) =>
      unslotted.reduce(
        (sum, child) => sum + Number(child.matches(selector)) + child.querySelectorAll(selector).length,
        0,
      );
    const blocks = Math.max(
      count(BLOCKS),
      unslotted.filter((child) => child.matches(`div,${BLOCKS}`)).length,
    );
    if (count(HEADINGS) || blocks > 1) {
      warnOnce(
        this.#host,
        'it holds page content, which it hides. The tag cannot be self-closed: end it with </game-2048>',
      );
    }
  }
}
