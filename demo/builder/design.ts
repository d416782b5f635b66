// A design as it was typed, and what is left of it once the element has checked it.
import type { Game2048 } from '../../src/element.js';
import { schemeFor } from '../../src/embed/pairing.js';
import { mayFetch } from '../../src/embed/rules.js';
import { hash } from '../../src/engine/random.js';
import { type ParsedRules, parseRules, RULE_PARSERS, toRuleSet } from '../../src/engine/rules.js';
import { TILE_LISTS } from '../../src/engine/tiles.js';
import { variantOf } from '../../src/engine/variant.js';
import { attributeOf } from '../../src/options/option.js';
import { entriesOf } from '../../src/puzzles/own-list.js';
import { checkColours, COLOUR_NAMES } from './colours.js';
import { complaintAbout, newGame } from './element.js';
import { verdictOnExercise } from './exercise.js';
import { FIELDS } from './fields.js';
import type { Picture } from './picture-files.js';
import { BAD_ADDRESSES, inPlainWords } from './wording.js';

/** Attributes and colours by name, as in the query of embed.html. What is missing has its default. */
export type Design = Record<string, string>;

export interface Checked {
  attributes: Design;
  colours: Design;
  /** From the device. Each kind of snippet has its own way to name them. */
  pictures: Picture[];
  /** Why a value is left out, by its field. */
  problems: Record<string, string>;
  /** What is doubtful about a value that stays in. */
  warnings: Record<string, string>;
  /** The tiles of its merge rule, the smallest first. */
  tiles: readonly number[];
  /** Of the board that the placeholder draws. */
  grid: { rows: number; columns: number };
  /** What the colours call for, under a theme that would follow the page. */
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

const NAMES: string[] = [...FIELDS.map(({ name }) => name), ...COLOUR_NAMES];

/** Servers commonly refuse an address over 8 kB, and both pictures and texts can be long. */
const MAX_ENCODED_LENGTH = 3500;
const TOO_LONG = `This is too long for an address, where it may take ${MAX_ENCODED_LENGTH} characters. Shorten it, or paste it into the snippet by hand.`;
const fitsAddress = (value: string) => `${new URLSearchParams({ '': value })}`.length <= MAX_ENCODED_LENGTH;

export const fromQuery = (query: URLSearchParams): Design =>
  Object.fromEntries([...query].filter(([name]) => NAMES.includes(name)));

export const toQuery = (design: Design): URLSearchParams =>
  new URLSearchParams(Object.entries(design).filter(([, value]) => fitsAddress(value)));

const rulesIn = (attributes: Design): ParsedRules =>
  parseRules(
    Object.fromEntries(Object.keys(RULE_PARSERS).map((name) => [name, attributes[attributeOf(name)]])),
  );

/** Games with other rules are saved apart anyway. */
const RULES = [...Object.keys(RULE_PARSERS).map(attributeOf), 'puzzles', 'puzzle-id', 'time-zone'];

/** A name for the saves that differs with the look. */
function saveNameOf({ attributes, colours, pictures }: Checked): string | undefined {
  const look = Object.entries({ ...attributes, ...colours }).filter(([name]) => !RULES.includes(name));
  const text = [...look.sort(), ...pictures.map(({ name }) => name)].join();
  return text && `game-${(hash(text, 0) >>> 0).toString(36)}`;
}

/** In a list of words, a new line is as good as a comma. */
const inOneLine = (name: string, typed?: string) =>
  name === 'tile-labels'
    ? typed?.trim().replace(/\s*,?\s*\n\s*/g, ', ')
    : typed?.trim().replace(/\s*\n\s*/g, ' ');

export const withPictures = (checked: Checked, urls: string[]): Checked =>
  urls.length
    ? { ...checked, attributes: { ...checked.attributes, 'tile-images': urls.join(' ') } }
    : checked;

export function check(design: Design, pictures: Picture[] = []): Checked {
  const game = newGame();
  const checked: Checked = {
    attributes: {},
    colours: {},
    pictures,
    problems: {},
    warnings: {},
    tiles: [],
    grid: { rows: 4, columns: 4 },
    game,
  };
  const { attributes, colours, problems } = checked;
  const refuse = (name: string, problem: string) => {
    problems[name] = problem;
    delete attributes[name];
    game.removeAttribute(name);
  };

  for (const { name, isFlag } of FIELDS) {
    const value = inOneLine(name, design[name]);
    if (value === undefined || (!value && !isFlag)) continue;
    const complaint = complaintAbout(game, name, value);
    if (!fitsAddress(design[name])) refuse(name, TOO_LONG);
    else if (complaint) refuse(name, inPlainWords(name, complaint));
    else attributes[name] = value;
  }
  try {
    if (game.puzzles && !['daily', 'levels'].includes(game.puzzles)) entriesOf(game.puzzles);
  } catch (error) {
    refuse('puzzles', inPlainWords('puzzles', (error as Error).message));
  }
  const ruleSet = toRuleSet(rulesIn(attributes), (clash) => {
    const { message } = clash as Error;
    const [name] = message.split(' ');
    // Where the start tiles are the usual two, it is the walls that leave them no room.
    if (name in attributes) refuse(name, inPlainWords(name, message));
    else
      refuse('position', 'The tiles that a game starts with would fill every open cell. Take a wall away.');
  });
  if (!game.puzzles) checked.grid = variantOf(ruleSet).grid;
  checked.verdict = verdictOnExercise(ruleSet);
  checked.tiles = TILE_LISTS[game.mergeRule].values;
  if (!game.tileImages.every(mayFetch)) refuse('tile-images', BAD_ADDRESSES);
  if (pictures.length && attributes['tile-images'])
    refuse('tile-images', 'Your own pictures are on the tiles. Remove them to use these addresses.');

  // To the element, the title is one of its texts.
  const { title } = attributes;
  delete attributes.title;
  if (title) attributes.messages = JSON.stringify({ ...game.messages, title });

  checkColours(design, checked);
  const scheme =
    schemeFor(colours) ??
    schemeFor({ background: colours['board-background'] ?? colours['cell-background'] });
  const theme = colours.accent ? 'brand' : scheme;
  if (theme && !attributes.theme) game.theme = attributes.theme = theme;
  if (['auto', 'brand'].includes(game.theme)) checked.scheme = scheme;

  const saveName = attributes['storage-key'] ?? (game.noSave ? undefined : saveNameOf(checked));
  if (saveName) game.storageKey = attributes['storage-key'] = saveName;
  return checked;
}
