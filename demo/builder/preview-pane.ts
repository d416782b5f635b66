// The preview, scaled down to stay in view beside or above the form.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Form } from './design.js';
import { FIELDS } from './fields.js';
import { setControl } from './form.js';
import type { SettingChange } from './preview.js';
import { previewed } from './puzzle-list.js';
import { extraHeight } from './snippets.js';
import { changed, chosen, redraw, set, settled, state, tell } from './state.js';
import { switcher } from './switcher.js';

const WIDTHS: Record<string, number> = { wide: 512, phone: 375 };
/** At 500 px or less the game would take the frame for a phone held sideways. */
const LEAST_HEIGHT = 501;
const smallScreen = matchMedia('(max-width: 60rem)');
smallScreen.addEventListener('change', redraw);

let isEnlarged = false;

/** CSS can't yet divide one length by another everywhere. */
const sizes = new ResizeObserver(([{ target, contentRect }]) =>
  (target as HTMLElement).style.setProperty('--shown-width', `${contentRect.width}`),
);
const observe = (stage?: Element) => stage && sizes.observe(stage);

/** Settings has one list for squares, rectangles and Fibonacci. */
function takeBoard(choice: string): void {
  const [rows, columns] = choice.split('x');
  if (choice === 'fibonacci') state.design['merge-rule'] = choice;
  else if (choice) Object.assign(state.design, columns ? { rows, columns } : { size: choice });
  changed();
}

function takeSetting({ name, value }: SettingChange, form: Form): void {
  if (name === 'pad') setControl(form, name, value === true);
  else if (name === 'size') takeBoard(String(value));
  else if (FIELDS.some((field) => field.name === name))
    set(name, typeof value === 'string' ? value : value ? '' : undefined);
  else {
    return tell('preview', 'Each reader chooses that for themselves, so it is no part of your design.');
  }
  tell('preview', 'That setting is now part of your design.');
}

function toggleSize(): void {
  isEnlarged = !isEnlarged;
  redraw();
}

export function previewPane(form: Form): TemplateResult {
  const source = `preview.html?${settled.query}${previewed ? `&puzzle-id=${previewed}` : ''}`;
  const frame = html`<iframe
    id="preview"
    title="Preview"
    src=${source}
    .pictures=${settled.pictures}
    @setting=${({ detail }: CustomEvent<SettingChange>) => takeSetting(detail, form)}
  ></iframe>`;
  const width = WIDTHS[smallScreen.matches ? 'phone' : chosen('width')];
  const height = Math.max(LEAST_HEIGHT, width + extraHeight(form.checked));
  // A new frame each time, since a new address in the old one would be a step in the history.
  return html`<section
    class=${isEnlarged ? 'preview enlarged' : 'preview'}
    aria-label="Preview"
    style="--width: ${width}; --height: ${height}"
  >
    <div class="stage ${chosen('page')}" ${ref(observe)}>${keyed(source, keyed(settled, frame))}</div>
    <div class="views">
      ${form.checked.game.puzzles ? nothing : switcher('tiles', 'Board')}${switcher('page', 'Page')}${switcher('width', 'Width')}
      <button type="button" id="enlarge" @click=${toggleSize}>${isEnlarged ? 'Smaller' : 'Larger'}</button>
      <p class="help" role="status">${state.notes.preview}</p>
    </div>
  </section>`;
}
