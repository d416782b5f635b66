// This element beside its peers, in one Chromium, interleaved: --rounds N --slowdowns 1,4 --only REGEXP
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../test/support/launch.js';
import { startSite } from '../../test/support/site.js';
import { GAMES } from './games.js';
import { measure, median } from './measure.js';

const text = (fallback) => ({ type: 'string', default: fallback }) as const;
const { values } = parseArgs({ options: { rounds: text('3'), slowdowns: text('1,4'), only: text('.') } });
const games = Object.entries(GAMES).filter(([name]) => name === 'the original' || name.match(values.only));

const rounded = (value, digits) => (Number.isFinite(value) ? +value.toFixed(digits) : '-');

const [browser, site] = await Promise.all([launchChromium(), startSite()]);
console.log(await browser.version());

for (const slowdown of values.slowdowns.split(',').map(Number)) {
  const results = Object.fromEntries(games.map(([name]) => [name, []]));
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const [index, [name, { html, url, tiles }]] of games.entries()) {
      site.reset();
      const result = await measure(
        browser,
        html ? site.add(`/game-${index}.html`, html) : site.origin + url,
        tiles,
        slowdown,
      );
      const files = [...new Set(site.requests)]
        .map((path) => `.${path}`)
        .filter((path) => /\.(js|css|woff)$/.test(path) && existsSync(path));
      const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0);
      results[name].push({ ...result, bytes, requests: files.length });
    }
  }

  const typical = (name, figure) => median(results[name].map((result) => result[figure]));
  const ratio = (name, figure) => rounded(typical(name, figure) / typical('the original', figure), 2);
  console.log(`\nCPU slowed ${slowdown}x; medians of ${values.rounds} rounds; ratios are to the original`);
  console.table(
    Object.fromEntries(
      games.map(([name]) => [
        name,
        {
          files: typical(name, 'requests'),
          gzip: typical(name, 'bytes'),
          'start ms': rounded(typical(name, 'startMs'), 0),
          'start ratio': ratio(name, 'startMs'),
          'move ms': rounded(typical(name, 'moveMs'), 2),
          'move ratio': ratio(name, 'moveMs'),
          'slow move ms': rounded(typical(name, 'slowMoveMs'), 2),
          'slow ratio': ratio(name, 'slowMoveMs'),
          frames: rounded(typical(name, 'frames'), 0),
          'dropped %': rounded(typical(name, 'dropped'), 1),
          shift: rounded(typical(name, 'shift'), 3),
        },
      ]),
    ),
  );
}

await browser.close();
site.close();
