// The script of embed.html. It reads its query string once and only ever posts: it takes no commands.
import type { LitElement } from 'lit';
import type {} from '../element.js';

const ALLOWED = [...(customElements.get('game-2048') as typeof LitElement).observedAttributes, 'lang'];
const COLOURS = ['color', 'background', 'accent', 'board-background', 'cell-background'];
const EVENTS = ['move', 'merge', 'win', 'gameover', 'gamechange'];
const PICTURE_FILE = /\.(a?png|avif|gif|jpe?g|svg|webp)$/i;

/** Anyone can write this page's address, and a request to its own host carries the visitor's cookies. */
function mayFetch(url: string): boolean {
  const { hostname, pathname } = new URL(url, location.href);
  return hostname !== location.hostname || PICTURE_FILE.test(pathname);
}

const game = document.createElement('game-2048');
// The frame holds nothing else that keys could be meant for.
game.setAttribute('keys', 'page');
for (const [name, value] of new URLSearchParams(location.search)) {
  // Editors often leave "&amp;" in an address.
  const attribute = name.toLowerCase().replace(/^amp;/, '');
  if (ALLOWED.includes(attribute)) game.setAttribute(attribute, value);
  // Only hex colours: anything freer would be CSS from a stranger.
  if (COLOURS.includes(attribute) && /^#[\da-f]{3,8}$/i.test(value))
    game.style.setProperty(`--game-2048-${attribute}`, value);
}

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

document.querySelector('main')!.append(game);
