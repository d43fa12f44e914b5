// Writes a value as Node's `console.log` does.
import { classNameOf, DateClass, indexOf, isTypedArray, kindOf } from '../runtime/shapes.ts';
import { inColumns, LINE_WIDTH } from './columns.ts';

const MOST_ITEMS = 100;
const ESCAPES: Record<string, string> = { '\n': 'n', '\t': 't', '\r': 'r', '\b': 'b', '\f': 'f' };

/** Objects that are nested deeper than `depth` show only their class. */
export function inspect(value: unknown, depth = 2): string {
  return new Inspector(depth).write(value, 0);
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count > 1 ? 's' : ''}`;

function quoted(text: string): string {
  const free = ["'", '"', ...(text.includes('${') ? [] : ['`'])];
  const quote = free.find((each) => !text.includes(each)) ?? "'";
  const escaped = text.replace(/[\p{Cc}\\']/gu, (character) => {
    if (character === "'") return quote === "'" ? "\\'" : character;
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0');
    return `\\${character === '\\' ? character : (ESCAPES[character] ?? `x${code}`)}`;
  });
  return quote + escaped + quote;
}

function writePrimitive(value: unknown, indent: number): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'string') return Object.is(value, -0) ? '-0' : String(value);
  const lines = value.length > LINE_WIDTH - indent - 4 ? value.match(/.*\n|.+/g)! : [value];
  return lines.map(quoted).join(` +\n${' '.repeat(indent + 2)}`);
}

function writeFunction(code: object & { name: string }): string {
  if (Function.prototype.toString.call(code).startsWith('class')) {
    const { name: base } = Object.getPrototypeOf(code);
    return `[class ${code.name || '(anonymous)'}${base ? ` extends ${base}` : ''}]`;
  }
  return `[${classNameOf(code)}${code.name ? `: ${code.name}` : ' (anonymous)'}]`;
}

/** Node would add an error's stack trace, which here would be the tracer's. */
function writeClosed(object: object, level: number): string {
  if (object instanceof DateClass)
    return Number.isNaN(+object) ? 'Invalid Date' : object.toISOString();
  if (object instanceof RegExp) return String(object);
  if (object instanceof Error) {
    const text = Error.prototype.toString.call(object);
    return level > 0 ? `[${text}]` : text;
  }
  return `Object [${(object as Record<symbol, string>)[Symbol.toStringTag]}] {}`;
}

class Inspector {
  readonly #depth: number;
  readonly #open: object[] = [];
  readonly #circular: object[] = [];
  /** The level of the object that was opened last. */
  #lastLevel = 0;

  constructor(depth: number) {
    this.#depth = depth;
  }

  write(value: unknown, level: number): string {
    if (typeof value === 'function') return writeFunction(value);
    if (typeof value !== 'object' || !value) return writePrimitive(value, 2 * level);
    const kind = kindOf(value);
    if (!kind) return writeClosed(value, level);
    if (this.#open.includes(value)) {
      if (!this.#circular.includes(value)) this.#circular.push(value);
      return `[Circular *${this.#circular.indexOf(value) + 1}]`;
    }

    const name = classNameOf(value) ?? '[Object: null prototype]';
    const size = kind === 'list' ? (value as unknown[]).length : (value as Set<unknown>).size;
    const prefix = kind === 'object' ? name : `${name}(${size})`;
    const [left, right] = kind === 'list' ? '[]' : '{}';
    const opening = name === 'Object' || name === 'Array' ? left : `${prefix} ${left}`;
    const keys = Reflect.ownKeys(isTypedArray(value) ? {} : value).filter(
      (key) =>
        Object.getOwnPropertyDescriptor(value, key)!.enumerable &&
        (kind !== 'list' || indexOf(key) === undefined),
    );
    if (keys.length === 0 && (kind === 'object' || size === 0)) return opening + right;
    if (level > this.#depth) return name.startsWith('[') ? name : `[${name}]`;

    this.#open.push(value);
    this.#lastLevel = level;
    const items = kind === 'object' ? [] : this.#items(value, size, level + 1);
    const parts = [...items, ...keys.map((key) => this.#property(value, key, level + 1))];
    this.#open.pop();

    const reference = this.#circular.indexOf(value) + 1;
    const start = reference ? `<ref *${reference}> ${opening}` : opening;
    const rows = kind === 'list' ? inColumns(parts, value as unknown[], 2 * level) : parts;
    const line = rows.join(', ');
    const width = line.length + 2 * level + start.length + (reference ? 11 : 12);
    const isShallow = this.#lastLevel - level < 3;
    if (rows.length === parts.length && isShallow && width <= LINE_WIDTH && !line.includes('\n'))
      return `${start} ${line} ${right}`;
    const indent = `\n${'  '.repeat(level)}`;
    return `${start}${indent}  ${rows.join(`,${indent}  `)}${indent}${right}`;
  }

  #items(value: object, size: number, level: number): string[] {
    const items: string[] = [];
    let done = 0;
    if (value instanceof Map || value instanceof Set) {
      for (const [key, item] of value.entries()) {
        if (done === MOST_ITEMS) break;
        const before = value instanceof Map ? `${this.write(key, level)} => ` : '';
        done = items.push(before + this.write(item, level));
      }
    } else {
      while (done < size && items.length < MOST_ITEMS) {
        const from = done;
        while (done < size && !(done in value)) done++;
        if (done > from) items.push(`<${counted(done - from, 'empty item')}>`);
        else items.push(this.write((value as unknown[])[done++], level));
      }
    }
    return done < size ? [...items, `... ${counted(size - done, 'more item')}`] : items;
  }

  #property(object: object, key: string | symbol, level: number): string {
    const { value, get, set } = Object.getOwnPropertyDescriptor(object, key)!;
    const accessors = [...(get ? ['Getter'] : []), ...(set ? ['Setter'] : [])].join('/');
    const text = accessors ? `[${accessors}]` : this.write(value, level);
    if (typeof key === 'symbol') return `[${String(key)}]: ${text}`;
    return `${/^[a-zA-Z_]\w*$/.test(key) ? key : quoted(key)}: ${text}`;
  }
}
