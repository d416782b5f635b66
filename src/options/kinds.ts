import { freeText, type Kind, splitList } from '../engine/values.js';
import type { Messages } from '../i18n/messages.js';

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
  'stats',
  'legend',
] as const;
export type Control = (typeof CONTROLS)[number];

export const DEFAULT_CONTROLS = CONTROLS.filter((control) => !['moves', 'pad', 'legend'].includes(control));

/** How to read an option. */
export interface OptionKind<Value> extends Kind<Value> {
  /** Takes a value as it is, before any tidying or limit on its length. */
  take?(raw: unknown): Value | undefined;
}

export const flag: Kind<boolean> = {
  accepts: 'true or false',
  read(text) {
    if (['', 'true', '1', 'yes', 'on'].includes(text)) return true;
    if (['false', '0', 'no', 'off'].includes(text)) return false;
  },
};

export const controlList: Kind<Control[]> = {
  accepts: `any of ${CONTROLS.join(' ')}; or all, none, or a list like no-undo no-hint`,
  read(text) {
    // The legend shows only where it is named.
    if (text === 'all') return CONTROLS.filter((control) => control !== 'legend');
    const words = text === 'none' ? [] : splitList(text);
    const subtracts = words[0]?.startsWith('no-');
    const named = CONTROLS.filter((control) => words.includes(subtracts ? `no-${control}` : control));
    if (named.length < new Set(words).size) return;
    return subtracts ? DEFAULT_CONTROLS.filter((control) => !named.includes(control)) : named;
  },
};

/** One for each power of two that a cell can hold. */
const MAX_TILE_KINDS = 30;

export const labelList: Kind<string[]> = {
  accepts: `a list split by commas, each ${freeText.accepts}`,
  read(text, raw) {
    const list = typeof raw === 'string' ? raw.split(',') : raw;
    const items: unknown[] = Array.isArray(list) ? list.slice(0, MAX_TILE_KINDS) : [list];
    const labels = items.map((item) => freeText.read(text, item ?? ''));
    return labels.every((label) => label !== undefined) ? labels : undefined;
  },
};

/** A code has a limit of its own, and is checked when it is played. */
export const gameCode: OptionKind<string> = {
  accepts: 'a game code',
  take: (raw) => (typeof raw === 'string' ? raw.trim() : undefined),
  read: () => undefined,
};

export const messageTable: OptionKind<Messages> = {
  accepts: 'an object',
  take: (raw) => (typeof raw === 'object' ? { ...raw } : undefined),
  read: () => undefined,
};
