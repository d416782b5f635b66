// Bundles lib/, which tsc has made, into dist/: the one script, and the chunks that it loads on first use.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { constAsLet, minify } from './scripts/build/minify.mjs';
import {
  alsoExporting,
  borrowingFrom,
  isLibrary,
  lending,
  withOurPolicy,
  withoutBundler,
} from './scripts/build/plugins.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const NOTICE = `/*! game-2048-element ${version}, MIT. Contains Lit, Copyright Google LLC, BSD-3-Clause: see THIRD-PARTY-LICENSES.txt */`;

/** As a script's first line, this has Chromium compile all of it on another thread, while it downloads. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

const chunksIn = (folder, pattern) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map((file) => [basename(file, '.js'), `${folder}/${file}`]),
  );

/** These borrow whatever the main script already holds, Lit among it. The review also borrows from the panels. */
const BORROWING_CHUNKS = {
  panels: 'lib/features/panels/index.js',
  review: 'lib/features/review/index.js',
  puzzles: 'lib/features/puzzles/index.js',
  legend: 'lib/features/legend/index.js',
  sound: 'lib/features/sound/index.js',
};

/** These hold all that they need. The assistant must, since it also runs as the worker. */
const WHOLE_CHUNKS = {
  assistant: 'lib/features/assistant/index.js',
  celebration: 'lib/features/celebration/index.js',
  ...chunksIn('lib/ai', /^weights-.*\.js$/),
  ...chunksIn('lib/i18n/languages', /\.js$/),
};

/** Of all that goes into the build, since chunks and script share more than their exports. */
const hash = readdirSync('lib', { recursive: true })
  .filter((file) => file.endsWith('.js'))
  .sort()
  .map((file) => `lib/${file}`)
  .concat('rollup.config.mjs', 'scripts/build/plugins.mjs', 'package-lock.json')
  .reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256'))
  .digest('hex')
  .slice(0, 8);

const plugins = [withoutBundler, withOurPolicy, nodeResolve(), minifyTemplates({ failOnError: true })];

const script = (lent) => ({
  input: 'lib/register.js',
  plugins: [lending(lent), ...plugins],
  output: {
    file: 'dist/game-2048.js',
    format: 'iife',
    plugins: [constAsLet, minify({ CHUNKS_HASH: hash }, COMPILE_HINT + NOTICE)],
  },
});

function chunk(name, input, ownPlugins = []) {
  const file = `game-2048.${name}.${hash}.js`;
  const handOver = `self[Symbol.for('${file}')] = factory`;
  const start = name === 'assistant' ? `self.document ? ${handOver} : factory().serve(self)` : handOver;
  return {
    input,
    plugins: [...ownPlugins, ...plugins],
    treeshake: { moduleSideEffects: (id) => id === resolve(input) },
    output: {
      file: `dist/${file}`,
      format: 'iife',
      name: 'chunk',
      globals: () => 'chunkHost.lent',
      banner: `(factory => { ${start} })(chunkHost => {`,
      footer: 'return chunk });',
      // The assistant keeps its constants, which an engine can fold into the search.
      plugins: [name !== 'assistant' && constAsLet, minify()],
    },
  };
}

async function bundleOf({ output, ...input }) {
  const bundle = await rollup(input);
  const { output: chunks } = await bundle.generate({ ...output, plugins: [] });
  return chunks[0];
}

/** Which names the chunks import from the main script's modules, and from which module each. */
async function borrowedBy(chunks) {
  const names = new Map();
  for (const { importedBindings } of await Promise.all(chunks.map(bundleOf))) {
    for (const [module, imported] of Object.entries(importedBindings)) {
      for (const name of imported) {
        // Lit exports one thing from several of its modules. Two of ours would be two things.
        const clashes = names.has(name) && names.get(name) !== module && !isLibrary(module);
        if (clashes) throw new Error(`Two modules would lend the name ${name}`);
        names.set(name, module);
      }
    }
  }
  return names;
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
  output: { file: 'dist/embed.js', format: 'iife', plugins: [minify()] },
};

const lazy = {
  input: 'lib/lazy/index.js',
  output: { file: 'dist/game-2048-lazy.js', format: 'iife', plugins: [minify()] },
};

const { moduleIds: inScript } = await bundleOf(script(new Map()));
const borrowing = (name, lenders, ...more) =>
  chunk(name, BORROWING_CHUNKS[name], [borrowingFrom(lenders), ...more]);
const { moduleIds: inPanels } = await bundleOf(borrowing('panels', inScript));

const review = borrowing('review', [...inScript, ...inPanels]);
const isFromPanels = ([, module]) => inPanels.includes(module);
const lentByPanels = [...(await borrowedBy([review]))].filter(isFromPanels);
const borrowers = [
  review,
  borrowing('panels', inScript, alsoExporting(resolve(BORROWING_CHUNKS.panels), lentByPanels)),
  borrowing('puzzles', inScript),
  borrowing('legend', inScript),
  borrowing('sound', inScript),
];
const lentByScript = [...(await borrowedBy(borrowers))].filter((lent) => !isFromPanels(lent));
const whole = Object.entries(WHOLE_CHUNKS).map(([name, input]) => chunk(name, input));

export default [script(new Map(lentByScript)), embed, lazy, ...borrowers, ...whole];
