// Writes our licence, and those of the libraries that are built into the script, into dist/.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { ROOT } from '../run.mjs';

const BUILT_IN = ['lit', 'lit-element', 'lit-html', '@lit/reactive-element', '@lit/context', 'tslib'];

/** The name, version and licence text of each package, as one text. */
export const noticesOf = (packages) =>
  packages
    .map((name) => {
      const folder = `${ROOT}/node_modules/${name}`;
      const { version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} ${version}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
    })
    .join(`\n${'-'.repeat(80)}\n\n`);

export function writeLicences() {
  copyFileSync(`${ROOT}/LICENSE`, `${ROOT}/dist/LICENSE.txt`);
  writeFileSync(`${ROOT}/dist/THIRD-PARTY-LICENSES.txt`, noticesOf(BUILT_IN));
}
