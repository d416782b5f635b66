// The script of embed.html. It reads its query string once and only ever posts: it takes no commands.
import type { Game2048 } from '../element.js';

const ALLOWED = [...(customElements.get('game-2048') as typeof Game2048).observedAttributes, 'lang'];
const COLOURS = ['color', 'background', 'accent', 'board-background', 'cell-background'];
const EVENTS = ['move', 'merge', 'win', 'gameover', 'gamechange'];

const game = document.createElement('game-2048');
// The frame holds nothing else that keys could be meant for.
game.setAttribute('keys', 'page');
for (const [name, value] of new URLSearchParams(location.search)) {
  // Editors often leave "&amp;" in an address.
  const attribute = name.toLowerCase().replace(/^amp;/, '');
  if (ALLOWED.includes(attribute)) game.setAttribute(attribute, value);
  // Only hex colours: anything freer could make the page fetch a URL.
  if (COLOURS.includes(attribute) && /^#[\da-f]{3,8}$/i.test(value))
    game.style.setProperty(`--game-2048-${attribute}`, value);
}

for (const type of EVENTS) {
  game.addEventListener(type, (event) => {
    const { detail } = event as CustomEvent<unknown>;
    if (parent !== window) parent.postMessage({ source: 'game-2048', type, detail }, '*');
  });
}

document.querySelector('main')!.append(game);
