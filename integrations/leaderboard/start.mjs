// Starts the leaderboard and the demo site on loopback. PORT, DATABASE and CONTESTS override the defaults.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from './server.mjs';

const { PORT = 8048, DATABASE = join(import.meta.dirname, 'scores.sqlite'), CONTESTS } = process.env;

function readContestsFile(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    throw new Error(`CONTESTS must name a JSON file: ${cause.message}`, { cause });
  }
}

try {
  const site = join(import.meta.dirname, '../../build/site');
  const contests = CONTESTS ? readContestsFile(CONTESTS) : undefined;
  const server = await createServer({ database: DATABASE, site, contests });
  // Until the database is closed, its latest entries are in a second file beside it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => server.close());
  const origin = await server.listen({ host: '127.0.0.1', port: Number(PORT) });
  console.log(`The leaderboard is at ${origin}/recipes/leaderboard.html`);
} catch (error) {
  console.error(`The leaderboard cannot start: ${error.message}`);
  process.exit(1);
}
