// The labels and attributes that drawing tools put on nodes and edges.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Settings } from '../importer.ts';
import { costReader, isAmount } from './numbers.ts';

export type Attributes = ReadonlyMap<string, string>;

const MAX_ATTRIBUTES = 100;
/** These concern drawing or the edge's own identity, so none is a cost unless the user says so. */
const NOT_COSTS =
  /colou?r|font|arrow|style|tooltip|^(label(distance|angle)|model_|same)|^(pen|line)?width$|^(head|tail)_?(lp|port)$|^([rgbxyz]|x?lp|pos|size|thickness|minlen|constraint|dir|id|source|target|directed|(source|target)port)$/i;
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }),
);

/** Later attributes replace earlier ones. */
export function merged(...lists: Iterable<readonly [string, string]>[]): Map<string, string> {
  const all = new Map(lists.flatMap((list) => [...list]));
  if (all.size <= MAX_ATTRIBUTES) return all;
  throw new InputError(msg('graphFile.tooManyAttributes', { limit: MAX_ATTRIBUTES }));
}

/** Gives the attributes of an edge that may be its cost. A label may be written like `5 km`. */
export function valuesReader({ cost }: Settings): (all: Attributes, line?: number) => Attributes {
  const costIn = costReader();
  const isAsked = (name: string): boolean => name.toLowerCase() === String(cost).toLowerCase();
  return (all, line = 1) => {
    const values = [...all].filter(([name]) => isAsked(name) || !NOT_COSTS.test(name));
    const isLabelCost = cost === undefined && !values.some(([, value]) => isAmount(value));
    const costOf = (name: string, value: string): string | undefined =>
      isAsked(name) || (isLabelCost && /label$/i.test(name)) ? costIn(value, line) : undefined;
    return new Map(values.map(([name, value]) => [name, costOf(name, value) ?? value]));
  };
}

export function withoutEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w{2,4}));/gi, (whole, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES.get(name) ?? whole),
  );
}

/** The text that a piece of HTML shows. */
export const withoutTags = (html: string): string =>
  withoutEntities(html.replace(/<(br|\/td)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, ''));
