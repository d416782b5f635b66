// Serves the site on loopback, on PORT or else the first free port from 8000.
import { createServer } from 'node:http';
import sirv from 'sirv';
import { ROOT } from './run.mjs';

let port = Number(process.env.PORT ?? 8000);
const server = createServer(sirv(`${ROOT}/build/site`, { dev: true }));

server.on('listening', () => console.log(`The site is at http://127.0.0.1:${server.address().port}/`));
server.on('error', (error) => {
  if (error.code === 'EADDRINUSE' && !process.env.PORT) return server.listen(++port, '127.0.0.1');
  console.error(`The site cannot be served: ${error.message}`);
  process.exit(1);
});
server.listen(port, '127.0.0.1');
