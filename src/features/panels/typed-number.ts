import { tidy } from '../../engine/values.js';

/** Arabic and Persian digits. Both rows start at a multiple of 16. */
const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
const ARABIC_THOUSANDS = '\u066c';
const BEFORE_THREE_DIGITS = /\D(?=\d{3})/g;

/** Rewrites a number, as it is typed in a locale, with the digits and commas that the engine reads. */
export function plainNumber(typed: string, locale: string): string {
  const parts = new Intl.NumberFormat(locale).formatToParts(1_000_000);
  const separators = [ARABIC_THOUSANDS, parts.find(({ type }) => type === 'group')?.value];
  return tidy(typed)
    .replace(EASTERN_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(BEFORE_THREE_DIGITS, (mark) => (separators.includes(mark) ? ',' : mark));
}
