import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import, besides itself. Only platform/parts.ts reaches up, by import(). */
const LAYERS = {
  engine: [],
  ai: ['engine'],
  store: ['engine'],
  i18n: [],
  platform: [],
  options: ['engine', 'store', 'i18n'],
  controllers: ['engine', 'store', 'i18n', 'platform', 'options'],
  ui: ['engine', 'store', 'i18n', 'platform', 'options', 'controllers'],
  sound: ['store', 'controllers'],
  assistant: ['engine', 'ai', 'store', 'platform', 'controllers'],
  panels: ['engine', 'store', 'i18n', 'platform', 'options', 'controllers', 'ui'],
  embed: ['options'],
};

const importRules = Object.entries(LAYERS).map(([folder, allowed]) => {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== folder && !allowed.includes(other));
  const regex = `\\.\\./((${forbidden.join('|')})/|(element|register)\\.js)`;
  const message = `${folder}/ may import only: ${allowed.join(', ') || 'its own files'}.`;
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
});

export default defineConfig(
  { ignores: ['**/dist', 'lib', 'build', '.cache', 'test/fixtures/release-1'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: { arguments: false } }],
      'max-lines': ['error', 300],
    },
  },
  {
    // The element's accessors and typed listeners are declared by an interface of its name.
    files: ['src/element.ts', 'src/jsx.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-namespace': 'off',
    },
  },
  { files: ['test/browser/**'], languageOptions: { globals: globals.mocha } },
  importRules,
);
