import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** All files under a folder, by their paths in it, as fflate takes them. */
export const filesUnder = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path))]),
  );
