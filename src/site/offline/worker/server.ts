// Asks the server for its build and its files, and accepts only what the build wrote.
import {
  CURRENT_FILE,
  DIGEST_LENGTH,
  listFile,
  type CurrentBuild,
  type FileList,
  type ListedFile,
} from '../file-list.ts';
import { addressOf } from './scope.ts';
import { buildWithId, removeWorker, saveState, state, type Build } from './store.ts';

/** A site can be missing while it is uploaded again, so its copy is not deleted at once. */
const MISSING_MS = 60 * 60_000;

/** `other` is an answer that is not this site, such as a login page, or whatever has replaced it. */
export type Served = Build | 'other' | 'unreachable';

export async function servedBuild(): Promise<Served> {
  try {
    // The query gets past the caches between here and the server.
    const address = `${addressOf(CURRENT_FILE)}?${Date.now()}`;
    const response = await fetch(address, { cache: 'no-store', redirect: 'manual' });
    if (response.status >= 500 || response.status === 429) return 'unreachable';
    const id = idIn(await response.text());
    if (id) return await noteBuild(id);
    if (response.ok || [404, 410].includes(response.status)) await noteMissing();
    return 'other';
  } catch {
    return 'unreachable';
  }
}

function idIn(text: string): string | undefined {
  try {
    return (JSON.parse(text) as CurrentBuild).mazewalkBuild;
  } catch {
    return undefined;
  }
}

async function noteBuild(id: string): Promise<Served> {
  delete state.missingSince;
  let build = buildWithId(id);
  if (!build) {
    const list = await download(listFile(id), { digest: id, folders: [] });
    if (!list) return 'unreachable';
    build = { ...((await list.json()) as FileList), id, firstSeen: Date.now() };
  }
  state.builds = [build, ...state.builds.filter((each) => each.id !== id)];
  return build;
}

async function noteMissing(): Promise<void> {
  state.missingSince ??= Date.now();
  await (Date.now() - state.missingSince > MISSING_MS ? removeWorker() : saveState());
}

/** Gives nothing if the server does not have exactly this file. */
export async function download(name: string, file: ListedFile): Promise<Response | undefined> {
  const address = addressOf(name);
  // The browser's own cache already has the files of the first page, but it may also have old ones.
  return (
    (await fetchChecked(address, 'default', file)) ??
    fetchChecked(`${address}?${file.digest}`, 'no-store', file)
  );
}

async function fetchChecked(
  address: string,
  cache: RequestCache,
  file: ListedFile,
): Promise<Response | undefined> {
  try {
    const response = await fetch(address, { cache });
    const body = await response.arrayBuffer();
    if (!response.ok || !(await matches(body, file))) return undefined;
    const headers = new Headers(response.headers);
    for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
    // Otherwise the browser could reuse it in a page of another build, without asking the worker.
    headers.set('cache-control', 'no-cache');
    // A new response, since a page may not be answered with one that was redirected.
    return new Response(body, { headers });
  } catch {
    return undefined;
  }
}

async function matches(body: ArrayBuffer, { digest, isPage }: ListedFile): Promise<boolean> {
  if (isPage) {
    const html = new TextDecoder().decode(body);
    return html.includes(digest) && html.includes('</html>');
  }
  const bytes = new Uint8Array(await crypto.subtle.digest('SHA-256', body), 0, DIGEST_LENGTH / 2);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('') === digest;
}
