// Starts the leaderboard and the demo site on loopback. PORT and DATABASE override the defaults.
import { join } from 'node:path';
import { createServer } from './server.mjs';

const { PORT = 8048, DATABASE = join(import.meta.dirname, 'scores.sqlite') } = process.env;

try {
  const site = join(import.meta.dirname, '../../build/site');
  const server = await createServer({ database: DATABASE, site });
  const origin = await server.listen({ host: '127.0.0.1', port: Number(PORT) });
  console.log(`The leaderboard is at ${origin}/recipes/leaderboard.html`);
} catch (error) {
  console.error(`The leaderboard cannot start: ${error.message}`);
  process.exit(1);
}
