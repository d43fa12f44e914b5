// WebKitGTK on a display of its own, through plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import type { Browser, Driver } from './driver.ts';

const KEYS = {
  Backspace: '\uE003',
  Enter: '\uE007',
  Escape: '\uE00C',
  End: '\uE010',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
};
const SCRIPT_MS = 90_000;
const CONTROL = '\uE009';

/** WebDriver does not report a page's errors, so each page must run this first. */
export function recordFaults() {
  const faults = (window.faults = []);
  const onError = ({ message, target }) =>
    faults.push(message ?? `Could not load ${target.src ?? target.href}`);
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  const { error } = console;
  console.error = (...values) => (faults.push(values.join(' ')), error(...values));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit(driverPath, xvfbPath): Promise<Browser> {
  const xvfb = spawn(xvfbPath, ['-displayfd', '1', '-screen', '0', '1400x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(createInterface(xvfb.stdout), 'line');
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], {
    stdio: 'ignore',
    // A group of its own, so that the browser ends with it.
    detached: true,
    env: {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: 'x11',
      LANG: 'en_US.UTF-8',
      // With no graphics card, compositing takes most of the time.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  async function send(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });

  return {
    async close() {
      process.kill(-driver.pid);
      xvfb.kill();
    },
    async newTab() {
      const { sessionId } = await send('POST', '/session', {
        capabilities: { alwaysMatch: { timeouts: { script: SCRIPT_MS } } },
      });
      const tab = tabOf((method, path, body) => send(method, `/session/${sessionId}${path}`, body));
      const toolbar = await tab.evaluate(() => outerHeight - innerHeight);
      await send('POST', `/session/${sessionId}/window/rect`, {
        width: 1280,
        height: 720 + toolbar,
      });
      return tab;
    },
  };
}

function tabOf(send): Driver {
  const post = (path, body = {}) => send('POST', path, body);
  const act = (type, actions) => post('/actions', { actions: [{ type, id: type, actions }] });
  const strike = (keys) =>
    act(
      'key',
      keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    );
  const faults = [];
  async function evaluate(run, ...args) {
    const script = `return (async () => ({
      result: await (${run})(...arguments),
      found: window.faults?.splice(0) ?? [],
    }))()`;
    const { result, found } = await post('/execute/sync', { script, args });
    faults.push(...found);
    return result;
  }
  const collectFaults = () => evaluate(() => null);
  return {
    evaluate,
    faults: () => collectFaults().then(() => faults),
    goto: (url) => collectFaults().then(() => post('/url', { url })),
    reload: () => collectFaults().then(() => post('/refresh')),
    selectAll: () =>
      act('key', [
        ...[CONTROL, 'a'].map((value) => ({ type: 'keyDown', value })),
        ...['a', CONTROL].map((value) => ({ type: 'keyUp', value })),
      ]),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (key) => strike([KEYS[key]]),
    type: (text) => strike([...text.replaceAll('\n', KEYS.Enter)]),
    async upload(selector, path) {
      const [id] = Object.values(
        await post('/element', { using: 'css selector', value: selector }),
      );
      await post(`/element/${id}/value`, { text: path });
    },
    close: () => send('DELETE', ''),
  };
}
