import { readdirSync, readFileSync } from 'node:fs';

/** The folders whose imports reach a visitor. */
const BUNDLED = ['demo/builder', 'demo/play', 'demo/lab/page', 'demo/lab/views'];
/** Vite adds its preloader to each bundle. */
const ALSO_SHIPPED = ['minisearch', 'stemmer', 'vite'];
/** d3-dsv needs these only for its command line, and Lit its shim only on a server. */
const NEVER_BUNDLED = ['commander', 'iconv-lite', 'rw', '@lit-labs/ssr-dom-shim'];

const importsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.[jt]s$/.test(file) && !/vite\.config|^build\./.test(file))
    .flatMap((file) => [
      ...readFileSync(`${folder}/${file}`, 'utf8').matchAll(/(?:from |import\()'((?:@[\w-]+\/)?[\w-]+)['/]/g),
    ])
    .map(([, name]) => name);

/** The packages whose code the site ships outside dist/, with those that they depend on. */
export function shippedLibraries() {
  const names = new Set(BUNDLED.flatMap(importsIn));
  for (const name of names) {
    const { dependencies = {} } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
    for (const dependency of Object.keys(dependencies))
      if (!NEVER_BUNDLED.includes(dependency) && !dependency.startsWith('@types/')) names.add(dependency);
  }
  return [...[...names].sort(), ...ALSO_SHIPPED];
}
