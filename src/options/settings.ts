import { toRuleSet } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import { type Kind, oneOf } from '../engine/values.js';
import { type Choices, readChoices, writeChoices } from '../store/formats.js';
import type { SafeStorage } from '../store/storage.js';
import { OPTION_KINDS, type Theme } from './kinds.js';
import type { PageOptions } from './page-options.js';

/** What each speed multiplies the length of an animation by. */
export const SPEEDS = { slow: 2, normal: 1, fast: 0.5, off: 0 };

export interface SettingValues {
  size: number;
  difficulty: number;
  theme: Theme;
  sound: boolean;
  speed: keyof typeof SPEEDS;
}
export type SettingName = keyof SettingValues;

const KINDS: Record<SettingName, Kind<unknown>> = { ...OPTION_KINDS, speed: oneOf(...Object.keys(SPEEDS)) };

/** The player's choices, and how they combine with the page's. */
export interface Settings {
  open(storage: SafeStorage): void;
  /** The player's choice, if there is one and it applies. */
  chosen<Name extends SettingName>(name: Name): SettingValues[Name] | undefined;
  /** The player's choice, or else the page's. */
  get<Name extends 'theme' | 'sound'>(name: Name): SettingValues[Name];
  /** With no value, forgets the choice. */
  choose<Name extends SettingName>(name: Name, value?: SettingValues[Name]): void;
  /** The page's rules, with the player's choices where the page is silent. */
  ruleSet(): GameRules;
}

export function createSettings(page: PageOptions, warn: (problem: Error) => void): Settings {
  let choices: Choices = {};
  let storage: SafeStorage | undefined;
  let key = '';

  const pageValue = (name: SettingName) => (name === 'theme' || name === 'sound' ? page.get(name) : null);

  function chosen<Name extends SettingName>(name: Name): SettingValues[Name] | undefined {
    const [choice, pageValueThen] = choices[name] ?? [];
    if (choice == null || !page.get('controls').includes('settings') || pageValueThen !== pageValue(name))
      return;
    return KINDS[name].read(`${choice as string}`, choice) as SettingValues[Name] | undefined;
  }

  return {
    chosen,

    get: (name) => chosen(name) ?? (page.get(name) as SettingValues[typeof name]),

    open(newStorage) {
      const newKey = `settings:${page.get('storageKey')}`;
      if (newStorage === storage && newKey === key) return;
      storage = newStorage;
      key = newKey;
      choices = storage.read(key, readChoices) ?? {};
    },

    choose(name, value) {
      if (!storage || (value === undefined && !choices[name])) return;
      choices[name] = value === undefined ? undefined : [value, pageValue(name)];
      // Another widget or tab may have made other choices meanwhile.
      storage.set(key, writeChoices({ ...storage.read(key, readChoices), [name]: choices[name] }));
    },

    ruleSet() {
      const rules = { ...page.given };
      const size = chosen('size');
      if (size && size * size > (rules.startTiles ?? 0)) rules.size ??= size;
      rules.difficulty ??= chosen('difficulty');
      try {
        return toRuleSet(rules);
      } catch (error) {
        warn(error as Error);
        return toRuleSet({ ...rules, startTiles: undefined });
      }
    },
  };
}
