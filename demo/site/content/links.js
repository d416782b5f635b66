import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';

const SOURCE_FILE = /(?<!-lock)\.(m?js|tsx?|json|md|html|css|php|sql|txt)$/;

/** The pages that are not in docs/. */
export const AT_THE_TOP = { index: 'README.md', changelog: 'CHANGELOG.md', contributing: 'CONTRIBUTING.md' };

/** Where the site has a file of the repository, unless it has to make a page to show it. */
export function placeOf(file) {
  const name = Object.keys(AT_THE_TOP).find((page) => AT_THE_TOP[page] === file);
  if (name) return `docs/${name}.html`;
  if (file === 'LICENSE') return 'LICENSE.txt';
  if (file.startsWith('dist/')) return file;
  if (/^docs\//.test(file)) return file.replace(/\.md$/, '.html');
  if (/^demo\/((classics|recipes)\/.+|(lab|builder|play)\/index)\.html$/.test(file))
    return file.slice('demo/'.length);
  if (/^demo\/(lab|builder|play)$/.test(file)) return `${file.slice('demo/'.length)}/index.html`;
  if (/^demo\/(classics|recipes)$/.test(file)) return 'examples/index.html';
}

/** Turns a link in the Markdown file `source` into one between pages. `shown` collects the files that need a page. */
export function siteLink(href, source, shown) {
  if (/^([a-z]+:|#)/i.test(href)) return href;
  const [, path, fragment] = href.match(/^([^#]*?)\/?(#.*)?$/);
  const file = posix.join(posix.dirname(source), path);
  const place = placeOf(file);
  if (place) return `../${place}${fragment ?? ''}`;
  shown.add(file);
  return `../${pageFor(file)}`;
}

/** Many servers refuse paths with a leading dot, or run those with ".php" in them. */
const pageFor = (file) => `files/${file.replace(/\W+/g, '-')}.html`;

/** The page that shows a file, or the source files of a folder. */
export function filePage(file) {
  const names = statSync(file).isDirectory()
    ? readdirSync(file)
        .filter((name) => SOURCE_FILE.test(name))
        .map((name) => `${file}/${name}`)
    : [file];
  const sources = names.map((name) => ({
    name,
    language: posix.extname(name).slice(1),
    code: readFileSync(name, 'utf8'),
  }));
  return { title: file, path: pageFor(file), sources };
}
