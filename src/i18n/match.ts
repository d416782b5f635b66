export const LANGUAGES = ['ar', 'de', 'es', 'fr', 'ja', 'ko', 'pt', 'ru', 'zh', 'zh-hant'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A BCP 47 tag that `Intl` accepts, from a `lang` as pages write it. */
export function toLocale(lang: string): string {
  // The usual spellings spare the start the cost of loading Intl.
  if (/^[a-z]{2}(-[A-Z]{2})?$/.test(lang)) return lang;
  try {
    const [locale] = Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'));
    return locale;
  } catch {
    return 'en';
  }
}

const TRADITIONAL_CHINESE = /^zh-(Hant|TW|HK|MO)/;

/** The translation for a locale, if there is one. */
export function languageOf(locale: string): Language | undefined {
  if (TRADITIONAL_CHINESE.test(locale)) return 'zh-hant';
  const [primary] = locale.split('-');
  return LANGUAGES.find((language) => language === primary);
}
