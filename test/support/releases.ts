// Ways to observe a build as the fixtures of each release did.
import { readFileSync } from 'node:fs';
import { ROOT } from '../../scripts/run.mjs';
import { SCRIPT } from './visits.js';

const read = (path) => readFileSync(`${ROOT}/test/${path}`, 'utf8');

const scriptOf = (release) =>
  `<script src="/test/fixtures/release-${release}/dist/game-2048.js" defer></script>`;

export const RELEASES = [1, 2, 3];
export const RELEASE_1_SCRIPT = scriptOf(1);
export const RELEASE_2_SCRIPT = scriptOf(2);
export const RELEASE_3_SCRIPT = scriptOf(3);
export const recorded = (release, name) => JSON.parse(read(`fixtures/release-${release}/${name}.json`));

/** Runs in the page before its own scripts. The clock stands at `time`, or wherever `travelTo` puts it. */
function prepareVisitor(storage, time) {
  localStorage.clear();
  for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
  window.travelTo = (other) => (time = other);
  const { parse, now: realNow } = Date;
  const now = () => (time ? parse(time) : realNow());
  window.Date = new Proxy(Date, {
    construct: (RealDate, args) => new RealDate(...(args.length ? args : [now()])),
    get: (RealDate, name) => (name === 'now' ? now : RealDate[name]),
  });
}

function importMap() {
  const { name, exports } = JSON.parse(read('../package.json'));
  const entries = ['/engine', '/ai', '/puzzles'].map((entry) => [name + entry, exports[`.${entry}`].default]);
  return `<script type="importmap">${JSON.stringify({ imports: Object.fromEntries(entries) })}</script>`;
}

/** Makes each load of a page begin with this storage, at this time. */
export const asVisitor =
  ({ storage = {}, time = undefined, zone = 'UTC' }) =>
  async (page) => {
    await page.emulateTimezone(zone);
    // The loader adds this helper to the functions that it compiles.
    await page.evaluateOnNewDocument('window.__name = (value) => value');
    await page.evaluateOnNewDocument(prepareVisitor, storage, time);
  };

/** Opens a page with the built script, and with the modules `probes` and a release's `programs` as globals. */
export async function visitWith(web, release, html = '', visitor = {}) {
  // Two programs rely on what the docs never promised: a piece of an export's text, and embed.html's markup.
  const programs = `fixtures/release-${release}/programs.js`;
  web.site.add(
    `/test/${programs}`,
    read(programs)
      .replace(`'"slot":0', '"slot":1'`, `'"moves":20', '"moves":21'`)
      .replace("'main > game-2048'", "'main > game-2048:defined'"),
  );
  web.site.add('/probes.js', read('support/release-probes.js'));
  const modules = `<script type="module">
    import * as programs from '/test/fixtures/release-${release}/programs.js';
    import * as probes from '/probes.js';
    Object.assign(window, { programs, probes });
  </script>`;
  return web.visit(importMap() + SCRIPT + modules + html, { prepare: asVisitor(visitor) });
}

/** Leaves a page, and gives what it has stored. */
export async function storageLeftBy(page) {
  const storage = await page.evaluate(() => (dispatchEvent(new Event('pagehide')), { ...localStorage }));
  await page.close();
  return storage;
}

/** Resumes each kept game from a fresh load, so that none can push out another. */
async function resumeEachKept(page) {
  const lines = [];
  for (const facts of await page.evaluate('probes.keptGames()')) {
    await page.evaluate((wanted) => probes.resumeKept(wanted), facts);
    lines.push(`kept: ${facts}`, ...(await page.evaluate('programs.describeGame()')));
    await page.reload();
  }
  return lines;
}

/** What a visitor with this storage finds: the kept games, the games on the boards, then the chosen settings. */
export async function openStored(web, release, { html, resume, kept, settings, ...visitor }) {
  const page = await visitWith(web, release, html, visitor);
  const lines = kept ? await resumeEachKept(page) : [];
  if (resume) {
    lines.push(await page.$eval('game-2048', (game) => `before resuming: ${game.state.moves} moves`));
    await page.evaluate('probes.resume()');
  }
  lines.push(...(await page.evaluate('programs.reopen()')));
  if (settings) {
    const values = await page.evaluate(
      async (labels) =>
        (await probes.settingsFields(labels)).map(
          (field) => field.selectedOptions?.[0].value ?? field.checked,
        ),
      settings,
    );
    lines.push(...settings.map((label, index) => `${label}: ${values[index]}`));
  }
  await storageLeftBy(page);
  return [...lines, ...page.problems];
}

/** What a visitor finds who comes to a page by a link. */
export async function openLink(web, release, { html, fragment, time }) {
  const page = await visitWith(web, release, html, { time });
  await page.evaluate((hash) => history.replaceState(null, '', hash), fragment);
  await page.reload();
  return [...(await page.evaluate('programs.describeLinked()')), ...page.problems];
}

/** The names that an entry point's types export, each with its members. */
export async function exportedTypes(root, entries) {
  const { default: ts } = await import('typescript');
  const { exports } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
  const files = entries.map((entry) => `${root}/${exports[entry].types.slice(2)}`);
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    types: [],
    lib: ['lib.es2022.d.ts'],
  });
  const checker = program.getTypeChecker();
  const membersOf = (symbol) => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const type = checker.getDeclaredTypeOfSymbol(target);
    return checker.getPropertiesOfType(type).map(({ name }) => name);
  };
  return Object.fromEntries(
    entries.map((entry, index) => {
      const symbols = checker.getExportsOfModule(
        checker.getSymbolAtLocation(program.getSourceFile(files[index])),
      );
      return [entry, Object.fromEntries(symbols.map((symbol) => [symbol.name, membersOf(symbol)]))];
    }),
  );
}
