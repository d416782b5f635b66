/// <reference types="vite/client" />
import PLACEHOLDER from '../../dist/game-2048.css?raw';
import { pairedProperties } from '../../src/embed/pairing.js';
import { frameScheme } from '../../src/embed/rules.js';
import type { Checked, Design } from './design.js';
import { SITE_FOLDER } from './dist.js';
import { placeholderProperties } from './placeholder.js';

const FALLBACK = 'The game of 2048 needs JavaScript and a current browser.';
const TOOLBAR = ['new', 'undo', 'hint', 'autoplay', 'share', 'settings', 'help', 'stats', 'fullscreen'];

/** Brackets and backslashes too, which a shortcode would lose. */
const escape = (text: string) => text.replace(/[&"<>[\]\\]/g, (character) => `&#${character.charCodeAt(0)};`);

/** An address in `tile-images` ends at a space. */
const withoutSpaces = (address: string) => address.replace(/\s/g, encodeURIComponent);

const asAttributes = (values: Design) =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}="${escape(value)}"` : ` ${name}`))
    .join('');

/** By how many pixels the widget is taller than it is wide. */
export function extraHeight({ game: { bare, controls } }: Checked): number {
  const pad = controls.includes('pad') ? 93 : 0;
  if (bare) return pad + (controls.includes('status') ? 40 : 0);
  const toolbar = controls.some((control) => TOOLBAR.includes(control)) ? 56 : 0;
  return 104 + toolbar + pad + (controls.includes('legend') ? 44 : 0);
}

function tag(design: Checked, { hasPlaceholder = false } = {}): string {
  const { controls, ...attributes } = design.attributes;
  const style = Object.entries(design.colours).map(([name, value]) => `--game-2048-${name}: ${value}`);
  style.push(...pairedProperties(design.colours).map((property) => property.join(': ')));
  if (design.scheme) style.push(`color-scheme: ${design.scheme}`);
  if (hasPlaceholder) style.push(...placeholderProperties(design, style.join('; ')));
  // Minifiers take `controls` for a boolean, and empty it.
  if (controls) attributes['data-controls'] = controls;
  if (style.length) attributes.style = style.join('; ');
  return `<game-2048${asAttributes(attributes)}>${FALLBACK}</game-2048>`;
}

/** The div takes the width that a blog's theme gives each thing in a post, which would otherwise stretch the game. */
function script(design: Checked, folder: string, isLazy = false): string {
  return `<script src="${escape(folder)}game-2048${isLazy ? '-lazy' : ''}.js" defer></script>
<style>${PLACEHOLDER}</style>
<div>${tag(design, { hasPlaceholder: true })}</div>`;
}

function iframe(design: Checked, folder: string): string {
  const query = new URLSearchParams({ ...design.attributes, ...design.colours }).toString();
  const source = `${escape(folder)}embed.html${query && '?'}${query.replaceAll('&', '&amp;')}`;
  const extra = extraHeight(design);
  const fullscreen = design.game.controls.includes('fullscreen') ? '; fullscreen' : '';
  // On a phone the frame is narrower, by about the page's margins, and so needs less height. It never outgrows the window.
  const style = `display: block; max-width: 100%; max-height: min(100vw + ${extra}px - 32px, max(100svh - 16px, 250px)); border: 0; color-scheme: ${frameScheme(design.game.theme)}`;
  return `<iframe src="${source}" title="2048" width="480" height="${480 + extra}" style="${style}" allow="clipboard-write; web-share${fullscreen}">${FALLBACK}</iframe>`;
}

/** The plugin adds the script, the placeholder and the fallback text. */
const shortcode = ({ attributes, colours }: Checked): string =>
  `[game-2048${asAttributes({ ...attributes, ...colours })}]`;

export const SNIPPETS = { script, iframe, shortcode };

/**
 * The game with its code, in a form that blogs leave alone. Markdown takes a div with no blank line as it is.
 * WordPress rewrites `&` in a script but not in a comment, and to JavaScript `<!--` hides only its own line.
 * The code comes before the tag, so that its chunks are there when an earlier block's script starts this game.
 */
export function block(design: Checked, code: string): string {
  // Without a language of its own, the game would look for the page's.
  const attributes = { lang: 'en', ...design.attributes };
  // The minifier has left `-->` only in regular expressions and templates, where the escape means the same.
  return `<div>
<script><!--
${code.replaceAll('-->', '--\\x3e')}//--></script>
${tag({ ...design, attributes })}
</div>`;
}

/** The game sets its own size, and is never taller than the window. */
export const readyPage = (
  { attributes, colours, scheme, game }: Checked,
  snippet: string,
): string => `<!doctype html>
<html lang="${attributes.lang?.replace(/[^\w-]/g, '') ?? 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme ?? frameScheme(game.theme)}">
<title>${escape(game.title || '2048')}</title>
<style>
  body { display: grid; grid-template-columns: 100%; align-content: center; min-height: 100svh; margin: 0; background: ${colours.background ?? 'none'}; font-family: system-ui, sans-serif; }
  game-2048 { margin-inline: auto; }
</style>
${snippet}
</html>
`;

/** The folder that someone means by an address, with its last slash. Undefined if that is unclear. */
export function folderAt(typed: string): string | undefined {
  const address = typed.trim().replace(/(game-2048(-lazy)?\.js|(index|embed)\.html)?([?#].*)?$/, '');
  if (!typed.trim()) return SITE_FOLDER;
  return /^(https?:\/\/[^/]|\/)/i.test(address) ? withoutSpaces(address).replace(/\/?$/, '/') : undefined;
}
