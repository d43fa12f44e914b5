// Works out which languages need each file, so that a reader downloads only their own.
import { posix } from 'node:path';
import { RUNTIME_FOLDER } from '../../ui/sandbox/runtime-files.ts';
import { copyName } from '../classic-scripts.ts';
import type { SiteLanguage } from '../languages/site-language.ts';
import type { Files } from '../paths.ts';

/** Pages, scripts and styles all name an asset by a path that ends like this. */
const FILE_NAME = /\/[\w.-]+\.(?:js|css|svg|woff2)\b/g;
const FOR_ALL = new RegExp(`^(assets/|${RUNTIME_FOLDER}/|mazewalk-slides\\.js$)`);
/** These are for other people's pages. */
const FOR_NONE = /^mazewalk-(?!slides\.)[\w-]+\.js$/;

/** Gives the folders of the languages that need a file. */
export function foldersNeeding(
  files: Files,
  pages: readonly string[],
  languages: readonly SiteLanguage[],
): (name: string) => string[] {
  const folderOf = (name: string): string =>
    languages.findLast(({ folder }) => name.startsWith(folder))!.folder;

  const named = new Map<string, Set<string>>();
  function assetsNamedIn(name: string): Set<string> {
    if (!named.has(name)) {
      const text = /\.(html|js|css)$/.test(name) ? textOf(files.get(name)!) : '';
      named.set(name, new Set(text.match(FILE_NAME)?.map((end) => posix.join('assets', end))));
    }
    return named.get(name)!;
  }

  const reached = languages.map(({ folder, locale }) => {
    const found = new Set(pages.filter((page) => folderOf(page) === folder));
    for (const name of found) {
      for (const asset of assetsNamedIn(name)) {
        const own = [copyName(asset, locale), asset].find((each) => files.has(each));
        if (own) found.add(own);
      }
    }
    return found;
  });

  return (name) => {
    if (FOR_NONE.test(name)) return [];
    if (!FOR_ALL.test(name)) return [folderOf(name)];
    const reaching = languages.filter((_, i) => reached[i].has(name));
    return (reaching.length > 0 ? reaching : languages).map(({ folder }) => folder);
  };
}

export const textOf = (content: string | Uint8Array): string =>
  typeof content === 'string' ? content : new TextDecoder().decode(content);
