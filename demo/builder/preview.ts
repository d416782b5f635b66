// A plain page with the snippet in it. It has an address of its own, so that the game's share links open.
import { WALL } from '../../src/engine/grid.js';
import type { Board } from '../../src/engine/types.js';
import { check, fromQuery } from './design.js';
import { SITE_FOLDER } from './dist.js';
import type { Picture } from './picture-files.js';
import { SNIPPETS } from './snippets.js';
import { tilesToWin } from './tiles.js';

export interface SettingChange {
  name: string;
  value: string | boolean;
}

const query = new URLSearchParams(location.search);
const scheme = query.get('page') === 'dark' ? 'dark' : 'light';
// Pictures from the device are too large for the address, so the builder hands them over on this page's frame.
const { pictures = [] } = (frameElement ?? {}) as { pictures?: Picture[] };
// Without saves it is what a new reader sees, whatever was played or chosen on this site before.
const design = check({ ...fromQuery(query), 'no-save': '' }, pictures);
const snippet = SNIPPETS[query.get('snippet') === 'iframe' ? 'iframe' : 'script'](design, SITE_FOLDER);

/** A choice in Settings would change only the preview, so it goes to the builder instead. */
function passOnSettings(page: Document): void {
  const passOn = (event: Event) => {
    const { name, type, value, checked } = event.target as HTMLInputElement;
    if (!frameElement || !(event.target as Element).closest('.setting')) return;
    event.stopPropagation();
    const detail: SettingChange = { name, value: type === 'checkbox' ? checked : value };
    frameElement.dispatchEvent(new CustomEvent('setting', { detail }));
  };
  page.querySelector('game-2048')?.shadowRoot?.addEventListener('change', passOn, { capture: true });
}

/** A new game has only the two palest tiles, which says little about a design. */
function everyTileOn(board: Board): Board {
  const kinds = design.tiles.slice(0, tilesToWin(design));
  return board.map((row) => row.map((value) => (value === WALL ? WALL : (kinds.shift() ?? 0))));
}

function takeOver(page: Document): void {
  const game = page.querySelector('game-2048');
  if (game && !game.puzzles && query.get('tiles') === 'all') game.position = everyTileOn(game.state.board);
  if (game && pictures.length) game.tileImages = pictures.map(({ url }) => url);
  passOnSettings(page);
}

document.documentElement.style.colorScheme = scheme;
// This page has loaded the script already, and a script that arrives this way doesn't run.
document.body.innerHTML = snippet;
takeOver(document);

const frame = document.querySelector('iframe');
frame?.addEventListener('load', () => {
  const page = frame.contentDocument!;
  // An iframe follows the reader's system, not the page, so this stands in for a reader in that mode.
  for (const element of [frame, page.documentElement]) element.style.colorScheme = scheme;
  page.querySelector('game-2048')!.style.colorScheme ||= scheme;
  takeOver(page);
});
