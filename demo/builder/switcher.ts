import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { changed, chosen, state, type View, VIEWS } from './state.js';

export function switcher(name: View, label: string): TemplateResult {
  const choose = (value: string) => {
    state.view[name] = value;
    changed();
  };
  const radio = ([value, text]: [string, string]) =>
    html`<label
      ><input
        type="radio"
        name=${name}
        value=${value}
        .checked=${live(value === chosen(name))}
        @change=${() => choose(value)}
      />${text}</label
    >`;
  return html`<div class="switcher" role="radiogroup" aria-label=${label}>
    ${Object.entries(VIEWS[name]).map(radio)}
  </div>`;
}
