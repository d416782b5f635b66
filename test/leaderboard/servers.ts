import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/run.mjs';

export const START = `${ROOT}/integrations/leaderboard/start.mjs`;
const NGINX_CONF = `${ROOT}/integrations/leaderboard/nginx.conf`;
const SHIPPED_ORIGIN = 'http://127.0.0.1:8048';
const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

async function launch(command, args, env) {
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  await once(child, 'spawn');
  const exit = once(child, 'exit');
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    await exit;
  }
  return { child, stop };
}

/** The leaderboard in a process of its own, as it ships. */
export async function startLeaderboard(env = {}, script = START) {
  const { child, stop } = await launch(process.execPath, [script], {
    PORT: '0',
    DATABASE: ':memory:',
    ...env,
  });
  for await (const line of createInterface(child.stdout))
    return { url: new URL('/api/scores', line.match(/http\S+/)[0]).href, stop };
  throw new Error('The leaderboard did not start.');
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A real nginx on loopback, with the shipped configuration. Only the server's port is changed in that. */
export async function startNginx(upstream) {
  const shipped = readFileSync(NGINX_CONF, 'utf8');
  if (!shipped.includes(SHIPPED_ORIGIN)) throw new Error(`nginx.conf does not name ${SHIPPED_ORIGIN}.`);
  const folder = mkdtempSync(join(tmpdir(), 'nginx-'));
  const port = await freePort();
  writeFileSync(join(folder, 'leaderboard.conf'), shipped.replace(SHIPPED_ORIGIN, new URL(upstream).origin));
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
    events {}
    http {
      access_log off;
      ${TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server { listen 127.0.0.1:${port}; include leaderboard.conf; }
    }`,
  );
  // Debian puts it in /usr/sbin, which only root has in its path.
  const { child, stop } = await launch('nginx', ['-p', folder, '-c', 'nginx.conf'], {
    PATH: `${process.env.PATH}:/usr/sbin`,
  });
  // It writes this file once it listens.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    if (child.exitCode !== null) throw new Error('nginx did not start.');
    await sleep(20);
  }
  return {
    url: `http://127.0.0.1:${port}/api/scores`,
    stop: () => stop().then(() => rmSync(folder, { recursive: true })),
  };
}

/** On Linux, every address of 127.0.0.0/8 is loopback. */
export const visitor = (index) => `127.1.${Math.floor(index / 250)}.${(index % 250) + 1}`;

/** Reads the list, or sends an `entry`, from the source address `from`. */
export async function ask(url, { from, entry, headers = {}, method = entry ? 'POST' : 'GET' } = {}) {
  const type = entry && { 'content-type': 'application/json' };
  const sent = request(url, { method, headers: { ...type, ...headers }, localAddress: from, agent: false });
  const [response] = await once(sent.end(JSON.stringify(entry)), 'response');
  const body = await text(response);
  const isJson = response.headers['content-type']?.includes('json');
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(body) : body };
}
