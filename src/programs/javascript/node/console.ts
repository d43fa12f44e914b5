import { isObject } from '../runtime/shapes.ts';
import { boxed } from './columns.ts';
import { inspect } from './inspect.ts';

const plain = (value: unknown): string => (typeof value === 'string' ? value : inspect(value));
const hasOwnText = (value: object): boolean =>
  !Array.isArray(value) && value.toString && value.toString !== Object.prototype.toString;

const PLACEHOLDERS: Record<string, (value: unknown) => string> = {
  s: (value) => {
    if (!isObject(value)) return plain(value);
    return hasOwnText(value) ? String(value) : inspect(value, 0);
  },
  d: (value) => inspect(typeof value === 'bigint' ? value : Number(value)),
  i: (value) => inspect(typeof value === 'bigint' ? value : parseInt(String(value))),
  f: (value) => inspect(parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  o: (value) => inspect(value, 4),
  O: (value) => inspect(value),
  c: () => '',
};

export function format(...values: unknown[]): string {
  const [first] = values;
  if (typeof first !== 'string' || values.length === 1) return values.map(plain).join(' ');
  let used = 1;
  const text = first.replace(/%([sdifjoOc%])/g, (whole, letter) => {
    if (letter === '%') return letter;
    return used < values.length ? PLACEHOLDERS[letter](values[used++]) : whole;
  });
  return [text, ...values.slice(used).map(plain)].join(' ');
}

export function inspectWith(value: unknown, { depth = 2 }: { depth?: number | null } = {}): string {
  return inspect(value, depth ?? Infinity);
}

function table(data: object): string {
  const cell = (value: unknown): string => {
    const isWide = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return inspect(value, isWide ? -1 : 0).replace(/\n */g, ' ');
  };
  if (data instanceof Map || data instanceof Set) {
    const rows = [...data].map((item, i) =>
      [i, ...(data instanceof Map ? item : [item])].map(cell),
    );
    const headings = data instanceof Map ? ['Key', 'Values'] : ['Values'];
    return boxed([['(iteration index)', ...headings], ...rows]);
  }
  const entries = Object.entries(data);
  const keys = Object.keys(Object.assign({}, ...entries.map(([, row]) => row).filter(isObject)));
  const hasValues = entries.some(([, row]) => !isObject(row));
  const rows = entries.map(([index, row]) => [
    index,
    ...keys.map((key) => (isObject(row) && key in row ? cell(row[key as never]) : '')),
    ...(hasValues ? [isObject(row) ? '' : cell(row)] : []),
  ]);
  return boxed([['(index)', ...keys, ...(hasValues ? ['Values'] : [])], ...rows]);
}

/** Errors and warnings are printed with the rest, as in a terminal. Timings are left out, so that a run repeats. */
export function makeConsole(print: (text: string) => void): object {
  let indent = '';
  const counts: Record<string, number> = Object.create(null);
  const log = (...values: unknown[]): void =>
    print(`${indent}${format(...values).replaceAll('\n', `\n${indent}`)}\n`);
  const group = (...values: unknown[]): void => {
    if (values.length > 0) log(...values);
    indent += '  ';
  };
  const ignore = (): void => {};
  return {
    ...{ log, info: log, debug: log, warn: log, error: log, trace: log },
    ...{ clear: ignore, time: ignore, timeLog: ignore, timeEnd: ignore },
    ...{ group, groupCollapsed: group, groupEnd: () => void (indent = indent.slice(2)) },
    dir: (value: unknown, options?: object) => log(inspectWith(value, options)),
    table: (data: unknown) => log(isObject(data) ? table(data) : data),
    count: (label = 'default') => log(`${label}: ${(counts[label] = (counts[label] ?? 0) + 1)}`),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds)
        log(values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed');
    },
  };
}
