import { RULE_KINDS } from '../engine/rules.js';
import { freeText, type Kind, oneOf, splitList, wholeNumber } from '../engine/values.js';

export const THEMES = ['auto', 'light', 'dark', 'contrast', 'coral', 'console'] as const;
export type Theme = (typeof THEMES)[number];

export const CONTROLS = [
  'score',
  'best',
  'top-tile',
  'moves',
  'new',
  'undo',
  'hint',
  'autoplay',
  'pad',
  'share',
  'settings',
  'help',
] as const;
export type Control = (typeof CONTROLS)[number];

export const DEFAULT_CONTROLS = CONTROLS.filter((control) => control !== 'moves' && control !== 'pad');

/** HTML lets a boolean attribute have its own name as its value. */
const flag = (name: string): Kind<boolean> => ({
  accepts: 'true or false',
  read: (text) =>
    ['', name, 'true', '1', 'yes', 'on'].includes(text) ||
    (/^(false|0|no|off)$/.test(text) ? false : undefined),
});

const controlsKind: Kind<Control[]> = {
  accepts: `any of ${CONTROLS.join(' ')}; or all, none, or a list like no-undo no-hint`,
  read(text) {
    if (text === 'all') return [...CONTROLS];
    const words = text === 'none' ? [] : splitList(text);
    const prefix = words[0]?.startsWith('no-') ? 'no-' : '';
    const named = CONTROLS.filter((control) => words.includes(prefix + control));
    if (named.length < new Set(words).size) return;
    return prefix ? DEFAULT_CONTROLS.filter((control) => !named.includes(control)) : named;
  },
};

const labelsKind: Kind<string[]> = {
  accepts: `a list split by commas, each ${freeText.accepts}`,
  read(text, raw) {
    const items: unknown[] = Array.isArray(raw)
      ? raw.slice(0, 30)
      : typeof raw === 'string'
        ? raw.split(',')
        : [raw];
    const labels = items.map((item) => freeText.read(text, item ?? ''));
    return labels.every((label) => label !== undefined) ? labels : undefined;
  },
};

/** For options that are taken as they are, if they have the right type. */
const refused = (accepts: string): Kind<never> => ({ accepts, read: () => undefined });

/** How to read each option. */
export const OPTION_KINDS = {
  ...RULE_KINDS,
  theme: oneOf(...THEMES),
  cheat: flag('cheat'),
  controls: controlsKind,
  keys: oneOf('focus', 'page', 'none'),
  autoplay: flag('autoplay'),
  autoplayStrategy: oneOf('ai', 'cycle'),
  autoplayDelay: wholeNumber(0, 60000, / ?ms$/),
  sound: flag('sound'),
  tileLabels: labelsKind,
  storageKey: freeText,
  noSave: flag('no-save'),
  replay: refused('a game code'),
  messages: refused('an object'),
};
