// The last step for the two ways that need no folder: one block of HTML, and one HTML file.
import { html, nothing, type TemplateResult } from 'lit';
import { chunksFor } from './chunks.js';
import { type Checked, withPictures } from './design.js';
import { saveFile } from './download.js';
import { block, readyPage } from './snippets.js';
import { forgetFailures, wholeScript } from './whole-script.js';

export interface Step {
  checked: Checked;
  note?: string;
  /** Shows a note beside the main button. */
  tell(note: string): void;
  redraw(): void;
}

const count = (number: number) => Math.round(number).toLocaleString('en');

const withPicturesInside = (checked: Checked) =>
  withPictures(
    checked,
    checked.pictures.map(({ url }) => url),
  );

const whatItGivesUp = ({ attributes }: Checked) =>
  html`<p>What you give up this way:</p>
    <ul>
      ${attributes.puzzles ? nothing : html`<li>Hints, autoplay and Review are weaker, since what the AI has learned is too large to go in.</li>`}
      <li>It never updates. For a newer game, or other buttons, make it again here.</li>
      <li>
        ${attributes.lang ? 'It speaks only the language that you chose.' : 'It is in English, whatever your page’s language, unless you choose another above.'}
      </li>
    </ul>`;

async function copy(text: string, { tell }: Step): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell('Copied the whole block.');
  } catch {
    saveFile('game-2048-block.txt', text, 'text/plain');
    tell(
      'Your browser would not copy, so the block is in the download game-2048-block.txt. Copy all of that.',
    );
  }
}

function asBlock(code: string, step: Step): TemplateResult {
  const text = block(withPicturesInside(step.checked), code);
  const short = block(
    withPictures(
      step.checked,
      step.checked.pictures.slice(0, 1).map(() => '… your pictures …'),
    ),
    '… the game’s code …\n',
  );
  return html`<p id="length">
      The block is <strong>${count(text.length)} characters</strong> long. It is shortened here, so copy it
      with the button.
    </p>
    <pre id="snippet" class="shortened" .textContent=${short}></pre>
    <p class="action">
      <button type="button" id="copy" @click=${() => copy(text, step)}>Copy the whole block</button>
      <span id="note" role="status">${step.note}</span>
    </p>
    <p class="help">
      Blocks of different designs can share a page. The first one runs them all, so when you make one again,
      make the others again too.
    </p>`;
}

function asFile(code: string, { checked, note, tell }: Step): TemplateResult {
  const text = readyPage(checked, block(withPicturesInside(checked), code));
  const save = () => {
    saveFile('game-2048.html', text, 'text/html');
    tell('Open game-2048.html to play.');
  };
  return html`<p id="length">The file is <strong>${count(new Blob([text]).size / 1000)} kB</strong>.</p>
    <p class="action">
      <button type="button" id="download" @click=${save}>Download the file</button>
      <span id="note" role="status">${note}</span>
    </p>`;
}

export function onePiece(kind: 'block' | 'file', step: Step): TemplateResult {
  const { code, problem } = wholeScript(chunksFor(step.checked), step.redraw);
  const retry = () => {
    forgetFailures();
    step.redraw();
  };
  const waiting = problem ? `The game could not be fetched (${problem}).` : 'Putting the game together…';
  return html`${whatItGivesUp(step.checked)}
    <div id="progress" role="status">${code ? nothing : html`<p>${waiting}</p>`}</div>
    ${problem ? html`<p><button type="button" id="retry" @click=${retry}>Try again</button></p>` : nothing}
    ${code ? { block: asBlock, file: asFile }[kind](code, step) : nothing}`;
}
