import { readdirSync, readFileSync } from 'node:fs';
import { KEYWORDS } from './keywords.js';
import { AT_THE_TOP, filePage, placeOf } from './links.js';
import { renderPage } from './markdown.js';

function readPage(name, shownFiles) {
  const source = AT_THE_TOP[name] ?? `docs/${name}.md`;
  const page = renderPage(readFileSync(source, 'utf8'), { name, source, shownFiles });
  const title = name === 'index' ? 'Overview' : (page.sections[0]?.heading ?? name);
  return { ...page, name, title, path: placeOf(source) };
}

/** What the search finds. A page's opening goes by the page's name. */
const passagesOf = ({ name, title, path, sections }, group, weight = 1) =>
  sections.map(({ tag, slug, heading, text, code }) => ({
    ...(tag === 'h1'
      ? { id: path, heading: title, page: group }
      : { id: `${path}#${slug}`, heading, page: title }),
    keywords: KEYWORDS[tag === 'h1' ? name : `${name}#${slug}`],
    text,
    code,
    weight,
  }));

/** The pages at the top level and in docs/, with all that the site makes from them. */
export function readGuide(order) {
  const docs = readdirSync('docs').filter((file) => file.endsWith('.md'));
  const present = [...Object.keys(AT_THE_TOP), ...docs.map((file) => file.slice(0, -'.md'.length))];
  const rest = present.filter((name) => !order.some(({ names }) => names.includes(name)));
  const shownFiles = new Set();
  const groups = order.map(({ title, names, takesRest, isForMaintainers, weight }) => ({
    title,
    weight,
    pages: [...names.filter((name) => present.includes(name)), ...(takesRest ? rest : [])].map((name) => ({
      ...readPage(name, shownFiles),
      isForMaintainers,
    })),
  }));
  const pages = groups.flatMap((group) => group.pages);
  return {
    groups,
    pages,
    examples: pages.flatMap((page) => page.examples),
    files: [...shownFiles].map(filePage),
    passages: groups.flatMap(({ pages: own, title, weight }) =>
      own.flatMap((page) => passagesOf(page, title, weight)),
    ),
  };
}
