import { strToU8, zipSync } from 'fflate';
import type { Checked } from './design.js';
import { SITE_FOLDER, SNIPPETS } from './snippets.js';

/** The names of the files in dist/, which the build fills in. */
declare const DIST_FILES: string[];

const readyPage = (design: Checked) => `<!doctype html>
<html lang="${design.attributes.lang?.replace(/[^\w-]/g, '') ?? 'en'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>2048</title>
<style>body { max-width: 480px; margin: 0 auto; padding: 16px; font-family: system-ui, sans-serif; }</style>
${SNIPPETS.script(design, '')}
</html>
`;

async function fetchFile(name: string): Promise<[string, Uint8Array]> {
  const response = await fetch(SITE_FOLDER + name);
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return [name, new Uint8Array(await response.arrayBuffer())];
}

export async function download(design: Checked): Promise<void> {
  const files = Object.fromEntries(await Promise.all(DIST_FILES.map(fetchFile)));
  const zip = zipSync({ 'game-2048': { ...files, 'index.html': strToU8(readyPage(design)) } });
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: 'game-2048.zip' }).click();
  // Safari reads the blob only once the visitor has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
