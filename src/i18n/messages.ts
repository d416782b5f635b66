import type { ENGLISH_PANELS } from './english-panels.js';
import type { ENGLISH } from './english.js';

/** Text with `{name}` placeholders, or one such text for each plural form of `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type MainKey = keyof typeof ENGLISH;
export type MessageKey = MainKey | keyof typeof ENGLISH_PANELS;

/** Any texts, by key. */
export type Messages = Partial<Record<MessageKey, Message>>;

export type Dictionary = Record<Exclude<MessageKey, 'title'>, Message>;

export type Values = Record<string, string | number>;

const numberFormats: Record<string, Intl.NumberFormat> = {};

export const formatNumber = (locale: string, value: number): string =>
  // Making the first format takes tens of milliseconds, which would stall the move that passes 1,000.
  /^en(-US|-GB)?$/.test(locale)
    ? `${value}`.replace(/\B(?=(...)+$)/g, ',')
    : (numberFormats[locale] ??= new Intl.NumberFormat(locale)).format(value);

/** Fills in the first of `candidates` that is a message, with the numbers and plurals of a locale. */
export const format = (locale: string, candidates: (Message | undefined)[], values: Values = {}): string =>
  candidates
    .map((message) =>
      message && typeof message === 'object'
        ? (message[new Intl.PluralRules(locale).select(+values.count)] ?? message.other)
        : message,
    )
    .find((message) => typeof message === 'string')!
    .replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name];
      return typeof value === 'string'
        ? value
        : typeof value === 'number'
          ? formatNumber(locale, value)
          : placeholder;
    });
