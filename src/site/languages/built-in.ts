// Reads the catalogues that come with Mazewalk.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Catalogue } from '../../locales/message.ts';
import { BUILT_IN_LANGUAGES, closestTag } from '../../locales/tags.ts';
import { projectPath } from '../paths.ts';

/** Such as `player`, for `locales/en/player.json`. */
const CATALOGUE_NAMES: readonly string[] = readdirSync(projectPath('src/locales/en'))
  .filter((file) => file.endsWith('.json'))
  .map((file) => basename(file, '.json'))
  .sort();

const read = new Map<string, Catalogue>();

function catalogueAt(path: string): Catalogue {
  if (!read.has(path))
    read.set(path, existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  return read.get(path)!;
}

/** The messages of these catalogues, as one. There are none if the language is not built in. */
export function builtInCatalogue(tag: string, names = CATALOGUE_NAMES): Catalogue {
  const folder = closestTag(tag, BUILT_IN_LANGUAGES);
  if (!folder) return {};
  const parts = names.map((name) => catalogueAt(projectPath(`src/locales/${folder}/${name}.json`)));
  return Object.assign({}, ...parts);
}
