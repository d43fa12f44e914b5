// Chooses one build for each page that opens, and answers the page's requests from that build only.
import { SITE, type FetchEvent } from './scope.ts';
import { download, servedBuild } from './server.ts';
import {
  buildWithId,
  fileIn,
  saveState,
  state,
  storedFile,
  storeFile,
  type Build,
} from './store.ts';
import { update } from './update.ts';

/** How long a stored page waits to hear of a new build, and then how long for that build's files. */
const WAIT_MS = 3000;
/** For this long, files that are missing from a new build are taken to be an unfinished upload. */
const UPLOAD_MS = 15 * 60_000;
const SCRIPT_OR_STYLE = /(?<=["/])assets\/[^"<>\s]+\.(?:js|css)(?=")/g;

interface Page {
  readonly build: Build;
  readonly response: Response;
}

type Source = (build: Build, name: string) => Promise<Response | undefined>;

/** The name of the site's file that a request is for, if it is for one. */
export function nameOf({ url, mode }: Request): string | undefined {
  const path = pathOf(url);
  if (path === undefined) return undefined;
  // Some hosts leave out the ending of a page.
  const names = mode === 'navigate' ? [path, `${path}.html`] : [path];
  return names.find((name) => state.builds.some((build) => fileIn(build, name)));
}

function pathOf(url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.replace(/[?#].*/, '').slice(SITE.length));
    return path.replace(/(^|\/)$/, '$1index.html');
  } catch {
    return undefined;
  }
}

export async function respondWithPage(event: FetchEvent, name: string): Promise<Response> {
  const { request } = event;
  if (!state.builds.some((build) => fileIn(build, name)?.isPage))
    return respondWithAttachment(request, name);
  const asked = Promise.all([servedBuild(), isOtherAddress(request, name)]);
  event.waitUntil(asked);
  const stored = await storedPage(name);
  const [served, isOther] = (await (stored ? within(asked) : asked)) ?? ['unreachable', false];

  let page: Page | undefined;
  if (served === 'unreachable') page = stored;
  else if (served !== 'other' && !isOther && fileIn(served, name))
    page = (await newestPage(event, served, name, stored)) ?? stored;
  if (!page) return fromNetwork(request).catch(() => stored?.response ?? offlinePage(name));

  state.tabs[event.resultingClientId] = { build: page.build.id, openedAt: Date.now() };
  event.waitUntil(saveState());
  return page.response;
}

/** The host's copy comes first, since a teacher may replace a handout there without a new build. */
async function respondWithAttachment(request: Request, name: string): Promise<Response> {
  const stored = await storedPage(name);
  if (!stored) return fromNetwork(request).catch(() => offlinePage(name));
  const served = await within(fromNetwork(request).catch(() => undefined));
  return served && served.status < 500 ? served : stored.response;
}

/** On a host that keeps the endings of pages, `graphs` may be a folder beside `graphs.html`. */
async function isOtherAddress({ url }: Request, name: string): Promise<boolean> {
  if (pathOf(url) === name) return false;
  return fetch(url, { method: 'HEAD', cache: 'no-store', redirect: 'manual' }).then(
    ({ type, status }) => type === 'opaqueredirect' || status === 404,
    () => false,
  );
}

/** Gives nothing if the stored page is the better choice. */
async function newestPage(
  event: FetchEvent,
  build: Build,
  name: string,
  stored: Page | undefined,
): Promise<Page | undefined> {
  if (stored?.build.id === build.id) return stored;
  if (!stored) {
    const response = await storedOrDownloaded(build, name);
    return response && { build, response };
  }
  let page: Page | undefined;
  const opened = pageFrom(storedOrDownloaded, build, name).then((found) => (page = found));
  const updated = opened.then(() => update(build));
  event.waitUntil(updated);
  const mayBeUploading = Date.now() - build.firstSeen < UPLOAD_MS;
  return (await within<unknown>(mayBeUploading ? updated : opened)) === 'failed' ? undefined : page;
}

async function storedPage(name: string): Promise<Page | undefined> {
  for (const build of completeFirst()) {
    const page = await pageFrom(storedFile, build, name);
    if (page) return page;
  }
  return undefined;
}

/** Gives the page only if the source also has the scripts and styles that it opens with. */
async function pageFrom(source: Source, build: Build, name: string): Promise<Page | undefined> {
  const response = await source(build, name);
  if (!response) return undefined;
  const html = build.files[name].isPage ? await response.clone().text() : '';
  const needs = (html.match(SCRIPT_OR_STYLE) ?? []).filter((each) => fileIn(build, each));
  const found = await Promise.all(needs.map((each) => source(build, each)));
  return found.every(Boolean) ? { build, response } : undefined;
}

export async function respondWithFile(event: FetchEvent, name: string): Promise<Response> {
  const build = buildWithId(state.tabs[event.clientId]?.build);
  if (!build || !fileIn(build, name)) {
    // The page did not come from the worker, so it may not be one of ours.
    return fromNetwork(event.request).catch(async () => {
      const stored = await Promise.all(completeFirst().map((each) => storedFile(each, name)));
      return stored.find(Boolean) ?? Response.error();
    });
  }
  const file = await storedOrDownloaded(build, name);
  if (file) return file;
  // Either the host changes files as it serves them, or this is a script of a newer build.
  const served = await servedBuild();
  const newer = typeof served === 'object' ? fileIn(served, name) : undefined;
  const isReplaced = newer && newer.digest !== build.files[name].digest;
  return isReplaced ? Response.error() : fromNetwork(event.request).catch(() => Response.error());
}

async function storedOrDownloaded(build: Build, name: string): Promise<Response | undefined> {
  const stored = await storedFile(build, name);
  if (stored) return stored;
  const file = await download(name, build.files[name]);
  if (file) await storeFile(build, name, file.clone());
  return file;
}

function completeFirst(): Build[] {
  const complete = buildWithId(state.complete);
  return complete ? [complete, ...state.builds.filter((each) => each !== complete)] : state.builds;
}

/** The browser's own cache may hold a file of a site that is no longer there. */
const fromNetwork = (request: Request): Promise<Response> => fetch(request, { cache: 'no-cache' });

function offlinePage(name: string): Response {
  const pages = state.builds[0]?.offlinePages;
  if (!pages) return Response.error();
  const html = pages[name.slice(0, name.indexOf('/') + 1)] ?? pages[''];
  return new Response(html, { status: 503, headers: { 'content-type': 'text/html' } });
}

function within<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, new Promise<undefined>((done) => setTimeout(done, WAIT_MS))]);
}
