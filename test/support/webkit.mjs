// Drives WebKitGTK's MiniBrowser over WebDriver, in a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
    {
      // With no graphics card, compositing would be emulated, which is slow.
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      detached: true,
      stdio: 'ignore',
    },
  );
  // The whole group: the display and the browser are the driver's children.
  const end = () => driver.exitCode === null && driver.pid && process.kill(-driver.pid);
  process.once('exit', end);
  await once(driver, 'spawn');
  // A driver that never answers must not keep the tests from exiting.
  driver.unref();

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  const deadline = Date.now() + PATIENCE_MS;
  while (!(await call('GET', '/status').catch(() => false))) {
    if (driver.exitCode !== null || Date.now() > deadline) {
      throw new Error('WebKitWebDriver did not start: install webkit2gtk-driver and xvfb');
    }
    await pause(100);
  }
  const { sessionId } = await call('POST', '/session', { capabilities: {} });
  const send = (path, body) => call(body ? 'POST' : 'GET', `/session/${sessionId}${path}`, body);
  await send('/window/rect', { width: 1000, height: 950 });

  return {
    send,
    async close() {
      await call('DELETE', `/session/${sessionId}`).catch(() => undefined);
      process.off('exit', end);
      end();
    },
  };
}
