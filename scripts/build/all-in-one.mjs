import { readFileSync, writeFileSync } from 'node:fs';
import { ROOT } from '../run.mjs';
import { CHUNK_FILES_PATH } from './chunks.mjs';

const read = (file) => readFileSync(`${ROOT}/dist/${file}`, 'utf8');

/** The script with every chunk but the learned weights. */
export async function writeAllInOne() {
  // Only now, since the build has just made it.
  const { joinScripts, LICENCE_FILES } = await import('../../lib/platform/script/join.js');
  const chunks = Object.entries(JSON.parse(readFileSync(`${ROOT}/${CHUNK_FILES_PATH}`, 'utf8')));
  const files = new Set(chunks.flatMap(([name, files]) => (name.startsWith('weights') ? [] : files)));
  writeFileSync(`${ROOT}/dist/game-2048-all.js`, joinScripts(read('game-2048.js'), [...files].map(read), LICENCE_FILES.map(read)));
}
