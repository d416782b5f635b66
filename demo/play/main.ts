// The game alone, with a button for each of its modes.
import type {} from '../../src/element.js';
import { offerInstalling, workOffline } from './app.js';
import { type Mode, MODES, openingMode, remember } from './modes.js';

const COMMON = {
  lang: navigator.language,
  keys: 'page',
  'swipe-area': 'widget',
  'time-zone': 'local',
  controls: 'score best top-tile new undo hint autoplay share settings help stats review variants',
};

const game = document.createElement('game-2048');
const nav = document.querySelector('nav')!;

function show(mode: Mode): void {
  for (const name of game.getAttributeNames()) if (!(name in COMMON)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(mode.attributes)) game.setAttribute(name, value);
  // A share link has to name the mode.
  game.setAttribute('share-url', `?game=${mode.id}`);
  for (const button of nav.querySelectorAll('button')) button.ariaPressed = `${button.value === mode.id}`;
}

function choose(mode: Mode): void {
  history.replaceState(null, '', `?game=${mode.id}`);
  remember(mode);
  show(mode);
  if (mode.id === 'other') void game.openPanel('settings');
  else game.focus();
}

nav.append(
  ...MODES.map((mode) =>
    Object.assign(document.createElement('button'), {
      value: mode.id,
      textContent: mode.name,
      onclick: () => choose(mode),
    }),
  ),
);

const opening = openingMode();
history.replaceState(null, '', `?game=${opening.id}${location.hash}`);
for (const [name, value] of Object.entries(COMMON)) game.setAttribute(name, value);
show(opening);
document.querySelector('main')!.append(game);

offerInstalling();
workOffline();
