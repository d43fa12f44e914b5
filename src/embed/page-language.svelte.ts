// The language of a Svelte site's players. They share their modules, so they can have only one at a time.
import { InputError } from '../core/input-error.ts';
import { ENGLISH, Language } from '../locales/format.ts';
import type { Catalogue } from '../locales/message.ts';
import { closestTag } from '../locales/tags.ts';

/**
 * The package's entry adds each built-in language, which a site's bundler makes a chunk of.
 * @usedByGeneratedCode
 */
export const LOADERS: Record<string, () => Promise<{ default: Catalogue }>> = {};

/** Each built-in catalogue that has been asked for and has come, or has failed to. */
const loaded: Record<string, { catalogue?: Catalogue }> = $state({});
const made: Partial<Record<string, Language>> = {};
const keys = new WeakMap<Catalogue, string>();

/** It is undefined until `load` has fetched the messages. */
export function languageOf(lang = 'en', messages?: Catalogue): Language | undefined {
  if (!closestTag(lang, [lang]))
    throw new InputError(`"lang" must be a language tag such as ru, but it is "${lang}".`);
  if (messages) return shared(lang, messages);
  const tag = closestTag(lang, ['en', ...Object.keys(LOADERS)]);
  if (!tag) throw new InputError(`Mazewalk has no messages in "${lang}". Give them as "messages".`);
  if (tag === 'en') return ENGLISH;
  if (!loaded[tag]) return undefined;
  const { catalogue } = loaded[tag];
  if (!catalogue)
    throw new InputError(`the messages in "${tag}" could not be loaded. Reload the page.`);
  return shared(tag, catalogue);
}

export async function load(lang = 'en'): Promise<void> {
  const tag = closestTag(lang, Object.keys(LOADERS))!;
  const module = await LOADERS[tag]().catch(() => undefined);
  loaded[tag] ??= { catalogue: module?.default };
}

/** Players that are given equal messages have the same language. */
function shared(tag: string, catalogue: Catalogue): Language {
  if (!keys.has(catalogue)) keys.set(catalogue, JSON.stringify(catalogue));
  return (made[tag + keys.get(catalogue)] ??= new Language(tag, catalogue));
}

type Wish = () => Language | undefined;
let wishes: readonly Wish[] = $state.raw([]);

/** Counts a player in, until the function that it returns is called. */
export function join(wish: Wish): () => void {
  wishes = [...wishes, wish];
  return () => (wishes = wishes.filter((each) => each !== wish));
}

/** That of the oldest player that has one. */
export function pageLanguage(): Language | undefined {
  return wishes.map((wish) => wish()).find(Boolean);
}
