import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { MAX_SIZE } from '../../engine/board.js';
import { range } from '../../engine/range.js';
import { type Speed, SPEEDS } from '../../options/config.js';
import { THEMES } from '../../options/parsers.js';
import type { SettingName, SettingValue } from '../../options/player-settings.js';
import { Dialog } from '../ui/dialog.js';
import type { PanelKey } from '../ui/panel.js';

type Switch = 'sound' | 'pad' | 'letterKeys' | 'vimKeys' | 'vibration';

/** A press that follows another this soon is the rest of a double tap, not an answer. */
const DOUBLE_TAP_MS = 600;

const fromTo = (first: number, last: number): number[] => range(last + 1).slice(first);

/** Desktop browsers have the method too, with nothing behind it. */
const canVibrate = (): boolean => 'vibrate' in navigator && navigator.maxTouchPoints > 0;

export class SettingsPanel extends Dialog {
  protected readonly control = 'settings';
  @state() private clearing: 'no' | 'asked' | 'done' = 'no';
  #pressedAt = -Infinity;

  protected content(): TemplateResult {
    const {
      given,
      ruleSet,
      difficulty,
      theme,
      speed,
      sound,
      controls,
      keys,
      letterKeys,
      vimKeys,
      vibration,
    } = this.config;
    const sizeIsFree = !given.size && !given.position;
    const ratioIsFree = !given.spawnRatio && !given.difficulty;
    const sizes = fromTo(2, MAX_SIZE).filter((size) => size * size > (given.startTiles ?? 0));
    const themes = THEMES.filter((name) => name !== 'brand' || [given.theme, theme].includes(name));
    const speeds = Object.keys(SPEEDS) as Speed[];
    const nameOf = (kind: string) => (word: string) =>
      this.text(`${kind}${word[0].toUpperCase()}${word.slice(1)}` as PanelKey);

    const hasRules = sizeIsFree || ratioIsFree;
    return html`<div class=${hasRules ? 'columns' : nothing}>
      <div>
        ${sizeIsFree ? this.#choice('size', sizes, ruleSet.size, (size) => `${size}\xd7${size}`) : nothing}
        ${
          ratioIsFree
            ? html`${this.#choice('difficulty', fromTo(1, 9), difficulty ?? 1, (level) =>
                  this.text('difficultyLevel', { level, ratio: `${10 - level}:1` }),
                )}
                <p class="note" .textContent=${this.text('difficultyNote')}></p>`
            : nothing
        }
        ${hasRules ? html`<p class="note" .textContent=${this.text('rulesNote')}></p>` : nothing}
      </div>
      <div class=${hasRules ? 'section' : nothing}>
        ${this.#choice('theme', themes, theme, nameOf('theme'))}
        ${this.#choice('speed', speeds, speed, nameOf('speed'))} ${this.#switch('sound', sound)}
        ${canVibrate() ? this.#switch('vibration', vibration) : nothing}
        ${this.#switch('pad', controls.includes('pad'))}
        ${keys === 'page' ? this.#switch('letterKeys', letterKeys) : nothing}
        ${keys !== 'none' && letterKeys ? this.#switch('vimKeys', vimKeys) : nothing} ${this.#clearBest()}
      </div>
    </div>`;
  }

  #switch(name: Switch, isOn: boolean): TemplateResult {
    return html`<label class="setting switch">
      <span .textContent=${this.text(name)}></span>
      <input
        type="checkbox"
        part="field"
        name=${name}
        .checked=${isOn}
        @change=${({ target }: Event) => this.#choose(name, (target as HTMLInputElement).checked)}
      />
    </label>`;
  }

  #choose(name: SettingName, value: unknown): void {
    this.request({ type: 'choose', name, value: value as SettingValue<SettingName> });
  }

  #choice<Name extends Exclude<SettingName, Switch>>(
    name: Name,
    values: readonly SettingValue<Name>[],
    current: SettingValue<Name>,
    labelOf: (value: SettingValue<Name>) => string,
  ): TemplateResult {
    const choose = ({ target }: Event) =>
      this.#choose(name, values[(target as HTMLSelectElement).selectedIndex]);
    return html`<label class="setting">
      <span .textContent=${this.text(name)}></span>
      <select part="field" name=${name} @change=${choose}>
        ${values.map(
          (value) =>
            html`<option
              value=${value}
              .selected=${value === current}
              .textContent=${labelOf(value)}
            ></option>`,
        )}
      </select>
    </label>`;
  }

  /** It can't be undone, so it asks first. The first button stays put, and keeps the focus. */
  #clearBest(): TemplateResult {
    const asked = this.clearing === 'asked';
    const step = (next: 'no' | 'asked' | 'done') => () => {
      if (next === 'done') this.store.clearBest();
      this.clearing = next;
      this.querySelector<HTMLElement>('.actions button')!.focus();
      void this.reveal('.actions');
    };
    const press = () => {
      const isTooSoon = performance.now() - this.#pressedAt < DOUBLE_TAP_MS;
      this.#pressedAt = performance.now();
      if (!asked) step('asked')();
      else if (!isTooSoon) step('done')();
    };
    const ignoreHeldEnter = (event: KeyboardEvent) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    };
    const words = asked
      ? this.text('confirmClear', { best: this.game.best })
      : this.clearing === 'done'
        ? this.text('cleared')
        : '';
    return html`<p role="status" .textContent=${words}></p>
      <div class="actions fill" @keydown=${ignoreHeldEnter}>
        ${this.button(this.text('clearBest'), press, asked ? 'primary' : '')}
        ${asked ? this.button(this.text('cancel'), step('no')) : nothing}
      </div>`;
  }
}
