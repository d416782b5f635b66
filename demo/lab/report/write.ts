import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { parse, wholeNumber } from '../../../src/engine/values.js';
import { run, type RunOptions } from '../experiments/run.js';
import type { Table } from '../views/tables.js';
import { measure } from './measure.js';
import { reportSvg } from './plot.js';
import { TABLES } from './tables.js';

const DOCS = fileURLToPath(new URL('../../../docs', import.meta.url));
const PAGE = 'difficulty.md';

const placeOf = (name: string) => new RegExp(`(?<=<!-- table ${name} -->).*?(?=<!-- end -->)`, 's');

const markdown = ([headings, ...rows]: Table): string =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Measures, then rewrites the plots and the marked tables of the page. Its prose is left to a writer. */
export async function writeReport(
  { effort = '100', out = DOCS }: { effort?: string; out?: string },
  runOptions: RunOptions = {},
): Promise<string> {
  const share = parse('effort', wholeNumber(1, 1000), effort) / 100;
  const source = join(DOCS, PAGE);
  // What can fail does so now, rather than after minutes of games.
  await mkdir(join(out, 'images'), { recursive: true });
  const before = await readFile(source, 'utf8');
  const missing = Object.keys(TABLES).find((name) => !placeOf(name).test(before));
  if (missing) throw new Error(`${PAGE} has no "<!-- table ${missing} -->" followed by "<!-- end -->"`);

  const findings = await run(measure(share), runOptions);

  // Read again, in case the prose was edited during the run.
  let page = await readFile(source, 'utf8');
  for (const [name, tableOf] of Object.entries(TABLES)) {
    page = page.replace(placeOf(name), () => `\n\n${markdown(tableOf(findings))}\n\n`);
  }
  await writeFile(
    join(out, PAGE),
    await format(page, { ...(await resolveConfig(source)), filepath: source }),
  );
  for (const size of new Set(findings.sweeps.map(([{ setup }]) => setup.rules.size)))
    await writeFile(join(out, `images/difficulty-${size}x${size}.svg`), reportSvg(findings.sweeps, size));
  return `Wrote ${join(out, PAGE)}, and its plots in ${join(out, 'images')}\n`;
}
