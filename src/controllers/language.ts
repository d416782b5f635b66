import { type Language as Translation, languageOf, toLocale } from '../i18n/match.js';
import {
  format,
  formatNumber,
  type Message,
  type MessageKey,
  type Messages,
  type Values,
} from '../i18n/messages.js';
import type { Widget } from './widget.js';

export interface Language {
  locale: string;
  /** The translation for the locale, once it has arrived. */
  dictionary?: Messages;
  translate(key: MessageKey, english: Message, values?: Values): string;
  number(value: number): string;
  /** The `lang` and `dir` of the texts. A page that brings its own texts in its own language knows best. */
  marking(): [lang?: string, dir?: string];
}

/** Follows the `lang` that a widget inherits, through shadow roots too, and loads its translation. */
export function createLanguage(widget: Widget): Language {
  const { host, options } = widget;
  const watcher = new MutationObserver(follow);
  let wanted: Translation | undefined;
  let failed = false;

  const language: Language = {
    locale: 'en',
    translate: (key, english, values) =>
      format(language.locale, [options.get('messages')?.[key], language.dictionary?.[key], english], values),
    number: (value) => formatNumber(language.locale, value),
    marking() {
      const { locale, dictionary } = language;
      if (dictionary) return [locale, wanted === 'ar' ? 'rtl' : 'ltr'];
      return options.get('messages') && !/^en\b/.test(locale) ? [] : ['en', 'ltr'];
    },
  };

  async function load(): Promise<void> {
    const asked = (wanted = languageOf(language.locale));
    failed = false;
    const part = asked && (await widget.extras.load(asked).catch(widget.warn));
    if (asked !== wanted) return;
    language.dictionary = part?.messages;
    failed = !!asked && !part;
    widget.requestUpdate();
  }

  function follow(): void {
    let lang: string | null | undefined;
    for (let element: Element | undefined = host; element;) {
      const root = element.getRootNode() as ShadowRoot;
      watcher.observe(root, { subtree: true, attributeFilter: ['lang'] });
      lang ??= element.closest('[lang]')?.getAttribute('lang');
      element = root.host;
    }
    const locale = lang && lang !== 'en' ? toLocale(lang) : 'en';
    if (locale === language.locale && !failed) return;
    language.locale = locale;
    void load();
  }

  // A translation that didn't arrive gets another try when the player comes back.
  host.addEventListener('focusin', follow);
  widget.addController({ hostConnected: follow, hostDisconnected: () => watcher.disconnect() });
  return language;
}
