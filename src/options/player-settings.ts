import { RULE_KINDS, toRuleSet } from '../engine/rules.js';
import type { GameRules } from '../engine/types.js';
import { type Kind, oneOf } from '../engine/values.js';
import { type Choices, readChoices, writeChoices } from '../persistence/formats.js';
import type { SafeStorage } from '../persistence/storage.js';
import { type Config, type GivenOptions, type Speed, SPEEDS } from './config.js';
import { flag, THEMES } from './kinds.js';
import type { Options } from './options-element.js';

const KINDS = {
  size: RULE_KINDS.size,
  difficulty: RULE_KINDS.difficulty,
  theme: oneOf(...THEMES),
  sound: flag,
  speed: oneOf(...(Object.keys(SPEEDS) as Speed[])),
};

export type SettingName = keyof typeof KINDS;
export type SettingValue<Name extends SettingName> =
  (typeof KINDS)[Name] extends Kind<infer Value> ? Value : never;

export interface SettingChoice {
  name: SettingName;
  value: SettingValue<SettingName>;
}

/** The page gives these their first value, and the player's choice wins until the page changes it. */
export const SHARED_SETTINGS = ['theme', 'sound'] as const;

/** The player's choices, and how they combine with the page's options. */
export class PlayerSettings {
  readonly #page: Options;
  readonly #warn: (problem: unknown) => void;
  #choices: Choices = {};
  #storage?: SafeStorage;
  #key = '';

  constructor(page: Options, warn: (problem: unknown) => void) {
    this.#page = page;
    this.#warn = warn;
  }

  open(storage: SafeStorage): void {
    const key = `settings:${this.#page.storageKey}`;
    if (storage === this.#storage && key === this.#key) return;
    this.#storage = storage;
    this.#key = key;
    this.#choices = storage.read(key, readChoices) ?? {};
  }

  /** With no value, forgets the choice. */
  choose<Name extends SettingName>(name: Name, value?: SettingValue<Name>): void {
    const storage = this.#storage;
    if (!storage || (value === undefined && !this.#choices[name])) return;
    this.#choices[name] = value === undefined ? undefined : [value, this.#pageValue(name)];
    // Another widget or tab may have made other choices meanwhile.
    const stored = storage.read(this.#key, readChoices);
    storage.set(this.#key, writeChoices({ ...stored, [name]: this.#choices[name] }));
  }

  applyTo(options: Options, given: GivenOptions): Config {
    return {
      ...options,
      given,
      ruleSet: this.#ruleSet(given),
      difficulty: options.difficulty ?? this.#chosen('difficulty') ?? null,
      theme: this.#chosen('theme') ?? options.theme,
      sound: this.#chosen('sound') ?? options.sound,
      speed: this.#chosen('speed') ?? 'normal',
    };
  }

  #pageValue(name: SettingName): unknown {
    return name === 'theme' || name === 'sound' ? this.#page[name] : null;
  }

  /** The player's choice, if there is one and it applies. */
  #chosen<Name extends SettingName>(name: Name): SettingValue<Name> | undefined {
    const [choice, pageValueThen] = this.#choices[name] ?? [];
    const applies =
      choice != null && pageValueThen === this.#pageValue(name) && this.#page.controls.includes('settings');
    return applies
      ? (KINDS[name].read(`${choice as string}`, choice) as SettingValue<Name> | undefined)
      : undefined;
  }

  #ruleSet(given: GivenOptions): GameRules {
    const rules = { ...given };
    const size = this.#chosen('size');
    if (size && size * size > (rules.startTiles ?? 0)) rules.size ??= size;
    rules.difficulty ??= this.#chosen('difficulty');
    try {
      return toRuleSet(rules);
    } catch (startTilesDontFit) {
      this.#warn(startTilesDontFit);
      return toRuleSet({ ...rules, startTiles: undefined });
    }
  }
}
