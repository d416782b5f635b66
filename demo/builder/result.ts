// The last step: the snippet and the files, with all that is still wrong.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Checked, type Form, withPictures } from './design.js';
import { SITE_FOLDER } from './dist.js';
import { downloadFolder } from './download.js';
import { inputOf, problemOf } from './field-parts.js';
import { labelOf } from './fields.js';
import { onePiece } from './one-piece.js';
import { pathOf } from './picture-files.js';
import { warningOfLeftOut } from './puzzle-list.js';
import { folderAt, SNIPPETS } from './snippets.js';
import { changed, chosen, type Kind, markTaken, redraw, state, tell, VIEWS } from './state.js';
import { switcher } from './switcher.js';

const ADVICE: Record<Kind, string> = {
  script: 'Paste this into your page’s HTML. The game takes the page’s language, unless you have chosen one.',
  iframe:
    'Paste this where scripts aren’t allowed. Unless you have chosen a fixed theme or a background, the game follows each reader’s light or dark mode.',
  shortcode:
    'Install the Game 2048 plugin, and paste this into a Shortcode block. The plugin brings the files.',
  block:
    'The whole game is in this block, so there is nothing to upload. Paste it where your site takes HTML with scripts, such as a Custom HTML block in WordPress, if you are an Administrator or Editor there.',
  file: 'Your game as a page in one file. Upload it, send it to someone, or play it with no connection.',
};

async function copy(snippet: string, { attributes, pictures }: Checked): Promise<void> {
  markTaken(attributes['storage-key']);
  try {
    await navigator.clipboard.writeText(snippet);
    const lacksPictures = pictures.length && !snippet.includes('tile-images');
    tell('result', lacksPictures ? 'Copied, but without your pictures. The note above says why.' : 'Copied.');
  } catch {
    getSelection()!.selectAllChildren(document.getElementById('snippet')!);
    tell('result', 'The snippet is selected: now copy it.');
  }
}

async function save(checked: Checked): Promise<void> {
  tell('download', 'Packing the files…');
  try {
    await downloadFolder(checked);
    markTaken(checked.attributes['storage-key']);
    tell('download', 'Unpack game-2048.zip, and open index.html to play.');
  } catch (error) {
    tell('download', `The download failed (${(error as Error).message}). Please try again.`);
  }
}

function folderProblem(folder: string | undefined, { pictures }: Checked): string | undefined {
  if (!folder) return 'Begin the address with https://, or with / for a folder on the same site.';
  if (pictures.length && folder === SITE_FOLDER)
    return 'Your pictures are in that folder, so the snippet below has none until you give its address.';
}

function files(checked: Checked, folder: string | undefined): TemplateResult {
  const take = (event: Event) => {
    state.folder = inputOf(event).value;
    changed();
  };
  return html`<p>
      Download the files, and upload their folder to your site. It also holds your game as a ready page.
    </p>
    <p class="action">
      <button type="button" id="download" @click=${() => save(checked)}>Download</button>
      <span id="download-note" role="status">${state.notes.download}</span>
    </p>
    <label class="field"
      ><span>Address of that folder on your site</span>
      <input
        id="folder"
        inputmode="url"
        placeholder="https://example.com/game-2048/"
        aria-invalid=${!folder}
        aria-describedby="folder-problem folder-help"
        .value=${state.folder}
        @input=${take}
    /></label>
    <p class="problem" id="folder-problem" aria-live="polite">${folderProblem(folder, checked)}</p>
    <p class="help" id="folder-help" ?hidden=${!!folder && folder !== SITE_FOLDER}>
      Until you give one, the snippet loads the game from ${SITE_FOLDER}, which your readers must be able to
      reach.
    </p>`;
}

function lazyBox(): TemplateResult {
  const choose = (event: Event) => {
    if (inputOf(event).checked) state.view.load = 'lazy';
    else delete state.view.load;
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

/** A new look makes a new name, which is right for a second game and wrong for a change to the first. */
function saveName(form: Form): unknown {
  const { design, checked, set } = form;
  const { taken } = state;
  const name = checked.game.storageKey;
  const offer = html`<p id="earlier-saves">
    You took another design from this page before. This one has its own saved games, so both can be on your
    site. If it replaces the other one:
    <button type="button" id="keep-saves" @click=${() => set('storage-key', taken)}>
      Let readers keep their games
    </button>
  </p>`;
  return html`${taken && taken !== name && !design['storage-key'] && !checked.game.noSave ? offer : nothing}
    <label class="field"
      ><span>${labelOf('storage-key')}</span>
      <input
        name="storage-key"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${name}
        aria-describedby="storage-key-problem storage-key-help"
        .value=${live(design['storage-key'] ?? '')}
        @input=${(event: Event) => set('storage-key', inputOf(event).value || undefined)}
    /></label>
    ${problemOf('storage-key', form)}
    <p class="help" id="storage-key-help">
      Each look gets its own, so that two games on your site keep apart. When you change a game that is live,
      type the
      <code>storage-key</code> of its old snippet here, or <code>default</code> if it has none, and readers
      keep their games and streaks.
    </p>`;
}

function reminders(checked: Checked, kind: Kind): unknown[] {
  const lines = [
    ...Object.entries(checked.problems).map(([name, problem]) => `Left out: ${labelOf(name)}. ${problem}`),
    ...Object.entries(checked.warnings).map(
      ([name, warning]) => `Look again at ${labelOf(name)}. ${warning}`,
    ),
  ];
  if (kind === 'shortcode' && checked.pictures.length)
    lines.push(
      'A shortcode can’t hold your picture files. Use the plugin’s 2048 block, and press Add tile pictures there.',
    );
  return [...lines.map((line) => html`<p class="problem reminder">${line}</p>`), warningOfLeftOut(checked)];
}

function outcome(checked: Checked, kind: Kind, folder: string): TemplateResult {
  const { pictures, attributes } = checked;
  if (kind === 'block' || kind === 'file') {
    const tellTaken = (note: string) => {
      markTaken(attributes['storage-key']);
      tell('result', note);
    };
    return onePiece(kind, { checked, note: state.notes.result, tell: tellTaken, redraw });
  }
  const hasFolder = kind !== 'shortcode' && folder !== SITE_FOLDER;
  const urls = hasFolder ? pictures.map((picture, index) => folder + pathOf(picture, index)) : [];
  const snippet = SNIPPETS[kind](withPictures(checked, urls), folder, chosen('load') === 'lazy');
  return html`<pre id="snippet" .textContent=${snippet}></pre>
    <p class="action">
      <button type="button" id="copy" @click=${() => copy(snippet, checked)}>Copy the snippet</button>
      <span id="note" role="status">${state.notes.result}</span>
    </p>`;
}

export function result(form: Form): TemplateResult {
  const { checked } = form;
  const kind = chosen('snippet') as Kind;
  const folder = folderAt(state.folder);
  return html`${switcher('snippet', 'Kind of snippet')}
    <div id="reminders">${reminders(checked, kind)}</div>
    ${kind === 'script' || kind === 'iframe' ? files(checked, folder) : nothing}
    ${kind === 'script' ? lazyBox() : nothing}
    <p>${ADVICE[kind]}</p>
    ${outcome(checked, kind, folder ?? SITE_FOLDER)} ${saveName(form)}`;
}
