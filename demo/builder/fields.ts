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
const COMMON_LABELS: Record<string, string> = {
  theme: 'Theme',
  lang: 'Language',
  puzzles: 'Puzzles',
  size: 'Board size',
  rows: 'Rows',
  columns: 'Columns',
  'merge-rule': 'Which tiles join',
  'spawn-ratio': 'New tiles: a mix, or none',
  position: 'Starting board',
  target: 'Tile that wins',
  difficulty: 'Difficulty',
  sound: 'Sound',
  'tile-labels': 'Words or emoji on the tiles',
  'tile-images': 'Pictures on the tiles',
  controls: 'Scores and buttons',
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
  label: COMMON_LABELS.lang,
  help: 'By default the game speaks your page’s language. An iframe can’t see that, so choose it here.',
  choices: ['en', 'ar', 'de', 'es', 'fr', 'ja', 'ko', 'pt', 'ru', 'zh-Hans', 'zh-Hant'],
};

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
    label:
      COMMON_LABELS[name] ?? OTHER_LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '),
    help: description,
    isFlag: type.text === 'boolean',
    default: attribute.default,
    choices: choicesOf(attribute),
  };
}

export const FIELDS = [LANGUAGE, ...manifest.modules[0].declarations![0].attributes.map(toField)];
export const COMMON_FIELDS = Object.keys(COMMON_LABELS).flatMap((name) =>
  FIELDS.filter((field) => field.name === name),
);
export const OTHER_FIELDS = FIELDS.filter((field) => !COMMON_FIELDS.includes(field));
