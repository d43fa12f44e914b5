// What the worker keeps. A file is stored under its name and digest, so builds share the files that are the same.
// Storage may be full, refused or cleared at any time, so no function here throws.
import type { FileList, ListedFile } from '../file-list.ts';
import { addressOf, SITE, worker } from './scope.ts';

/** Courses on one origin share their storage. */
const CACHE = `mazewalk-offline:${SITE}`;
const STATE_KEY = `${SITE}?state-1`;
/** This much of the origin's quota is left free for other data. */
const SPARE_BYTES = 20e6;

export interface Build extends FileList {
  readonly id: string;
  readonly firstSeen: number;
}

interface State {
  /** The one that the server had last comes first. */
  builds: Build[];
  /** The id of the last build that was stored in full. */
  complete?: string;
  /** Those of the languages that the reader has visited, the latest first. */
  folders: string[];
  /** The build of each open page, by client id. `openedAt` is there until the page has loaded. */
  tabs: Record<string, { build: string; openedAt?: number }>;
  /** Since when the server has answered without this site. */
  missingSince?: number;
}

export const state: State = { builds: [], folders: [], tabs: {} };

/** The browser stops an idle worker, so each start reads the state again. */
export const stateLoaded: Promise<unknown> = read(STATE_KEY)
  .then(async (stored) => Object.assign(state, await stored?.json()))
  .catch(() => {});

export const saveState = (): Promise<boolean> =>
  write(STATE_KEY, new Response(JSON.stringify(state)));

export const buildWithId = (id?: string): Build | undefined =>
  state.builds.find((build) => build.id === id);

export const fileIn = ({ files }: FileList, name: string): ListedFile | undefined =>
  Object.hasOwn(files, name) ? files[name] : undefined;

export const keyOf = (build: Build, name: string): string =>
  `${addressOf(name)}?${build.files[name].digest}`;

export async function storedFile(build: Build, name: string): Promise<Response | undefined> {
  return fileIn(build, name) && read(keyOf(build, name));
}

/** Says whether there was room. */
export async function storeFile(build: Build, name: string, file: Response): Promise<boolean> {
  const estimate = await worker.navigator.storage?.estimate?.().catch(() => undefined);
  const { quota = Infinity, usage = 0 } = estimate ?? {};
  return quota - usage > SPARE_BYTES && write(keyOf(build, name), file);
}

export async function storedKeys(): Promise<Set<string>> {
  const requests = await inCache((cache) => cache.keys());
  return new Set(requests?.map(({ url }) => url));
}

/** Keeps the newest build, the complete one, and those of open pages. */
export async function deleteOldBuilds(): Promise<void> {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const [id, { openedAt = 0 }] of Object.entries(state.tabs)) {
    // A page is not among the clients until it has begun to run.
    const isOpening = Date.now() - openedAt < 60_000;
    if (!isOpening && !clients.some((client) => client.id === id)) delete state.tabs[id];
  }
  const used = [state.complete, ...Object.values(state.tabs).map(({ build }) => build)];
  state.builds = state.builds.filter(({ id }, place) => place === 0 || used.includes(id));

  const unused = await storedKeys();
  unused.delete(STATE_KEY);
  for (const build of state.builds)
    for (const name of Object.keys(build.files)) unused.delete(keyOf(build, name));
  await inCache((cache) => Promise.all([...unused].map((key) => cache.delete(key))));
  await saveState();
}

export async function removeWorker(): Promise<void> {
  state.builds = [];
  await Promise.allSettled([worker.registration.unregister(), caches.delete(CACHE)]);
}

function read(key: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function write(key: string, response: Response): Promise<boolean> {
  return (await inCache((cache) => cache.put(key, response).then(() => true))) ?? false;
}

function inCache<Result>(use: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  return caches
    .open(CACHE)
    .then(use)
    .catch(() => undefined);
}
