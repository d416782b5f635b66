import type { ReactiveController } from 'lit';
import type { TileList } from '../engine/tiles.js';
import { type Language, languageOf, toLocale } from '../i18n/match.js';
import { formatNumber, type Messages } from '../i18n/messages.js';
import { Texts } from '../i18n/texts.js';
import type { FeatureLoader } from '../loading/feature-loader.js';
import type { Config } from '../options/config.js';
import type { Chunk } from '../platform/chunks.js';
import type { Host } from '../platform/host.js';
import { nextTask } from '../platform/slices.js';
import { wordsInSlot } from '../platform/slots.js';
import { warnOnce } from '../platform/warn.js';
import type { ElementState } from '../session/events.js';

/** Follows the `lang` that a widget inherits, through shadow roots too, and loads its translation. */
export class LanguageController implements ReactiveController {
  isLoading = false;
  readonly #host: Host;
  readonly #loader: FeatureLoader;
  readonly #state: () => ElementState;
  readonly #watcher = new MutationObserver(() => this.#follow());
  #locale = 'en';
  #dictionary?: Messages;
  #made?: { texts: Texts; config: Config };

  constructor(host: Host, loader: FeatureLoader, state: () => ElementState) {
    this.#host = host;
    this.#loader = loader;
    this.#state = state;
    host.addController(this);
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
    const locale = toLocale(lang || 'en');
    if (locale !== this.#locale) void this.#switchTo(locale);
  }

  async #switchTo(locale: string): Promise<void> {
    this.#locale = locale;
    const language = languageOf(locale);
    const again = () => locale === this.#locale && void this.#switchTo(locale);
    this.isLoading = !!language;
    const chunk = language && (await this.#load(language, locale).catch(this.#loader.onFailure(again)));
    if (locale !== this.#locale) return;
    this.#dictionary = chunk?.messages;
    this.isLoading = false;
    this.#made = undefined;
    this.#host.requestUpdate();
  }

  async #load(language: Language, locale: string): Promise<Chunk<Language>> {
    // While the script's top level is on the stack, a request can have Chromium parse all of it again.
    await Promise.resolve();
    // The first number format is slow to make, so that is done during the download.
    void nextTask().then(() => formatNumber(locale, 0));
    return this.#loader.load(language);
  }
}
