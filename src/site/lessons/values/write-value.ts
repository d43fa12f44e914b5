import { InputError } from '../../../core/input-error.ts';
import { total } from '../../../core/words.ts';

/** The names of an edge's two ends. */
export class NamedEdge extends Array<string> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }
}

/** A list that is written with commas alone. */
export class Sequence {
  readonly items: readonly unknown[];

  constructor(items: readonly unknown[]) {
    this.items = items;
  }
}

const lists = new Intl.ListFormat('en-GB');

/** `writeText` makes a name, or other text, fit the place where the value stands. */
export function writeValue(value: unknown, writeText: (text: string) => string): string {
  const each = (items: readonly unknown[]): string[] => {
    if (items.length === 0) throw new InputError('it is an empty list.');
    return Array.from(items, (item) => writeValue(item, writeText));
  };
  if (typeof value === 'string') return writeText(value);
  if (typeof value === 'number' && !Number.isNaN(value)) return total(value);
  if (value instanceof NamedEdge) return each(value).join('–');
  if (value instanceof Sequence) return each(value.items).join(', ');
  if (Array.isArray(value)) return lists.format(each(value));
  if (value === undefined || value === null || Number.isNaN(value))
    throw new InputError('it has no value in this run.');
  throw new InputError('it is not a number, a name or a list.');
}
