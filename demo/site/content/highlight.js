import MarkdownIt from 'markdown-it';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';

loadLanguages(['typescript', 'jsx', 'tsx', 'bash', 'json', 'php']);

const ALIASES = { vue: 'html', svelte: 'html', mjs: 'js' };
const { escapeHtml } = new MarkdownIt().utils;

/** Coloured code with its copy button. A language that Prism doesn't know stays plain. */
export function codeBlock(code, language) {
  const name = ALIASES[language] ?? language;
  const grammar = Prism.languages[name];
  const html = grammar ? Prism.highlight(code.trimEnd(), grammar, name) : escapeHtml(code.trimEnd());
  return `<div class="code"><button type="button" class="copy" aria-live="polite">Copy</button><pre tabindex="0"><code>${html}</code></pre></div>\n`;
}
