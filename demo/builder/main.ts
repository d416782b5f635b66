// The builder's state and its three steps.
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { check, type Checked, type Design, type Form, fromQuery, toQuery } from './design.js';
import { SITE_FOLDER } from './dist.js';
import { downloadFolder } from './download.js';
import { resized } from './drawing.js';
import { FIELDS } from './fields.js';
import { fields, inputOf, setControl } from './form.js';
import { onePiece } from './one-piece.js';
import presets from './presets.json';
import type { SettingChange } from './preview.js';
import { previewed, warningOfLeftOut } from './puzzle-list.js';
import { extraHeight, folderAt, SNIPPETS } from './snippets.js';

/** Typing, or dragging a colour, shouldn't load a preview for each step. */
const SETTLE_MS = 200;

/** The ways to look at a design, each with its default first. */
const VIEWS = {
  snippet: {
    script: 'Script tag',
    iframe: 'Iframe',
    shortcode: 'WordPress shortcode',
    block: 'One block of HTML',
    file: 'One HTML file',
  },
  load: { early: 'With the page', lazy: 'Load only when the game comes into view' },
  page: { light: 'Light page', dark: 'Dark page' },
  width: { wide: 'Wide', phone: 'Phone' },
};
type View = keyof typeof VIEWS;
type Kind = keyof typeof VIEWS.snippet;

const ADVICE: Record<Kind, string> = {
  script: 'Paste this into your page’s HTML. The game takes the page’s language, unless you have chosen one.',
  iframe:
    'Paste this where scripts aren’t allowed. Unless the theme is fixed, the game follows each reader’s light or dark mode.',
  shortcode:
    'Install the Game 2048 plugin, and paste this into a Shortcode block. The plugin brings the files.',
  block:
    'The whole game is in this block, so there is nothing to upload. Paste it where your site takes HTML with scripts, such as a Custom HTML block in WordPress, if you are an Administrator or Editor there.',
  file: 'Your game as a page in one file. Upload it, send it to someone, or play it with no connection.',
};

const SHADES_VARY =
  'With this theme the tiles’ shades still turn light or dark around your colours, so look at both previews.';

const query = new URLSearchParams(location.search);
let design = fromQuery(query);
const view: Design = Object.fromEntries(
  [...query].filter(
    ([name, value]) => Object.hasOwn(VIEWS, name) && Object.hasOwn(VIEWS[name as View], value),
  ),
);
/** Not in the address, where a stranger's link could put their own script into the snippet. */
let typedFolder = '';
let notes: { preview?: string; result?: string } = {};
let previewQuery = toQuery({ ...design, ...view });
let settling: number | undefined;

const chosen = (name: View) => view[name] ?? Object.keys(VIEWS[name])[0];

function changed(): void {
  notes = {};
  draw();
  clearTimeout(settling);
  settling = setTimeout(() => {
    previewQuery = toQuery({ ...design, ...view });
    history.replaceState(null, '', `${location.pathname}?${previewQuery}`.replace(/\?$/, ''));
    draw();
  }, SETTLE_MS);
}

function set(name: string, value?: string): void {
  if (value === undefined) delete design[name];
  else design[name] = value;
  const position = resized(design, name);
  if (position) design.position = position;
  else delete design.position;
  changed();
}

function tell(place: keyof typeof notes, note: string): void {
  notes = { [place]: note };
  draw();
}

/** Settings has one list for squares, rectangles and Fibonacci. */
function takeBoard(choice: string): void {
  const [rows, columns] = choice.split('x');
  if (choice === 'fibonacci') design['merge-rule'] = choice;
  else if (choice) Object.assign(design, columns ? { rows, columns } : { size: choice });
  changed();
}

function takeSetting({ name, value }: SettingChange, form: Form): void {
  if (name === 'pad') setControl(form, name, value === true);
  else if (name === 'size') takeBoard(String(value));
  else if (FIELDS.some((field) => field.name === name))
    set(name, typeof value === 'string' ? value : value ? '' : undefined);
  else {
    changed();
    return tell(
      'preview',
      'Each reader chooses that for themselves, so the preview has gone back to your design.',
    );
  }
  tell('preview', 'That setting is now part of your design.');
}

async function copy(snippet: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet);
    tell('result', 'Copied.');
  } catch {
    getSelection()!.selectAllChildren(document.getElementById('snippet')!);
    tell('result', 'The snippet is selected: now copy it.');
  }
}

async function save(checked: Checked): Promise<void> {
  tell('result', 'Packing the files…');
  try {
    await downloadFolder(checked);
    tell('result', 'Unpack game-2048.zip, and open index.html to play.');
  } catch (error) {
    tell('result', `The download failed (${(error as Error).message}). Please try again.`);
  }
}

function presetButton({
  id,
  name,
  description,
  attributes,
  colours,
}: (typeof presets)[number]): TemplateResult {
  const preset = { ...attributes, ...colours } as Design;
  const sorted = (values: Design) => JSON.stringify(Object.entries(values).sort());
  const start = () => {
    // The design so far stays in the history, for Back.
    history.pushState(null, '');
    design = preset;
    changed();
  };
  return html`<button
    type="button"
    value=${id}
    aria-pressed=${sorted(preset) === sorted(design)}
    @click=${start}
  >
    <strong>${name}</strong><span class="help">${description}</span>
  </button>`;
}

function switcher(name: View, label: string): TemplateResult {
  const choose = (event: Event) => {
    view[name] = inputOf(event).value;
    changed();
  };
  const radio = ([value, text]: [string, string]) =>
    html`<label
      ><input
        type="radio"
        name=${name}
        value=${value}
        .checked=${value === chosen(name)}
        @change=${choose}
      />${text}</label
    >`;
  return html`<div class="switcher" role="radiogroup" aria-label=${label}>
    ${Object.entries(VIEWS[name]).map(radio)}
  </div>`;
}

function preview(form: Form): TemplateResult {
  const source = `preview.html?${previewQuery}${previewed ? `&puzzle-id=${previewed}` : ''}`;
  const frame = html`<iframe
    id="preview"
    title="Preview"
    src=${source}
    @setting=${({ detail }: CustomEvent<SettingChange>) => takeSetting(detail, form)}
  ></iframe>`;
  // A new frame each time, since a new address in the old one would be a step in the history.
  return html`<div class="views">${switcher('page', 'Page')}${switcher('width', 'Width')}</div>
    <div class="stage ${chosen('width')} ${chosen('page')}" style="--extra: ${extraHeight(form.checked)}px">
      ${keyed(source, frame)}
    </div>
    <p class="help" role="status">
      ${notes.preview ?? 'This is your snippet as a new reader sees it. It saves no games.'}
    </p>`;
}

function files(checked: Checked, isUnclear: boolean): TemplateResult {
  const take = (event: Event) => {
    typedFolder = inputOf(event).value;
    draw();
  };
  return html`<p>
      Download the files, and upload their folder to your site. It also holds your game as a ready page.
    </p>
    <p><button type="button" id="download" @click=${() => save(checked)}>Download</button></p>
    <label class="field"
      ><span>Address of that folder on your site</span>
      <input
        id="folder"
        inputmode="url"
        placeholder="https://example.com/game-2048/"
        aria-invalid=${isUnclear}
        aria-describedby="folder-problem folder-help"
        .value=${typedFolder}
        @input=${take}
    /></label>
    <p class="problem" id="folder-problem" aria-live="polite">
      ${isUnclear ? 'Begin the address with https://, or with / for a folder on the same site.' : nothing}
    </p>
    <p class="help" id="folder-help">
      Until you give one, the snippet loads the game from ${SITE_FOLDER}, which your readers must be able to
      reach.
    </p>`;
}

function lazyBox(): TemplateResult {
  const choose = (event: Event) => {
    if (inputOf(event).checked) view.load = 'lazy';
    else delete view.load;
    changed();
  };
  return html`<label class="flag"
      ><span>${VIEWS.load.lazy}</span>
      <input
        type="checkbox"
        id="lazy"
        aria-describedby="lazy-help"
        .checked=${chosen('load') === 'lazy'}
        @change=${choose}
    /></label>
    <p class="help" id="lazy-help">
      Good for a game far down a page: readers who never scroll to it don’t download it.
    </p>`;
}

function copyable(snippet: string): TemplateResult {
  return html`<pre id="snippet" .textContent=${snippet}></pre>
    <p>
      <button type="button" id="copy" @click=${() => copy(snippet)}>Copy the snippet</button>
      <span id="note" role="status">${notes.result}</span>
    </p>`;
}

function result(checked: Checked): TemplateResult {
  const kind = chosen('snippet') as Kind;
  const folder = folderAt(typedFolder);
  const usesFolder = kind === 'script' || kind === 'iframe';
  const shadesVary = checked.scheme && (kind === 'iframe' || kind === 'shortcode');
  const leftOut = Object.entries(checked.problems).map(
    ([name, problem]) => html`<p class="problem">Left out of the snippet (${name}): ${problem}</p>`,
  );
  const step = { checked, note: notes.result, tell: (note: string) => tell('result', note), redraw: draw };
  const outcome =
    kind === 'block' || kind === 'file'
      ? onePiece(kind, step)
      : copyable(SNIPPETS[kind](checked, folder ?? SITE_FOLDER, chosen('load') === 'lazy'));
  return html`${switcher('snippet', 'Kind of snippet')} ${usesFolder ? files(checked, !folder) : nothing}
    ${kind === 'script' ? lazyBox() : nothing}
    <p>${ADVICE[kind]} ${shadesVary ? SHADES_VARY : nothing}</p>
    ${leftOut} ${warningOfLeftOut(checked)} ${outcome}`;
}

function draw(): void {
  const form = { design, checked: check(design), set, redraw: draw };
  // First, since the preview follows the puzzle that the form shows.
  const allFields = fields(form);
  render(
    html`<section class="start">
        <h2>1. Choose a start</h2>
        <div class="presets">${presets.map(presetButton)}</div>
      </section>
      <section class="preview" aria-label="Preview">${preview(form)}</section>
      <section>
        <h2>2. Make it yours</h2>
        ${allFields}
      </section>
      <section>
        <h2>3. Put it on your site</h2>
        ${result(form.checked)}
      </section>`,
    document.getElementById('steps')!,
  );
}

addEventListener('popstate', () => {
  design = fromQuery(new URLSearchParams(location.search));
  changed();
});
draw();
