// Zips the WordPress plugin, with the built script inside, as build/game-2048-wordpress.zip.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { ROOT } from './run.mjs';

const filesIn = (folder, pattern = /./) =>
  Object.fromEntries(
    readdirSync(`${ROOT}/${folder}`)
      .filter((name) => pattern.test(name))
      .map((name) => [name, readFileSync(`${ROOT}/${folder}/${name}`)]),
  );

const [element] = JSON.parse(readFileSync(`${ROOT}/lib/custom-elements.json`, 'utf8')).modules[0]
  .declarations;
const attributeTypes = Object.fromEntries(
  element.attributes.map(({ name, type }) => [name, type.text === 'boolean' ? 'boolean' : 'text']),
);

const plugin = {
  'attributes.json': strToU8(JSON.stringify({ ...attributeTypes, lang: 'text' })),
  ...filesIn('integrations/wordpress/game-2048'),
  ...filesIn('.', /^LICENSE$/),
  dist: filesIn('dist', /^game-2048/),
};

mkdirSync(`${ROOT}/build`, { recursive: true });
writeFileSync(`${ROOT}/build/game-2048-wordpress.zip`, zipSync({ 'game-2048': plugin }));
console.log('Wrote build/game-2048-wordpress.zip');
