// The entry of the service worker. It never reloads a page.
import type { Visit } from '../file-list.ts';
import { nameOf, respondWithFile, respondWithPage } from './respond.ts';
import { SITE, worker, type FetchEvent } from './scope.ts';
import { servedBuild } from './server.ts';
import { saveState, state, stateLoaded } from './store.ts';
import { update } from './update.ts';

let isStateLoaded = false;
void stateLoaded.then(() => (isStateLoaded = true));

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(visit(event.data, event.source.id)));

worker.addEventListener('fetch', (event) => {
  const { method, url, headers } = event.request;
  if (method !== 'GET' || !url.startsWith(SITE) || headers.has('range')) return;
  // The choice cannot wait, so a worker that has just started passes on what turns out not to be the site's.
  if (!isStateLoaded || nameOf(event.request)) event.respondWith(respond(event));
});

async function respond(event: FetchEvent): Promise<Response> {
  await stateLoaded;
  const name = nameOf(event.request);
  if (!name) return fetch(event.request);
  return (event.request.mode === 'navigate' ? respondWithPage : respondWithFile)(event, name);
}

async function visit({ folder, digest }: Visit, tab: string): Promise<void> {
  await stateLoaded;
  if (typeof folder !== 'string') return;
  state.folders = [...new Set([folder, ...state.folders])];
  const served = await servedBuild();
  // A page that did not come from the worker, such as the first, is recognised by its digest.
  const build =
    state.tabs[tab]?.build ??
    state.builds.find(({ files }) => Object.values(files).some((file) => file.digest === digest))
      ?.id;
  if (build) state.tabs[tab] = { build };
  if (typeof served === 'object') await update(served);
  else if (build) await saveState();
}
