// The script of embed.html. It reads its query string once and only ever posts: it takes no commands.
import type { LitElement } from 'lit';
import type {} from '../element.js';
import { pairedProperties, schemeFor } from './pairing.js';
import { COLOURS, frameScheme, mayFetch, TILE_COLOUR } from './rules.js';

const ALLOWED = [...(customElements.get('game-2048') as typeof LitElement).observedAttributes, 'lang'];
const EVENTS = ['move', 'merge', 'win', 'gameover', 'gamechange', 'panelchange', 'share'];

const game = document.createElement('game-2048');
// The frame holds nothing else that keys could be meant for.
game.setAttribute('keys', 'page');
const colours: Record<string, string> = {};
for (const [name, value] of new URLSearchParams(location.search)) {
  // Editors often leave "&amp;" in an address.
  const attribute = name.toLowerCase().replace(/^amp;/, '');
  if (ALLOWED.includes(attribute)) game.setAttribute(attribute, value);
  const isColour = COLOURS.some((name) => name === attribute) || TILE_COLOUR.test(attribute);
  // Only hex colours: anything freer would be CSS from a stranger.
  if (isColour && /^#[\da-f]{3,8}$/i.test(value)) colours[attribute] = value;
}
for (const [name, value] of Object.entries(colours)) game.style.setProperty(`--game-2048-${name}`, value);
for (const [name, value] of pairedProperties(colours)) game.style.setProperty(name, value);
game.style.colorScheme = schemeFor(colours) ?? '';

if (!game.tileImages.every(mayFetch)) {
  console.warn(
    "<game-2048>: in embed.html, tile-images on the page's own host must be picture files, such as .png",
  );
  game.tileImages = [];
}

for (const type of EVENTS) {
  game.addEventListener(type, (event) => {
    const { detail } = event as CustomEvent<unknown>;
    if (parent !== window) parent.postMessage({ source: 'game-2048', type, detail }, '*');
  });
}

document.documentElement.style.colorScheme = frameScheme(game.theme);
document.documentElement.lang = game.lang || 'en';
document.querySelector('main')!.replaceChildren(game);
