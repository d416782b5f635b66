import { toRuleSet } from '../engine/rules.js';
import { isBlank, type Kind, parse } from '../engine/values.js';
import type { Messages } from '../i18n/messages.js';
import { DEFAULT_CONTROLS, OPTION_KINDS } from './kinds.js';

type Parsed = {
  [Name in keyof typeof OPTION_KINDS]: (typeof OPTION_KINDS)[Name] extends Kind<infer Value> ? Value : never;
};
export type Options = Omit<Parsed, 'replay' | 'messages'> & { replay: string; messages: Messages };
export type OptionName = keyof Options;

const DEFAULTS = {
  ...toRuleSet({}),
  difficulty: null,
  seed: null,
  position: null,
  theme: 'auto',
  cheat: false,
  controls: DEFAULT_CONTROLS,
  keys: 'focus',
  autoplay: false,
  autoplayStrategy: 'ai',
  autoplayDelay: 500,
  sound: false,
  tileLabels: [],
  storageKey: 'default',
  noSave: false,
  replay: null,
  messages: null,
} satisfies { [Name in OptionName]: Options[Name] | null };

type WithDefault<Name extends OptionName> = Options[Name] | Extract<(typeof DEFAULTS)[Name], null>;

export const OPTION_NAMES = Object.keys(DEFAULTS) as OptionName[];

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** In the same order. `messages`, the last, has none. */
export const ATTRIBUTES = OPTION_NAMES.slice(0, -1).map(attributeOf);

function read(name: OptionName, raw: unknown): unknown {
  if (raw == null || (isBlank(raw) && DEFAULTS[name] !== false)) return;
  // A code has a limit of its own, and is checked when it is played.
  if (name === 'replay' && typeof raw === 'string') return raw.trim();
  if (name === 'messages' && typeof raw === 'object') return { ...raw };
  return parse<unknown>(attributeOf(name), OPTION_KINDS[name], raw);
}

/** What the page has asked for, through attributes and properties alike. A bad value counts as none. */
export interface PageOptions {
  readonly given: Partial<Options>;
  get<Name extends OptionName>(name: Name): WithDefault<Name>;
  /** Did it change anything? */
  set(name: OptionName, raw: unknown): boolean;
}

export function createOptions(warn: (problem: Error) => void): PageOptions {
  const given: Record<string, unknown> & Partial<Options> = {};
  return {
    given,

    get(name) {
      // The default target depends on the size.
      const defaults = name === 'target' ? toRuleSet({ ...given, startTiles: 1 }) : DEFAULTS;
      return (given[name] ?? (defaults as typeof DEFAULTS)[name]) as WithDefault<typeof name>;
    },

    set(name: string, raw) {
      const before = JSON.stringify(given[name]);
      try {
        return JSON.stringify((given[name] = read(name as OptionName, raw))) !== before;
      } catch (error) {
        given[name] = undefined;
        warn(error as Error);
        return !!before;
      }
    },
  };
}
