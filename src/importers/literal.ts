// The lists and dictionaries that a program writes out, in Python, JavaScript, JSON, Java or C.
import { InputError } from '../core/input-error.ts';
import { msg } from '../locales/importers.ts';
import { reworded } from './text.ts';

/** A word, a number or a string has `text`. A list, a tuple, a set or a dictionary has `items`. */
export interface Value {
  text?: string;
  items?: Value[];
  /** Its text is not in quotes. */
  isBare?: boolean;
  /** In a dictionary, what stands before the colon. */
  key?: Value;
  /** Its opening bracket, after the name of any function that is called. */
  opening?: string;
  readonly line: number;
}

export interface Assignment {
  /** The variable, or the function that is called. It is empty for a value that stands alone. */
  readonly name: string;
  /** The `'A'` of `graph['A'] = …`. */
  readonly index?: Value;
  readonly value: Value;
  /** Why the value could be read only in part. */
  readonly mistake?: InputError;
}

const SKIPPED = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\/\*[^]*?(?:\*\/|$)|(?:#|\/\/).*|\r\n?|\n/;
const STRING = /"(?:[^"\\\r\n]|\\.){0,999}"|'(?:[^'\\\r\n]|\\.){0,999}'/;
const WORD = /[-+−]?[\p{L}\p{M}\p{N}_.$∞]+(?:(?<=\de)[-+]\d+)?/u;
const TOKEN = new RegExp(
  `(${SKIPPED.source})|(${STRING.source})|(${WORD.source})|=>|[-+*=!<]=|\\S`,
  'gu',
);
const CLOSING: Partial<Record<string, string>> = { '[': ']', '(': ')', '{': '}' };
const OPENS_DATA = /^\{(\s|(#|\/\/).*\n)*(["'‘“{([\d]|[\p{L}\d_]+\s*[:,])/u;
const REWORDINGS: [RegExp, string][] = [
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/\bdefaultdict\((?:<class '\w+'>|\w+), ?/g, '=dict('],
  // `start, goal = 'A', 'B'`
  [/^([ \t]*\w+), ?(\w+) ?= ?("[^"\r\n]{1,80}"|[^,;=([{\r\n]{1,80}),/gm, '$1 = $3; $2 ='],
];
const MOST_VALUES = 2_000_000;
const DEEPEST = 20;

/** Whatever is not such a value is passed over. */
export function assignmentsIn(written: string): Assignment[] {
  const program = reworded(written, REWORDINGS);
  const tokens = program.matchAll(TOKEN);
  let [token, place, line, lastLine, count] = ['', 0, 1, 0, 0];
  let kind: 'string' | 'word' | 'sign' | 'end' = 'sign';
  const is = (wanted: typeof kind): boolean => kind === wanted;

  function take(): string {
    const taken = token;
    if (taken) lastLine = line;
    let match = tokens.next().value;
    for (; match?.[1]; match = tokens.next().value) line += match[1].split(/\r\n?|\n/).length - 1;
    [token, place] = [match?.[0] ?? '', match?.index ?? 0];
    kind = !match ? 'end' : match[2] ? 'string' : match[3] ? 'word' : 'sign';
    return taken;
  }

  const unexpected = (): InputError =>
    is('end')
      ? new InputError(msg('programFile.unclosed'), lastLine)
      : new InputError(msg('programFile.unexpected', { token: token.slice(0, 20) }), line);

  /** Fills in `value`, so that what was read before a mistake is kept. */
  function readInto(value: Value, depth: number, called = ''): void {
    if (++count > MOST_VALUES) throw new InputError(msg('programFile.tooLarge'));
    if (is('string')) return void (value.text = unquoted(take()));
    if (is('word')) {
      called = take();
      if (called === 'new') while (!/^[({;]?$/.test(token)) take();
      else if (token !== '(' || line > lastLine)
        return void Object.assign(value, { text: called, isBare: true });
    }
    const closing = CLOSING[token];
    if (!closing || depth > DEEPEST) throw unexpected();
    value.opening = called + take();
    const items: Value[] = (value.items = []);
    let key: Value | undefined;
    let [isNext, hasCommas] = [true, false];
    while (token !== closing) {
      if (token === ',') [isNext, hasCommas] = [Boolean(take()), true];
      else if (/^(:|=>?)$/.test(token) && !isNext) [key, isNext] = [items.pop(), Boolean(take())];
      // Commas separate the items of `(New York, Boston)`, but NumPy prints none.
      else if (!isNext && is('word') && items.at(-1)!.text && (hasCommas || /^\p{L}/u.test(token)))
        items.at(-1)!.text += ` ${take()}`;
      else if (!is('word') && !is('string') && !CLOSING[token]) throw unexpected();
      else {
        readInto(items[items.push({ line, key }) - 1], depth + 1);
        [key, isNext] = [undefined, false];
      }
    }
    take();
    // `set([1, 2])`, `array([[0]], dtype=int)` and `float('inf')` are only what they hold.
    const [inner, ...others] = items;
    const isWrapped = inner?.items || /^(float|int)$/.test(called);
    if (!called || !isWrapped || /list|of$/i.test(called)) return;
    if (inner.key || !others.every(({ key }) => key)) return;
    const opening = called + inner.opening;
    Object.assign(value, { ...inner, key: value.key, items: inner.items, opening });
  }

  const found: Assignment[] = [];
  function record(name: string, called?: string, index?: Value): void {
    const value = { line };
    try {
      readInto(value, 0, called);
      found.push({ name, value, index });
    } catch (mistake) {
      if (!(mistake instanceof InputError)) throw mistake;
      // Making an error is slow, so each counts as many values towards the limit.
      count += 1000;
      found.push({ name, value, index, mistake });
    }
  }

  let [name, index]: [string, Value?] = [''];
  for (take(); !is('end') && count <= MOST_VALUES;) {
    const isAlone = line > lastLine || (name === '' && found.length > 0);
    const isBlock = token === '{' && !OPENS_DATA.test(program.slice(place, place + 999));
    if (token === '=') {
      while (token === '=') take();
      const [, owner, field] = /^(graph|adj\w*)\.(\w+)$/i.exec(name) ?? [];
      record(owner ?? name, undefined, field ? { line, text: field } : index);
    } else if (token === '(' && /edge|graph/i.test(name) && line === lastLine) record(name, name);
    else if (CLOSING[token] && isAlone && !isBlock) record((name = ''));
    else if (token === '[') {
      take();
      index = is('sign') ? undefined : { line, text: is('string') ? unquoted(take()) : take() };
    } else if (is('word')) [name, index] = [take(), undefined];
    else take();
  }
  return found;
}

/** An item without its quotes and escapes. `controls` gives the escaped letters that are not themselves. */
export function unquoted(item: string, controls: Partial<Record<string, string>> = {}): string {
  if (item[0] !== '"' && item[0] !== "'") return item;
  return item
    .slice(1, -1)
    .replace(/\\u([\da-f]{4})|\\(.)/gi, (_, code, plain) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (controls[plain] ?? plain),
    );
}

/** An item's key in a dictionary, or else its place in a list. */
export const keyOf = ({ key }: Value, place: number): string => key?.text ?? String(place);

export const isDictionary = ({ items }: Value): boolean =>
  items !== undefined && items.length > 0 && items.every(({ key }) => key);

/** The entries of a dictionary that are not lists or dictionaries. */
export function attributesOf({ items: all = [] }: Value): Map<string, string> {
  // Cytoscape keeps them one level down.
  const items = all.find(({ key }) => key?.text === 'data')?.items ?? all;
  return new Map(
    items.flatMap(({ key, text }) =>
      key?.text === undefined || text === undefined ? [] : [[key.text, text] as const],
    ),
  );
}
