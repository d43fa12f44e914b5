import { loadedCatalogues } from './format.ts';
import type { Value } from './message.ts';

/** A worker's messages have ids and values, but no words. This takes those from the page's catalogues. */
export function withWords<T extends Value>(value: T): T {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(withWords) as Value as T;
  const copy = Object.fromEntries(Object.entries(value).map(([key, v]) => [key, withWords(v)]));
  if (copy.id && copy.english === '')
    copy.english = loadedCatalogues.find((each) => copy.id in each)?.[copy.id] ?? copy.id;
  return copy as T;
}
