import { strToU8, zipSync } from 'fflate';
import { type Checked, withPictures } from './design.js';
import { fetchFile, FILES } from './dist.js';
import { pathOf, type Picture } from './picture-files.js';
import { readyPage, SNIPPETS } from './snippets.js';

/** No snippet loads the one-file script. */
const FOLDER_FILES = FILES.filter((name) => name !== 'game-2048-all.js');

export function saveFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the blob only once the visitor has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const bytesOf = async (response: Promise<Response>) => new Uint8Array(await (await response).arrayBuffer());
const fileEntry = async (name: string) => [name, await bytesOf(fetchFile(name))] as const;
const pictureEntry = async (picture: Picture, index: number) =>
  [pathOf(picture, index), await bytesOf(fetch(picture.url))] as const;

export async function downloadFolder(checked: Checked): Promise<void> {
  const files = Object.fromEntries(
    await Promise.all([...FOLDER_FILES.map(fileEntry), ...checked.pictures.map(pictureEntry)]),
  );
  const design = withPictures(checked, checked.pictures.map(pathOf));
  const page = strToU8(readyPage(design, SNIPPETS.script(design, '')));
  saveFile('game-2048.zip', zipSync({ 'game-2048': { ...files, 'index.html': page } }), 'application/zip');
}
