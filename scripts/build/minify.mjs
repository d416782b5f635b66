import { minifySync } from 'oxc-minify';
import { WORKER } from './chunks.mjs';

/** The output plugin for the files of dist/. */
export const minify = {
  name: 'minify',
  renderChunk(source, { name, fileName }) {
    const { code, errors } = minifySync(fileName, source, {
      // Compressing turns `const` into `let`. The AI keeps its constants, which an engine can fold into the search.
      compress: name !== WORKER && { target: 'es2022' },
      // A page may decode the script as GBK.
      codegen: { asciiOnly: true },
    });
    if (errors.length) this.error(errors[0].message);
    // A page may append it to a script that lacks its last semicolon.
    return `;${code}`;
  },
};
