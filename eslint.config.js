import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const HEADLESS = ['engine', 'store'];
const WIDGET = [...HEADLESS, 'i18n', 'platform', 'options', 'commands'];

/** What each folder of src/ may import, besides itself. Only platform/chunks.ts reaches up, by import(). */
const LAYERS = {
  engine: [],
  ai: ['engine'],
  puzzles: ['engine'],
  i18n: ['engine'],
  platform: [],
  progress: ['engine', 'platform'],
  storage: ['engine', 'platform', 'progress'],
  store: ['engine', 'progress', 'storage'],
  options: ['engine', 'storage', 'i18n', 'platform'],
  commands: WIDGET,
  input: WIDGET,
  speech: WIDGET,
  loading: [...WIDGET, 'ai', 'storage', 'input', 'speech'],
  controllers: [...WIDGET, 'storage', 'loading'],
  components: [...WIDGET, 'input'],
  features: [...WIDGET, 'ai', 'input', 'loading', 'controllers', 'components'],
  // It keeps its own results.
  'features/puzzles': [...WIDGET, 'puzzles', 'progress', 'storage', 'loading', 'components'],
  // It reads files and old saves into progress, which it hands to the store.
  'features/transfer': [...WIDGET, 'progress', 'storage', 'loading', 'controllers'],
};

const STORE_INSIDES = {
  regex: '/(store/(?!(game-store|events|snapshot)\\.js)|storage/tracker\\.js)',
  message: "The store's insides are private: give GameStore a method that names the job.",
};

function importRule(folder, allowed) {
  const forbidden = Object.keys(LAYERS).filter(
    (other) => !`${folder}/`.startsWith(`${other}/`) && !allowed.includes(other),
  );
  const owners = '(element|game-element|register)\\.js';
  const regex = `\\.\\./(${[...forbidden.map((other) => `${other}/`), owners].join('|')})`;
  const message = `${folder}/ may import only: ${allowed.join(', ') || 'its own files'}.`;
  const patterns = [{ regex, message }, ...(folder === 'store' ? [] : [STORE_INSIDES])];
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const importRules = [
  ...Object.entries(LAYERS).map(([folder, allowed]) => importRule(folder, allowed)),
  {
    files: ['src/*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [STORE_INSIDES, { regex: '/progress/' }] }] },
  },
];

const privateStore = {
  files: ['src/store/game-store.ts'],
  rules: {
    'no-restricted-syntax': [
      'error',
      {
        selector: 'PropertyDefinition[key.type!=PrivateIdentifier]',
        message: 'Every field of the store is private.',
      },
      {
        selector: 'ReturnStatement > MemberExpression[property.name=/^(library|scene|current|progress)$/]',
        message: 'The store hands out plain values, and never what it holds.',
      },
    ],
  },
};

export default defineConfig(
  { ignores: ['**/dist', 'lib', 'build', '.cache', 'test/fixtures/release-*'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: { arguments: false } }],
      'no-restricted-properties': [
        'error',
        { object: 'Array', property: 'from', message: 'Prototype.js replaces it: use range(), or a spread.' },
        {
          property: 'entries',
          allowObjects: ['Object'],
          message: "Prototype.js deletes an array's entries().",
        },
      ],
      'max-lines': ['error', 300],
    },
  },
  // A translation has one job, and as many lines as there are texts.
  { files: ['src/i18n/languages/*.ts'], rules: { 'max-lines': 'off' } },
  {
    // The element's typed listeners are declared by an interface of its name.
    files: ['src/element.ts', 'src/jsx.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-namespace': 'off',
    },
  },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
  importRules,
  privateStore,
);
