// A preset changes only what it is about: the game, the colour, or what is on the tiles.
import { html, type TemplateResult } from 'lit';
import type { Design } from './design.js';
import { labelOf } from './fields.js';
import list from './presets.json';
import { beginStep, changed, state, tell } from './state.js';

const GAME = [
  'puzzles',
  'puzzle-id',
  'size',
  'rows',
  'columns',
  'position',
  'target',
  'merge-rule',
  'spawn-ratio',
];
/** The presets that are not about the game, each with what it is about. */
const LOOKS: Record<string, string[]> = { brand: ['theme'], pictures: ['tile-labels'] };

const PRESETS = list.map(({ attributes, colours, ...preset }) => ({
  ...preset,
  isLook: preset.id in LOOKS,
  about: LOOKS[preset.id] ?? GAME,
  values: { ...attributes, ...colours } as Design,
}));
type Preset = (typeof PRESETS)[number];

const isOn = ({ about, values }: Preset) => about.every((name) => state.design[name] === values[name]);

/** Its other values, such as a first colour, go with it unless they have been changed. */
const without = (design: Design, { about, values }: Preset): Design =>
  Object.fromEntries(
    Object.entries(design).filter(([name, value]) => !about.includes(name) && value !== values[name]),
  );

function press(preset: Preset): void {
  const { design } = state;
  const replaced = preset.isLook ? preset : (PRESETS.find((other) => !other.isLook && isOn(other)) ?? preset);
  const wasOn = isOn(replaced);
  const lost = wasOn ? [] : preset.about.filter((name) => name in design).map(labelOf);
  beginStep();
  const rest = without(design, replaced);
  state.design = preset.isLook && wasOn ? rest : { ...preset.values, ...rest };
  changed();
  if (lost.length)
    tell('preset', `${preset.name} has replaced your choice of: ${lost.join(', ')}. Back undoes that.`);
}

const button = (preset: Preset) =>
  html`<button type="button" value=${preset.id} aria-pressed=${isOn(preset)} @click=${() => press(preset)}>
    <strong>${preset.name}</strong><span class="help">${preset.description}</span>
  </button>`;

export const presetButtons = (): TemplateResult =>
  html`<fieldset>
      <legend>The game</legend>
      <div class="presets">${PRESETS.filter(({ isLook }) => !isLook).map(button)}</div>
    </fieldset>
    <fieldset>
      <legend>Add a look, or both</legend>
      <div class="presets">${PRESETS.filter(({ isLook }) => isLook).map(button)}</div>
    </fieldset>
    <p class="help" id="preset-note" role="status">${state.notes.preset}</p>`;
