// One colour for the whole game, and the others for whoever wants more.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { COLOURS } from '../../src/embed/rules.js';
import type { Form } from './design.js';
import { inputOf, problemOf } from './field-parts.js';
import { labelOf } from './fields.js';
import { state } from './state.js';
import { TILE_BACKGROUNDS, tileName, tilesToWin } from './tiles.js';

function colour(name: string, form: Form, label = labelOf(name)): TemplateResult {
  const isSet = name in form.design;
  const take = (event: Event) => {
    if (name === 'accent' || TILE_BACKGROUNDS.includes(name)) state.view.tiles ??= 'all';
    form.set(name, inputOf(event).value);
  };
  const reset = () => {
    form.set(name);
    document.querySelector<HTMLElement>(`[name=${name}]`)!.focus();
  };
  return html`<div class="colour">
    <label
      ><input
        type="color"
        name=${name}
        class=${isSet ? nothing : 'unset'}
        aria-describedby="${name}-problem"
        .value=${live(form.checked.colours[name] ?? '#808080')}
        @input=${take}
      />${label}</label
    >
    ${isSet ? html`<button type="button" id="reset-${name}" aria-label="Reset ${label}" @click=${reset}>Reset</button>` : nothing}
    ${problemOf(name, form)}
  </div>`;
}

export function colourFields(form: Form): TemplateResult {
  const { design, checked } = form;
  const { theme } = checked.game;
  const tiles = TILE_BACKGROUNDS.map((name, rank) =>
    rank < tilesToWin(checked) || name in design
      ? colour(name, form, `Tile ${tileName(rank, checked)}`)
      : nothing,
  );
  const tilesSet = TILE_BACKGROUNDS.filter((name) => name in design).length;
  return html`<fieldset class="wide">
    <legend>Colours</legend>
    ${colour('accent', form)}
    <p class="help" id="accent-help">
      ${design.theme && theme !== 'brand' ? `The theme ${theme} keeps its own tiles. Choose the theme brand for tiles in your colour.` : 'One is enough: the tiles, the board and the buttons take their shades from it.'}
    </p>
    <div class="colours">
      ${COLOURS.filter((name) => name !== 'accent').map((name) => colour(name, form))}
    </div>
    <details id="tile-colours">
      <summary>Colours of single tiles${tilesSet ? ` (${tilesSet} set)` : ''}</summary>
      <div class="colours">${tiles}</div>
    </details>
  </fieldset>`;
}
