const SECTIONS = [
  ['Play', 'play/index.html', /^play\//],
  ['Guide', 'docs/index.html', /^docs\/(?!api\.)/],
  ['API', 'docs/api.html', /^docs\/api\./],
  ['Examples', 'examples/index.html', /^examples\//],
  ['Builder', 'builder/index.html', /^builder\//],
  ['Lab', 'lab/index.html', /^lab\//],
];

/** The way up from a page of the site to its top folder. */
export const rootFrom = (path) => '../'.repeat(path.split('/').length - 1);

/** The header of the page at `path`. It needs base.css and no script. As a nav, it lets the page keep its own header. */
export function siteHeader(path) {
  const root = rootFrom(path);
  const links = SECTIONS.map(
    ([name, target, pattern]) =>
      `<a href="${root}${target}"${pattern.test(path) ? ' aria-current="true"' : ''}>${name}</a>`,
  );
  return `<nav class="site-header" aria-label="Site">
  <a class="site-name" href="${root}index.html" aria-label="game-2048, home"><img src="${root}assets/icon.svg" alt="" width="30" height="30"><span>game-2048</span></a>
  <div>${links.join('')}</div>
  <a class="site-search" href="${root}search.html" aria-label="Search"><svg width="18" height="18" viewBox="0 0 18 18" fill="none" stroke="currentColor" stroke-width="2" aria-hidden="true"><circle cx="7.5" cy="7.5" r="5.5"/><path d="m12 12 5 5"/></svg><span>Search</span></a>
</nav>`;
}
