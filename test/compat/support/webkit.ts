/** Drives WebKitGTK's MiniBrowser by plain WebDriver, which Puppeteer does not speak. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';

const PATIENCE_MS = 100_000;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

function dragActions([first, ...rest]) {
  const move = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const press = (type) => ({ type, button: 0 });
  const actions = [move(first), press('pointerDown'), ...rest.map(move), press('pointerUp')];
  return [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }];
}

async function startSession(origin) {
  await vi.waitFor(() => send('GET', `${origin}/status`), PATIENCE_MS);
  const { sessionId } = await send('POST', `${origin}/session`, {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
  });
  return `${origin}/session/${sessionId}`;
}

export async function launchWebKit(env) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  const session = await startSession(`http://127.0.0.1:${port}`).catch((error) => {
    driver.kill();
    throw error;
  });
  return {
    open: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (action, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    drag: (points) => send('POST', `${session}/actions`, { actions: dragActions(points) }),
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}
