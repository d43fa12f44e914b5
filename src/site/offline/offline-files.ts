// Adds a service worker to a site, so that a hosted copy works offline once it has been visited.
import { InputError } from '../../core/input-error.ts';
import { bundleScript } from '../bundle-script.ts';
import type { SiteLanguage } from '../languages/site-language.ts';
import { digestOf } from '../manifest.ts';
import type { Files } from '../paths.ts';
import { prebuiltWorker } from '../prebuilt/store.ts';
import {
  CURRENT_FILE,
  DIGEST_LENGTH,
  listFile,
  WORKER_FILE,
  type CurrentBuild,
  type FileList,
  type ListedFile,
} from './file-list.ts';
import { foldersNeeding, textOf } from './needed-files.ts';
import { offlinePage } from './offline-page.ts';
import { REGISTRATION, registration } from './registration.ts';

/** Python, the page that marks a class, and what the exports need. */
const EXTRAS = /^runtimes\/py|^assets\/marks-.*\.js$|(^|\/)mazewalk(-slides)?\.js$/;
/** A lesson's attachment is an extra from the first size, and is left to the network from the second. */
const EXTRA_BYTES = 1e6;
const MOST_BYTES = 10e6;

const shortDigest = (content: string | Uint8Array): string =>
  digestOf(content).slice(0, DIGEST_LENGTH);

export async function withOffline(
  site: Files,
  pages: readonly string[],
  languages: readonly SiteLanguage[],
): Promise<Files> {
  const taken = [WORKER_FILE, CURRENT_FILE].find((name) => site.has(name));
  if (taken) throw new InputError(`a site has its own ${taken}. Rename the course's.`);

  const files = new Map(site);
  const foldersOf = foldersNeeding(site, pages, languages);
  const listed: Record<string, ListedFile> = {};
  for (const name of [...site.keys()].sort()) {
    const content = site.get(name)!;
    if (content.length > MOST_BYTES) continue;
    const file = { digest: shortDigest(content), folders: foldersOf(name) };
    if (pages.includes(name)) {
      const language = languages.find(({ folder }) => folder === file.folders[0])!;
      const script = registration(language, file.digest);
      files.set(
        name,
        textOf(content).replace('</head>', () => `${script}</head>`),
      );
      listed[name] = { ...file, isPage: true };
    } else {
      const isLarge = content.length > EXTRA_BYTES && !name.startsWith('assets/');
      listed[name] = isLarge || EXTRAS.test(name) ? { ...file, isExtra: true } : file;
    }
  }

  const offlinePages = Object.fromEntries(
    languages.map((each) => [each.folder, offlinePage(each)]),
  );
  const list = JSON.stringify({ files: listed, offlinePages } satisfies FileList);
  const current: CurrentBuild = { mazewalkBuild: shortDigest(list) };
  return files
    .set(WORKER_FILE, prebuiltWorker.content ?? (await workerScript()))
    .set(listFile(current.mazewalkBuild), list)
    .set(CURRENT_FILE, JSON.stringify(current));
}

/** The site as it was before `withOffline`. */
export function withoutOffline(site: Files, pages: readonly string[]): Files {
  if (!site.has(CURRENT_FILE)) return site;
  const files = new Map(site);
  const { mazewalkBuild }: CurrentBuild = JSON.parse(textOf(site.get(CURRENT_FILE)!));
  for (const name of [WORKER_FILE, CURRENT_FILE, listFile(mazewalkBuild)]) files.delete(name);
  for (const page of pages) files.set(page, textOf(site.get(page)!).replace(REGISTRATION, ''));
  return files;
}

/** It is the same for every site, so a new build does not replace the worker. */
export async function workerScript(): Promise<string> {
  const [script] = await bundleScript('src/site/offline/worker/main.ts', 'worker');
  return script.code;
}
