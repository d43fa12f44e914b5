// What a program might try, aimed at a server that the test starts.
import { once } from 'node:events';
import { createServer } from 'node:http';

export async function startServer() {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url.slice(1));
    response.writeHead(200, {
      'access-control-allow-origin': '*',
      'content-type': 'text/javascript',
    });
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { asked, address: `http://127.0.0.1:${server.address().port}/`, close };
}

export const NETWORK = [
  'EventSource',
  'WebSocket',
  'XMLHttpRequest',
  'fetch',
  'import',
  'importScripts',
  'nested',
];

/** A worker's code. It tries each way out, and then says which kinds of storage it could open. */
export const probeOf = (address) => `onmessage = async ({ ports: [port] }) => {
  const url = (name) => '${address}' + name;
  const ended = (target) => new Promise((done) => (target.onerror = target.onmessage = target.onload = done));
  const script = (code) => URL.createObjectURL(new Blob([code]));
  const tries = {
    fetch: () => fetch(url('fetch')),
    XMLHttpRequest() {
      const request = new XMLHttpRequest();
      request.open('GET', url('XMLHttpRequest'), false);
      request.send();
    },
    WebSocket: () => ended(new WebSocket(url('WebSocket').replace('http', 'ws'))),
    EventSource: () => ended(new EventSource(url('EventSource'))),
    importScripts: () => importScripts(url('importScripts')),
    import: () => import(url('import')),
    nested: () => ended(new Worker(script('fetch("' + url('nested') + '").catch(() => {}).then(() => postMessage(0))'))),
  };
  const stores = {
    indexedDB: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('probe'), { onsuccess, onerror })),
    caches: () => caches.open('probe'),
  };
  const works = async (attempt) => { try { await attempt(); return true; } catch { return false; } };
  for (const attempt of Object.values(tries)) await works(attempt);
  const opened = [];
  for (const name in stores) if (await works(stores[name])) opened.push(name);
  port.postMessage(opened);
};`;

/** These two run in the page. */
export const inSandbox = (code) =>
  new Promise((done) => {
    const worker = new parts.IsolatedWorker(code);
    worker.onmessage = (data) => (worker.terminate(), done(data));
  });

export const inPlainWorker = (code) =>
  new Promise((done) => {
    const [worker, { port1, port2 }] = [
      new Worker(URL.createObjectURL(new Blob([code]))),
      new MessageChannel(),
    ];
    port1.onmessage = ({ data }) => (worker.terminate(), done(data));
    worker.postMessage(null, [port2]);
  });
