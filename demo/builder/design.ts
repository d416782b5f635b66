// A design as it was typed, and what is left of it once the element has checked it.
import type { Game2048 } from '../../src/element.js';
import { isDark } from '../../src/embed/pairing.js';
import { COLOURS, mayFetch } from '../../src/embed/rules.js';
import { type ParsedRules, parseRules, RULE_PARSERS, toRuleSet } from '../../src/engine/rules.js';
import { attributeOf } from '../../src/options/option.js';
import { entriesOf } from '../../src/puzzles/own-list.js';
import { complaintAbout, newGame } from './element.js';
import { verdictOnExercise } from './exercise.js';
import { FIELDS } from './fields.js';

/** Attributes and colours by name, as in the query of embed.html. What is missing has its default. */
export type Design = Record<string, string>;

export interface Checked {
  attributes: Design;
  colours: Design;
  problems: Record<string, string>;
  /** What the colours call for, under a theme that would follow the page. Only the script snippet can say it. */
  scheme?: 'light' | 'dark';
  /** For a position with no new tiles: can it be won? */
  verdict?: string;
  /** An element with these attributes, from which to read their meaning. */
  game: Game2048;
}

export interface Form {
  design: Design;
  checked: Checked;
  /** With no value, goes back to the default. */
  set(name: string, value?: string): void;
  redraw(): void;
}

const NAMES: string[] = [...FIELDS.map(({ name }) => name), ...COLOURS];

/** Servers commonly refuse an address over 8 kB, and both pictures and texts can be long. */
const MAX_ENCODED_LENGTH = 3500;
const TOO_LONG = `This is too long for an address, where it may take ${MAX_ENCODED_LENGTH} characters. Shorten it, or paste it into the snippet by hand.`;
const fitsAddress = (value: string) => `${new URLSearchParams({ '': value })}`.length <= MAX_ENCODED_LENGTH;

export const fromQuery = (query: URLSearchParams): Design =>
  Object.fromEntries([...query].filter(([name]) => NAMES.includes(name)));

export const toQuery = (design: Design): URLSearchParams =>
  new URLSearchParams(Object.entries(design).filter(([, value]) => fitsAddress(value)));

/** Fixed colours need a fixed theme, or the rest would turn light or dark around them from reader to reader. */
function schemeFor(colours: Design): Checked['scheme'] {
  if (!colours.background && colours.color) return isDark(colours.color) ? 'light' : 'dark';
  const ground = colours.background ?? colours['board-background'] ?? colours['cell-background'];
  if (ground) return isDark(ground) ? 'dark' : 'light';
}

const rulesIn = (attributes: Design): ParsedRules =>
  parseRules(
    Object.fromEntries(Object.keys(RULE_PARSERS).map((name) => [name, attributes[attributeOf(name)]])),
  );

export function check(design: Design): Checked {
  const checked: Checked = { attributes: {}, colours: {}, problems: {}, game: newGame() };
  const { attributes, colours, problems, game } = checked;
  const refuse = (name: string, problem: string) => {
    problems[name] = problem;
    delete attributes[name];
    game.removeAttribute(name);
  };

  for (const { name, isFlag } of FIELDS) {
    const value = design[name]?.trim().replace(/\s*\n\s*/g, ' ');
    if (value === undefined || (!value && !isFlag)) continue;
    const problem = fitsAddress(design[name]) ? complaintAbout(game, name, value) : TOO_LONG;
    if (problem) refuse(name, problem);
    else attributes[name] = value;
  }
  try {
    if (game.puzzles && !['daily', 'levels'].includes(game.puzzles)) entriesOf(game.puzzles);
  } catch (error) {
    refuse('puzzles', (error as Error).message);
  }
  const ruleSet = toRuleSet(rulesIn(attributes), (clash) => {
    const { message } = clash as Error;
    const [name] = message.split(' ');
    // Where the start tiles are the usual two, it is the walls that leave them no room.
    refuse(name in attributes ? name : 'position', message);
  });
  checked.verdict = verdictOnExercise(ruleSet);
  if (!game.tileImages.every(mayFetch))
    refuse('tile-images', 'Give the addresses of picture files, such as https://example.com/2.png.');

  for (const name of COLOURS.filter((colour) => colour in design)) {
    if (/^#[\da-f]{6}$/i.test(design[name])) colours[name] = design[name];
    else problems[name] = 'A colour is # and six hex digits, such as #0a7d55.';
  }
  const scheme = schemeFor(colours);
  if (scheme && !attributes.theme) game.theme = attributes.theme = scheme;
  if (['auto', 'brand'].includes(game.theme)) checked.scheme = scheme;
  return checked;
}
