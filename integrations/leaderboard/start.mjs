// Starts the leaderboard as the environment variables say, with the demo site if that has been built.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from './server.mjs';
import { readSettings } from './settings.mjs';

const DEMO_SITE = join(import.meta.dirname, '../../build/site');

try {
  const { host, port, ...settings } = readSettings(process.env);
  const site = existsSync(DEMO_SITE) ? DEMO_SITE : undefined;
  const server = await createServer({ ...settings, site });
  // Until the database is closed, its latest entries are in a second file beside it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => server.close());
  const origin = await server.listen({ host, port }).catch(async (cause) => {
    await server.close();
    throw new Error(`HOST ${host} with PORT ${port} cannot be used: ${cause.message}`, { cause });
  });
  console.log(`The leaderboard is at ${origin}${site ? '/recipes/leaderboard.html' : '/api/scores'}`);
} catch (error) {
  // A message can quote a value or a file that has several lines.
  console.error(`The leaderboard cannot start: ${error.message.replace(/\s+/g, ' ')}`);
  process.exit(1);
}
