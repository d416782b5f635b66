import terser from '@rollup/plugin-terser';

/** The output plugin for a file of dist/. `constants` are names to replace by their values, and `notice` holds comments to put first. */
export const minify = (constants, notice = '') =>
  terser({
    ecma: 2022,
    compress: { passes: 2, global_defs: constants },
    // A page may decode the script as GBK, or append it to one that lacks its last semicolon.
    format: { comments: false, ascii_only: true, preamble: `${notice};` },
  });

/** Terser keeps `const`, which is longer, and can't join it to a `let` beside it. The compiler has checked them all by now. */
export const constAsLet = {
  name: 'const-as-let',
  renderChunk: (code) => code.replace(/^(\s*(?:for \()?)const /gm, '$1let '),
};
