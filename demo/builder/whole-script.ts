// The game's script joined with some of its chunks. It is fetched ahead, since Safari copies only during a click.
import { joinScripts, LICENCE_FILES } from '../../src/platform/script/join.js';
import { CHUNK_FILES, fetchFile } from './dist.js';

/** Has neither key while the files are on their way. */
export interface WholeScript {
  code?: string;
  problem?: string;
}

const scripts = new Map<string, WholeScript>();

const textsOf = (files: string[]) => Promise.all(files.map(async (file) => (await fetchFile(file)).text()));

async function join(chunks: string[]): Promise<WholeScript> {
  const files = new Set(chunks.flatMap((chunk) => CHUNK_FILES[chunk]));
  try {
    const [[main, ...rest], licences] = await Promise.all(
      [['game-2048.js', ...files], LICENCE_FILES].map(textsOf),
    );
    return { code: joinScripts(main, rest, licences) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** Gives what there is so far, and calls back once there is more. */
export function wholeScript(chunks: string[], onSettled: () => void): WholeScript {
  const key = chunks.join();
  if (!scripts.has(key)) {
    scripts.set(key, {});
    void join(chunks).then((script) => {
      scripts.set(key, script);
      onSettled();
    });
  }
  return scripts.get(key)!;
}

export function forgetFailures(): void {
  for (const [key, { problem }] of scripts) if (problem) scripts.delete(key);
}
