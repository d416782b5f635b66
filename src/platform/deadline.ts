const SCRIPT_MS = 15_000;
/** What the AI has learned is many times the size of any other chunk. */
const WEIGHTS_MS = 60_000;

/** A download that stalls never fails by itself. */
export async function inTime<Result>(chunk: string, loading: Promise<Result>): Promise<Result> {
  let timer = 0;
  const deadline = new Promise<never>((_, reject) => {
    const giveUp = () => reject(new Error(`The chunk "${chunk}" could not be loaded in time`));
    timer = setTimeout(giveUp, chunk.includes('weights') ? WEIGHTS_MS : SCRIPT_MS);
  });
  try {
    return await Promise.race([loading, deadline]);
  } finally {
    clearTimeout(timer);
  }
}
