// Writes a program's values as its own language would, cut short to fit.
import { HeapObject, type Datum, type Time } from '../../programs/heap-object.ts';
import type { ProgramLanguage } from '../../programs/job.ts';

const CUT = '…';
/** In characters: the least room in which an item is worth beginning. */
const LEAST_ROOM = 8;
const DEEPEST = 6;
const MOST_FIELDS = 5;
const PLAIN_TYPES = ['', 'list', 'tuple', 'set', 'dict', 'Array', 'Object'];
const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
const ESCAPES: Record<string, string> = { '\n': '\\n', '\t': '\\t', '\r': '\\r' };

/** At most `room` characters. A long container keeps both its ends, since it changes there. */
export function writeValue(
  datum: Datum,
  time: Time,
  language: ProgramLanguage,
  room: number,
): string {
  const isPython = language === 'python';
  const open: HeapObject[] = [];

  function write(value: Datum, most: number): string {
    if (typeof value === 'string') return quoted(value, most);
    if (isPython && value === null) return 'None';
    if (isPython && typeof value === 'boolean') return value ? 'True' : 'False';
    if (value === null || typeof value !== 'object') return String(value);
    if (!(value instanceof HeapObject)) return cutShort(value.text, Math.max(most, 2 * LEAST_ROOM));

    const [before, after] = isPython ? pythonBrackets(value) : javaScriptBrackets(value);
    if (open.includes(value)) return isPython ? `${before}...${after}` : '[Circular]';
    if (open.length === DEEPEST) return before + CUT + after;
    open.push(value);
    const inside = contents(value, most - before.length - after.length);
    open.pop();
    const isEmptySet = isPython && value.kind === 'set' && inside === '';
    return isEmptySet ? `${value.type || 'set'}()` : before + inside + after;
  }

  function contents(object: HeapObject, most: number): string {
    if (object.kind === 'map' || object.kind === 'object') {
      const entries = object.entriesAt(time);
      return fitted(entries.length, most, object.kind === 'map', (i, left) => {
        const key = keyOf(object, entries[i][0], left);
        return key + write(entries[i][1], left - key.length);
      });
    }
    const items = object.itemsAt(time);
    const isLone = isPython && object.kind === 'tuple' && items.length === 1;
    // The fields of an entry, such as (priority, node, path), matter most from the first on.
    const isEntry = open.length > 1 && items.length <= MOST_FIELDS;
    return (
      fitted(items.length, most, !isEntry, (i, left) => write(items[i], left)) + (isLone ? ',' : '')
    );
  }

  function keyOf({ kind }: HeapObject, key: Datum, most: number): string {
    if (kind === 'map') return write(key, most) + (isPython ? ': ' : ' => ');
    const isBare = typeof key === 'string' && (IDENTIFIER.test(key) || /^\d+$/.test(key));
    return (isBare ? cutShort(key, 4 * LEAST_ROOM) : write(key, most)) + (isPython ? '=' : ': ');
  }

  // Brackets and marks of a cut can pass the room that the items were given.
  let text = write(datum, room);
  for (let less = 4; text.length > room && less < room; less *= 2) text = write(datum, room - less);
  return cutShort(text, room);
}

/** As many of these items as fit: the first, then the last, and so on inwards. */
function fitted(
  count: number,
  room: number,
  keepsEnd: boolean,
  write: (index: number, room: number) => string,
): string {
  const [head, tail]: string[][] = [[], []];
  let left = room;
  while (head.length + tail.length < count) {
    const [shown, isFromEnd] = [head.length + tail.length, keepsEnd && tail.length < head.length];
    const share = Math.max(left / Math.min(2, count - shown), Math.min(left, 3 * LEAST_ROOM));
    const item = write(isFromEnd ? count - 1 - tail.length : head.length, share);
    // A pair, such as a cell, is of no use in part.
    const isNeeded = shown === 0 || count === 2;
    if (item.length > left && !(isNeeded && item.length <= left + LEAST_ROOM)) break;
    (isFromEnd ? tail : head).push(item);
    left -= item.length + 2;
  }
  const gap = head.length + tail.length < count ? [CUT] : [];
  return [...head, ...gap, ...tail.reverse()].join(', ');
}

function pythonBrackets({ kind, type }: HeapObject): [string, string] {
  if (kind === 'object') return [`${type}(`, ')'];
  const [before, after] = kind === 'list' ? '[]' : kind === 'tuple' ? '()' : '{}';
  return PLAIN_TYPES.includes(type) ? [before, after] : [`${type}(${before}`, `${after})`];
}

function javaScriptBrackets({ isSequence, type }: HeapObject): [string, string] {
  const [before, after] = isSequence ? '[]' : '{}';
  return [PLAIN_TYPES.includes(type) ? before : `${type} ${before}`, after];
}

function quoted(text: string, room: number): string {
  const shown = cutShort(text, Math.max(room - 2, LEAST_ROOM));
  const quote = shown.includes("'") && !shown.includes('"') ? '"' : "'";
  const escaped = shown.replace(/[\\\n\t\r'"]/g, (letter) =>
    letter === quote || letter === '\\' ? `\\${letter}` : (ESCAPES[letter] ?? letter),
  );
  return quote + escaped + quote;
}

export function cutShort(text: string, room: number): string {
  if (text.length <= room) return text;
  return text.slice(0, room - 1).replace(/[\ud800-\udbff]$/, '') + CUT;
}
