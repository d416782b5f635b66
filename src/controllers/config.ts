import type { ReactiveController } from 'lit';
import { toRuleSet } from '../engine/rules.js';
import { CHUNKS_OF_CONTROL } from '../loading/needs.js';
import type { Config } from '../options/config.js';
import { pageValues } from '../options/option.js';
import { type OptionsElement, optionsOf } from '../options/options-element.js';
import {
  PlayerSettings,
  type SettingName,
  type SettingValue,
  SHARED_SETTINGS,
} from '../options/player-settings.js';
import { canLoad, WHY_NOT_LOADABLE } from '../platform/chunks.js';
import { warnOnce } from '../platform/warn.js';
import type { SafeStorage } from '../storage/safe-storage.js';

/** What `puzzles` plays by until its first puzzle has come: an empty board. */
const WAITING: Partial<Config> = {
  ruleSet: { ...toRuleSet({}), startTiles: 0 },
  autoplay: false,
  cheat: false,
  shareMode: 'result',
};

/** Collects changes to the page's options and the player's settings, so that they take effect together. */
export class ConfigController implements ReactiveController {
  /** What is in force, from the first `refresh()` on. */
  value!: Config;
  readonly #host: OptionsElement;
  readonly #storage: () => SafeStorage | undefined;
  #settings!: PlayerSettings;
  #stale = true;

  constructor(host: OptionsElement, storage: () => SafeStorage | undefined) {
    this.#host = host;
    this.#storage = storage;
    this.forgetSettings();
    host.addController(this);
    // A prize may be parsed, or added, after the tag.
    new MutationObserver(() => host.requestUpdate()).observe(host, { childList: true });
  }

  get isStale(): boolean {
    return this.#stale || pageValues(this.#host).changed.size > 0 || this.#hasPrize !== this.value.hasPrize;
  }

  forgetSettings(): void {
    this.#settings = new PlayerSettings(this.#host, (problem) => warnOnce(this.#host, problem));
    this.#stale = true;
  }

  hostConnected(): void {
    this.invalidate();
  }

  invalidate(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }

  choose<Name extends SettingName>(name: Name, value: SettingValue<Name>): void {
    this.#settings.choose(name, value);
    this.invalidate();
  }

  /** Brings `value` up to date, and gives the options that the page has changed since the last time. */
  refresh(situation: { mayChangeGame: boolean }, puzzles?: { applyTo(config: Config): Config }): Set<string> {
    const page = pageValues(this.#host);
    const { changed } = page;
    page.changed = new Set();
    this.#stale = false;
    for (const name of SHARED_SETTINGS) if (changed.has(name)) this.#settings.choose(name);
    this.#settings.open(this.#storage(), situation);
    const asked = this.#settings.applyTo(
      optionsOf(this.#host),
      { ...page.given },
      { hasPrize: this.#hasPrize },
    );
    const config = this.#withoutWhatCannotLoad(puzzles?.applyTo(asked) ?? asked);
    this.value = config.puzzles && !config.puzzle ? { ...config, ...WAITING } : config;
    return changed;
  }

  get #hasPrize(): boolean {
    return [...this.#host.children].some(({ slot }) => slot === 'prize');
  }

  /** A button that can never work is not shown. */
  #withoutWhatCannotLoad(config: Config): Config {
    // Puzzles bring their own hints, and always come with the panels.
    if (config.puzzles && canLoad('puzzles')) return config;
    const controls = config.controls.filter((control) => CHUNKS_OF_CONTROL[control]?.every(canLoad) ?? true);
    const cheat = config.cheat && canLoad('panels');
    if (controls.length === config.controls.length && cheat === config.cheat && !config.puzzles)
      return config;
    warnOnce(this.#host, WHY_NOT_LOADABLE);
    return { ...config, controls, cheat, puzzles: null };
  }
}
