import { readdirSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';

/** A page describes itself, by its heading and its first paragraph. */
function readPage(kind, file) {
  const html = readFileSync(`demo/${kind}/${file}`, 'utf8');
  const { document } = parseHTML(html);
  const textOf = (selector) => document.querySelector(selector).textContent.replace(/\s+/g, ' ').trim();
  const files = [...document.querySelectorAll('link[rel=stylesheet], script[src]')]
    .map((element) => element.getAttribute('href') ?? element.getAttribute('src'))
    .filter((url) => !url.includes('dist/'));
  return {
    kind,
    title: textOf('h1'),
    summary: textOf('p'),
    path: `${kind}/${file}`,
    sourcePath: `examples/${file}`,
    // The copy finds everything in its own folder.
    source: html.replace(/(src|href)="(\.\.\/)+(dist\/)?/g, '$1="'),
    files: files.map((url) => ({ name: url.replace('../', ''), url: `${kind}/${url}` })),
  };
}

/** The recipes and the classics. Reversed, the alphabet puts the leaderboard last, which needs a server. */
export const readShowcase = () =>
  ['recipes', 'classics'].flatMap((kind) =>
    readdirSync(`demo/${kind}`)
      .filter((file) => file.endsWith('.html'))
      .sort()
      .reverse()
      .map((file) => readPage(kind, file)),
  );
