// Chooses pictures from the device, and puts them in order.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Checked } from './design.js';
import { inputOf } from './field-parts.js';
import { type Picture, readPicture } from './picture-files.js';
import { changed, state } from './state.js';
import { tileName, tilesToWin } from './tiles.js';

let refusals: string[] = [];
/** One choice at a time, so that each keeps its order. */
let reading = Promise.resolve();

/** So that "2.png" comes before "16.png". */
const byName = new Intl.Collator('en', { numeric: true });

async function add(files: File[]): Promise<void> {
  refusals = [];
  for (const file of files.sort((a, b) => byName.compare(a.name, b.name))) {
    try {
      const picture = await readPicture(file, state.pictures);
      state.pictures = [...state.pictures, picture];
      state.view.tiles ??= 'all';
    } catch (error) {
      refusals.push(`${file.name} was not added: ${(error as Error).message}.`);
    }
    changed();
  }
}

function choose(event: Event): void {
  const files = [...inputOf(event).files!];
  // Or choosing the same file again would do nothing.
  inputOf(event).value = '';
  reading = reading.then(() => add(files));
}

/** With no place to go to, the item is removed. */
function moved<Item>(list: Item[], from: number, to?: number): Item[] {
  const others = list.filter((_, index) => index !== from);
  if (to !== undefined) others.splice(to, 0, list[from]);
  return others;
}

/** A picture takes its name along. */
function move({ game: { tileLabels } }: Checked, button: HTMLElement, from: number, to?: number): void {
  if (to !== undefined && !state.pictures[to]) return;
  if (tileLabels.length) {
    const names = Object.assign(
      state.pictures.map(() => ''),
      tileLabels,
    );
    state.design['tile-labels'] = moved(names, from, to)
      .join(', ')
      .replace(/(, )+$/, '');
  }
  state.pictures = moved(state.pictures, from, to);
  refusals = [];
  changed();
  (button.isConnected ? button : document.getElementById('picture-files')!).focus({ preventScroll: true });
}

function card(picture: Picture, index: number, checked: Checked): TemplateResult {
  const button = (sign: string, label: string, to?: number) =>
    html`<button
      type="button"
      title=${label}
      aria-label="${label}: ${picture.name}"
      aria-disabled=${to !== undefined && !checked.pictures[to]}
      @click=${({ target }: Event) => move(checked, target as HTMLElement, index, to)}
    >
      ${sign}
    </button>`;
  return html`<li>
    <img src=${picture.url} alt="" />
    <span><strong>${tileName(index, checked)}</strong> <span class="help">${picture.name}</span></span>
    ${button('↑', 'Earlier', index - 1)}${button('↓', 'Later', index + 1)}${button('✕', 'Remove')}
  </li>`;
}

/** Tiles past the last picture show their number, which a shop seldom means. */
function shortage(checked: Checked): unknown {
  const { pictures, game, tiles } = checked;
  const needed = tilesToWin(checked);
  if (!pictures.length || pictures.length >= needed) return nothing;
  const last = tiles[pictures.length - 1];
  const endThere = () => {
    state.design.target = `${last}`;
    changed();
    document.getElementById('picture-files')!.focus({ preventScroll: true });
  };
  return html`<p id="shortage">
    This game has ${needed} kinds of tile, so the last ${needed - pictures.length} will have no picture.
    ${last >= 8 && !game.puzzles ? html`<button type="button" @click=${endThere}>Let the last picture win</button>` : nothing}
  </p>`;
}

export const pictureList = (checked: Checked): TemplateResult =>
  html`<div class="wide">
    <label class="field"
      ><span>Your pictures on the tiles</span>
      <input
        type="file"
        id="picture-files"
        accept="image/*"
        multiple
        aria-describedby="pictures-problem pictures-help"
        @change=${choose}
    /></label>
    <div id="pictures-problem" aria-live="polite">
      ${refusals.map((refusal) => html`<p class="problem">${refusal}</p>`)}
    </div>
    <p class="help" id="pictures-help">
      The first goes on the smallest tile. They are scaled down on your device, and sent nowhere. Name them in
      the field above, for screen readers and the game’s messages.
    </p>
    <ol class="picture-list">
      ${repeat(
        checked.pictures,
        (picture) => picture,
        (picture, index) => card(picture, index, checked),
      )}
    </ol>
    ${shortage(checked)}
  </div>`;
