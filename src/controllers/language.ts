import type { ReactiveController } from 'lit';
import type { TileList } from '../engine/tiles.js';
import { languageOf, toLocale } from '../i18n/match.js';
import type { Messages } from '../i18n/messages.js';
import { Texts } from '../i18n/texts.js';
import type { FeatureLoader } from '../loading/feature-loader.js';
import type { Config } from '../options/config.js';
import type { Host } from '../platform/host.js';
import { wordsInSlot } from '../platform/slots.js';
import { warnOnce } from '../platform/warn.js';
import type { ElementState } from '../session/events.js';

/** Follows the `lang` that a widget inherits, through shadow roots too, and loads its translation. */
export class LanguageController implements ReactiveController {
  readonly #host: Host;
  readonly #loader: FeatureLoader;
  readonly #state: () => ElementState;
  readonly #watcher = new MutationObserver(() => this.#follow());
  #locale = 'en';
  #dictionary?: Messages;
  #failed = false;
  #made?: { texts: Texts; config: Config };

  constructor(host: Host, loader: FeatureLoader, state: () => ElementState) {
    this.#host = host;
    this.#loader = loader;
    this.#state = state;
    host.addController(this);
    // A translation that didn't arrive gets another try when the player comes back.
    host.addEventListener('focusin', () => this.#follow());
  }

  textsFor(config: Config, tiles: TileList): Texts {
    if (this.#made?.config !== config || this.#made.texts.sources.tiles !== tiles) {
      const { messages, tileLabels } = config;
      const texts = new Texts({
        locale: this.#locale,
        dictionary: this.#dictionary,
        messages,
        tileLabels,
        tiles,
        state: this.#state,
        slottedTitle: () => wordsInSlot(this.#host, 'title'),
        warn: (problem) => void warnOnce(this.#host, problem),
      });
      this.#made = { texts, config };
    }
    return this.#made.texts;
  }

  hostConnected(): void {
    this.#follow();
  }

  hostDisconnected(): void {
    this.#watcher.disconnect();
  }

  #follow(): void {
    let lang: string | null | undefined;
    let element: Element | undefined = this.#host;
    while (element) {
      const root = element.getRootNode() as ShadowRoot;
      this.#watcher.observe(root, { subtree: true, attributeFilter: ['lang'] });
      lang ??= element.closest('[lang]')?.getAttribute('lang');
      element = root.host;
    }
    // Plain English spares the start the cost of loading Intl.
    const locale = lang && lang !== 'en' ? toLocale(lang) : 'en';
    if (locale !== this.#locale || this.#failed) void this.#switchTo(locale);
  }

  async #switchTo(locale: string): Promise<void> {
    this.#locale = locale;
    this.#failed = false;
    const language = languageOf(locale);
    const chunk =
      language && (await this.#loader.load(language).catch((problem) => void warnOnce(this.#host, problem)));
    if (locale !== this.#locale) return;
    this.#dictionary = chunk?.messages;
    this.#failed = !!language && !chunk;
    this.#made = undefined;
    this.#host.requestUpdate();
  }
}
