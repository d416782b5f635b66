// Bundles lib/, which tsc has made, into dist/: the one script, and the parts that it loads on first use.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from './scripts/minify.mjs';

const languages = readdirSync('lib/i18n/languages').filter((file) => file.endsWith('.js'));

const PARTS = {
  panels: 'lib/panels/index.js',
  assistant: 'lib/assistant/index.js',
  weights: 'lib/ai/weights.js',
  sound: 'lib/sound/index.js',
  ...Object.fromEntries(languages.map((file) => [basename(file, '.js'), `lib/i18n/languages/${file}`])),
};

/** Of all that goes into the build, since parts and script share more than their exports. */
const hash = readdirSync('lib', { recursive: true })
  .filter((file) => file.endsWith('.js'))
  .sort()
  .map((file) => `lib/${file}`)
  .concat('rollup.config.mjs', 'scripts/internal-names.mjs', 'scripts/minify.mjs', 'package.json')
  .reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256'))
  .digest('hex')
  .slice(0, 8);

/** Swaps in the ways of loading parts and starting workers that need no bundler. */
const withoutBundler = {
  name: 'without-bundler',
  resolveId(source) {
    const [, file] = source.match(/\/platform\/((?:parts|workers)\.js)$/) ?? [];
    return file && resolve('lib/platform/script', file);
  },
};

const plugins = [withoutBundler, nodeResolve(), minifyTemplates({ failOnError: true })];

const minifiers = () => minify({ PARTS_HASH: hash });

const script = {
  input: 'lib/register.js',
  plugins,
  output: {
    file: 'dist/game-2048.js',
    format: 'es',
    banner: '(() => {',
    footer: '})();',
    plugins: minifiers(),
  },
};

function part([name, input]) {
  const file = `game-2048.${name}.${hash}.js`;
  const handOver = `self[Symbol.for('${file}')] = factory`;
  return {
    input,
    plugins,
    treeshake: { moduleSideEffects: (id) => id === resolve(input) || id.includes('node_modules') },
    output: {
      file: `dist/${file}`,
      format: 'iife',
      name: 'part',
      banner: `(factory => { ${name === 'assistant' ? `self.document ? ${handOver} : factory().serve(self)` : handOver} })(partHost => {`,
      footer: 'return part });',
      plugins: minifiers(),
    },
  };
}

const embed = {
  input: 'lib/embed/index.js',
  plugins: [
    ...plugins,
    {
      name: 'embed-page',
      generateBundle() {
        for (const fileName of ['embed.html', 'embed.css']) {
          this.emitFile({ type: 'asset', fileName, source: readFileSync(`src/embed/${fileName}`) });
        }
      },
    },
  ],
  output: { file: 'dist/embed.js', format: 'iife', plugins: minifiers() },
};

export default [script, embed, ...Object.entries(PARTS).map(part)];
