import GithubSlugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import { codeBlock } from './highlight.js';
import { siteLink } from './links.js';
import { frameFor, runnable } from './live.js';

// GitHub's slugs, so that a link to a heading works both there and here.
const slugger = new GithubSlugger();
const markdown = new MarkdownIt({ html: true }).use(anchor, {
  slugify: (text) => slugger.slug(text),
  permalink: anchor.permalink.headerLink(),
});

Object.assign(markdown.renderer.rules, {
  table_open: () => '<div class="table" tabindex="0"><table>',
  table_close: () => '</table></div>',
  fence(tokens, index, _options, { name, examples }) {
    const { content, info } = tokens[index];
    const code = codeBlock(content, info.trim());
    const html = info.trim() === 'html' && runnable(content);
    if (!html) return code;
    const number = examples.length + 1;
    const path = `live/${name}-${number}.html`;
    examples.push({ path, html });
    return `<div class="example">${frameFor(`../${path}`, `Live example ${number}`)}${code}</div>\n`;
  },
});

const textOf = ({ children }) =>
  children.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');

/** Each heading with the text and the code under it, for the contents and the search. */
function sectionsOf(tokens) {
  const sections = [];
  tokens.forEach((token, index) => {
    if (token.type === 'fence') sections.at(-1).code += token.content.replace(/data:\S+|\s+/g, ' ');
    if (token.type !== 'inline') return;
    const opener = tokens[index - 1];
    if (opener.type === 'heading_open')
      sections.push({
        tag: opener.tag,
        slug: opener.attrGet('id'),
        heading: textOf(token),
        text: '',
        code: '',
      });
    else if (sections.length) sections.at(-1).text += `${textOf(token)} `;
  });
  return sections;
}

export function renderPage(text, { name, source, shownFiles }) {
  slugger.reset();
  const context = { name, examples: [] };
  const tokens = markdown.parse(text, context);
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const attribute = { link_open: 'href', image: 'src' }[token.type];
    if (attribute) token.attrSet(attribute, siteLink(token.attrGet(attribute), source, shownFiles));
  }
  const html = markdown.renderer
    .render(tokens, markdown.options, context)
    // Markdown has no way to leave a table's corner without a header.
    .replace(/<th( [^>]*)?><\/th>/g, '<td></td>');
  return { html, sections: sectionsOf(tokens), examples: context.examples };
}
