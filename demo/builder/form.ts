// The fields of the design.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { RULE_PARSERS } from '../../src/engine/rules.js';
import { attributeOf } from '../../src/options/option.js';
import { type Control, CONTROLS, DEFAULT_CONTROLS } from '../../src/options/parsers.js';
import { colourFields } from './colour-fields.js';
import type { Checked, Design, Form } from './design.js';
import { asPosition, drawing } from './drawing.js';
import { inputOf, problemOf } from './field-parts.js';
import { type Field, LOOK_FIELDS, OTHER_FIELDS, PLAY_FIELDS } from './fields.js';
import { pictureList } from './picture-list.js';
import { puzzles } from './puzzle-list.js';

const CONTROL_LABELS: Partial<Record<Control, string>> = {
  best: 'best score',
  'top-tile': 'top tile',
  new: 'new game',
  pad: 'arrow pad',
  stats: 'statistics',
  fullscreen: 'full screen',
  variants: 'other boards in Settings',
  status: 'status line under a bare board',
};

/** Fields for long texts, each with an example. */
const EXAMPLES: Design = {
  'tile-labels': 'Egg, Chick, Hen',
  'tile-images': 'https://example.com/tiles/{value}.png',
  messages: '{"win": "Well done!"}',
};

/** The defaults that follow from other fields. */
const defaultsIn = ({ game: { position, rows, columns, target } }: Checked): Record<string, unknown> => ({
  rows: position?.length ?? rows,
  columns: position?.[0].length ?? columns,
  target,
});

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

const withCode = (text: string) =>
  text.split('`').map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

export function setControl({ checked, set }: Form, control: Control, isOn: boolean): void {
  const list = CONTROLS.filter((other) =>
    other === control ? isOn : checked.game.controls.includes(other),
  ).join(' ');
  set('controls', list === DEFAULT_CONTROLS.join(' ') ? undefined : list || 'none');
}

function controlBoxes({ label }: Field, form: Form): TemplateResult {
  const box = (control: Control) =>
    html`<label
      ><input
        type="checkbox"
        name="controls"
        value=${control}
        .checked=${live(form.checked.game.controls.includes(control))}
        @change=${(event: Event) => setControl(form, control, inputOf(event).checked)}
      />${CONTROL_LABELS[control] ?? control}</label
    >`;
  return html`<fieldset class="wide">
    <legend>${label}</legend>
    <div class="boxes">${CONTROLS.map(box)}</div>
    ${problemOf('controls', form)}
  </fieldset>`;
}

function input(field: Field, { design, checked, set }: Form): TemplateResult {
  const { name, choices } = field;
  const value = design[name] ?? '';
  const notes = `${name}-problem ${name}-help`;
  const isBad = name in checked.problems;
  const take = (event: Event) => set(name, inputOf(event).value || undefined);
  if (field.isFlag) {
    const property = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return html`<input
      type="checkbox"
      name=${name}
      aria-describedby=${notes}
      .checked=${live(Reflect.get(checked.game, property) as boolean)}
      @change=${(event: Event) => set(name, inputOf(event).checked ? '' : undefined)}
    />`;
  }
  if (choices) {
    const usual =
      checked.attributes[name] && !value
        ? `${checked.attributes[name]}, to suit your colours`
        : field.default;
    const labelOf = (choice: string) =>
      name === 'lang' && choices.includes(choice) ? LANGUAGE_NAMES.of(choice) : choice;
    const option = (choice: string) =>
      html`<option value=${choice} .selected=${live(choice === value)}>
        ${choice ? labelOf(choice) : `Default${usual ? ` (${usual})` : ''}`}
      </option>`;
    return html`<select name=${name} aria-describedby=${notes} aria-invalid=${isBad} @change=${take}>
      ${[...new Set(['', ...choices, value])].map(option)}
    </select>`;
  }
  return name in EXAMPLES
    ? html`<textarea
        name=${name}
        rows="2"
        spellcheck="false"
        placeholder=${EXAMPLES[name]}
        aria-describedby=${notes}
        aria-invalid=${isBad}
        .value=${live(value)}
        @input=${take}
      ></textarea>`
    : html`<input
        name=${name}
        autocapitalize="off"
        spellcheck="false"
        placeholder=${defaultsIn(checked)[name] ?? field.default ?? nothing}
        aria-describedby=${notes}
        aria-invalid=${isBad}
        .value=${live(value)}
        @input=${take}
      />`;
}

/** Puzzles bring their own rules. A field that is filled in stays, so that it can be emptied. */
function isOverruled({ name }: Field, { design, checked }: Form): boolean {
  const { puzzles: kind } = checked.game;
  if (design.puzzles === undefined || name in design) return false;
  if (name === 'merge-rule') return kind === 'daily' || kind === 'levels';
  return Object.keys(RULE_PARSERS).some((rule) => attributeOf(rule) === name);
}

function startingBoard({ design, checked, set }: Form): TemplateResult {
  const verdict = html`<p id="verdict" role="status">${checked.verdict}</p>`;
  return drawing(
    'Draw a starting board',
    design.position,
    checked.game,
    (board) => set('position', asPosition(board)),
    verdict,
  );
}

function row(field: Field, form: Form): unknown {
  if (field.name === 'controls') return controlBoxes(field, form);
  if (field.name === 'puzzles') return puzzles(form);
  if (isOverruled(field, form)) return nothing;
  const isPosition = field.name === 'position';
  return html`${isPosition && form.design.puzzles === undefined ? startingBoard(form) : nothing}
    <div class=${field.name in EXAMPLES || isPosition ? 'wide' : nothing}>
      <label class=${field.isFlag ? 'flag' : 'field'}><span>${field.label}</span>${input(field, form)}</label>
      ${problemOf(field.name, form)}
      <p class="help" id="${field.name}-help">${withCode(field.help)}</p>
    </div>`;
}

export function fields(form: Form): TemplateResult {
  const changed = OTHER_FIELDS.filter(({ name }) => name in form.design);
  const refused = changed.filter(({ name }) => name in form.checked.problems).length;
  const count = `${changed.length} set${refused ? `, ${refused} with a problem` : ''}`;
  const [title, theme, words, addresses] = LOOK_FIELDS.map((field) => row(field, form));
  return html`<h3>The look</h3>
    <div class="fields">
      ${title}${theme}${colourFields(form)}${words}${pictureList(form.checked)}${addresses}
    </div>
    <h3>The game</h3>
    <div class="fields">${PLAY_FIELDS.map((field) => row(field, form))}</div>
    <details id="others">
      <summary>All other options${changed.length ? ` (${count})` : ''}</summary>
      <div class="fields">${OTHER_FIELDS.map((field) => row(field, form))}</div>
    </details>`;
}
