// The built game's files, as this site serves them.

/** The build fills in their names. */
declare const DIST_FILES: string[];
declare const BUILT_CHUNK_FILES: Record<string, string[]>;

export const FILES = DIST_FILES;
/** Each chunk's own file, and those that it shares with other chunks. */
export const CHUNK_FILES = BUILT_CHUNK_FILES;
export const SITE_FOLDER = new URL('../dist/', location.href).href;

export async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(SITE_FOLDER + name);
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return response;
}
