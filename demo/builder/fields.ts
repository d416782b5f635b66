// The form's fields. They come from the manifest, so a new option needs no change here.
import manifest from '../../lib/custom-elements.json';
import { complaintAbout, newGame } from './element.js';

export interface Field {
  name: string;
  label: string;
  help: string;
  isFlag?: boolean;
  default?: string;
  choices?: string[];
}

interface Attribute {
  name: string;
  type: { text: string };
  description: string;
  default?: string;
}

/** These come first, in this order. */
const LOOK_LABELS: Record<string, string> = {
  title: 'Title',
  theme: 'Theme',
  'tile-labels': 'Words or emoji on the tiles',
  'tile-images': 'Or the addresses of pictures that are online',
};

const PLAY_LABELS: Record<string, string> = {
  lang: 'Language',
  sound: 'Sound',
  puzzles: 'Puzzles',
  size: 'Board size',
  rows: 'Rows',
  columns: 'Columns',
  'merge-rule': 'Which tiles join',
  'spawn-ratio': 'New tiles: a mix, or none',
  position: 'Starting board',
  target: 'Tile that wins',
  difficulty: 'Difficulty',
  controls: 'Scores and buttons',
};

const COLOUR_LABELS: Record<string, string> = {
  accent: 'Your colour',
  background: 'Background',
  color: 'Text',
  'board-background': 'Board',
  'cell-background': 'Empty cells',
};

/** In place of the manifest's descriptions, which are for programmers. */
const HELP: Record<string, string> = {
  theme: 'The default turns dark on a dark page.',
  'tile-labels': 'From the smallest tile up, with commas between them or one to a line.',
  'tile-images':
    'From the smallest tile up, one to a line. In a single address, `{value}` stands for each tile’s number.',
  rows: 'For a board that is not square: from 2 to 16.',
  columns: 'For a board that is not square: from 2 to 16.',
  'spawn-ratio': '`9:1` brings nine 2s for each 4. With `none`, no new tile appears.',
  position: 'What you drew, as text: `/` begins a row, 0 is an empty cell and `#` a wall.',
  target: '128 or 256 makes a game of a few minutes. With `none`, it goes on until no move is left.',
  difficulty: 'From 1 to 9: the higher, the more 4s appear.',
};

const OTHER_LABELS: Record<string, string> = {
  'puzzle-id': 'Puzzle to open',
  'after-win': 'After a win',
  seed: 'Same game for everyone',
  'max-moves': 'Move limit',
  'max-undos': 'Undo limit',
  'share-mode': 'What Share gives',
  cheat: 'Cheat mode',
  bare: 'Only the board',
  'storage-key': 'Name of the saves',
  'no-save': 'Save nothing',
  'migrate-original': 'Take over the original game’s save',
  messages: 'Your own texts',
};

/** An attribute of all HTML, which the manifest therefore leaves out. */
const LANGUAGE: Field = {
  name: 'lang',
  label: PLAY_LABELS.lang,
  help: 'By default the game speaks your page’s language. An iframe can’t see that, so choose it here.',
  choices: ['en', 'ar', 'de', 'es', 'fr', 'ja', 'ko', 'pt', 'ru', 'zh-Hans', 'zh-Hant'],
};

const TITLE: Field = {
  name: 'title',
  label: LOOK_LABELS.title,
  help: 'It also leads what players share.',
  default: '2048',
};

const LABELS = { ...LOOK_LABELS, ...PLAY_LABELS, ...COLOUR_LABELS, ...OTHER_LABELS };

export const labelOf = (name: string): string =>
  LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** A union lists its words itself. Those of a named type, such as Theme, are in its description. */
function choicesOf({ name, type, description }: Attribute): string[] | undefined {
  if (!/^([A-Z]\w+|'.*')$/.test(type.text)) return;
  const words = `${type.text} ${description}`.match(/(?<=['`])[\w-]+(?=['`])/g) ?? [];
  const choices = [...new Set(words)].filter((word) => !complaintAbout(newGame(), name, word));
  return choices.length ? choices : undefined;
}

function toField(attribute: Attribute): Field {
  const { name, type, description } = attribute;
  return {
    name,
    label: labelOf(name),
    help: HELP[name] ?? description,
    isFlag: type.text === 'boolean',
    default: attribute.default,
    choices: choicesOf(attribute),
  };
}

export const FIELDS = [TITLE, LANGUAGE, ...manifest.modules[0].declarations![0].attributes.map(toField)];

const fieldsIn = (labels: Record<string, string>) =>
  Object.keys(labels).flatMap((name) => FIELDS.filter((field) => field.name === name));

export const LOOK_FIELDS = fieldsIn(LOOK_LABELS);
export const PLAY_FIELDS = fieldsIn(PLAY_LABELS);
/** The name of the saves belongs to the last step. */
export const OTHER_FIELDS = FIELDS.filter(
  ({ name }) => !(name in LOOK_LABELS || name in PLAY_LABELS || name === 'storage-key'),
);
