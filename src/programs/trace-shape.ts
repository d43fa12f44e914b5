// A stranger's code can send anything in place of a trace. These are written by hand because a trace has millions of events.
import { LIMIT_NAMES, OBJECT_KINDS, type ProgramEnding, type TraceEvent } from './trace.ts';

const isText = (value: unknown): value is string => typeof value === 'string';
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const isDepth = (value: unknown): boolean => value === -1 || isCount(value);
const isReference = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 1 && isCount(value[0]);
const isValues = (values: unknown): boolean => Array.isArray(values) && values.every(isValue);

function isValue(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  if (Array.isArray(value)) return isReference(value);
  const { text, isCode } = value as Record<string, unknown>;
  return isText(text) && Object.keys(value).length === (isCode === true ? 2 : 1);
}

export function isEvent(event: unknown): event is TraceEvent {
  if (!Array.isArray(event)) return false;
  const { length, 1: a, 2: b, 3: c, 4: d } = event;
  switch (event[0]) {
    case 'line':
      return length === 2 && isCount(a) && a > 0;
    case 'call':
      return length === 3 && isText(a) && isCount(b);
    case 'return':
      return length === 2 && isValue(a);
    case 'set':
      return length === 4 && isDepth(a) && isText(b) && isValue(c);
    case 'unset':
      return length === 3 && isDepth(a) && isText(b);
    case 'new':
      return length === 5 && isCount(a) && OBJECT_KINDS.includes(b) && isText(c) && isValues(d);
    case 'splice':
      return length === 5 && isCount(a) && isCount(b) && isCount(c) && isValues(d);
    case 'put':
      return length === 4 && isCount(a) && isValue(b) && isValue(c);
    case 'delete':
      return length === 3 && isCount(a) && isValue(b);
    case 'read':
      return length === 3 && (isText(a) || isReference(a)) && isValue(b);
    case 'print':
      return length === 2 && isText(a);
    default:
      return false;
  }
}

const LONGEST_TEXT = 2000;

/** A copy with only the known fields, or undefined if it is no ending. */
export function readEnding(ending: unknown, lastLine: number): ProgramEnding | undefined {
  const { kind, line, name, message, limit } = (ending ?? {}) as Record<string, unknown>;
  const place = isCount(line) && line > 0 ? { line: Math.min(line, lastLine) } : {};
  const short = (text: string): string => text.slice(0, LONGEST_TEXT);
  switch (kind) {
    case 'finished':
    case 'input':
    case 'crashed':
      return { kind, ...place };
    case 'error':
      if (!isText(name) || !isText(message)) return undefined;
      return { kind, name: short(name), message: short(message), ...place };
    case 'missingPackage':
    case 'missingFunction':
      return isText(name) ? { kind, name: short(name), ...place } : undefined;
    case 'limit': {
      const known = LIMIT_NAMES.find((each) => each === limit);
      return known && { kind, limit: known, ...place };
    }
    default:
      return undefined;
  }
}
