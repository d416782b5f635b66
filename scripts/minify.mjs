import terser from '@rollup/plugin-terser';
import { minifySync } from 'vite';
import { shortenInternalNames } from './internal-names.mjs';

const escaped = (character) =>
  character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Vite's minifier names variables so that the result compresses better than Terser's alone. */
const secondPass = {
  name: 'second-pass',
  renderChunk(source, { fileName }) {
    const { code, errors } = minifySync(fileName, source, { compress: { target: 'es2022' } });
    if (errors.length) this.error(errors[0].message);
    // A page may decode the script as GBK, strip its line breaks, or append it to one that lacks its last semicolon.
    return `;${code.trim().replace(/[^ -~]/g, escaped)}`;
  },
};

/** Output plugins for a file of dist/. `constants` are names to replace by their values. */
export const minify = (constants) => [
  terser({
    ...shortenInternalNames(),
    ecma: 2022,
    compress: { passes: 3, inline: 1, pure_getters: true, global_defs: constants },
    format: { comments: false },
  }),
  secondPass,
];
