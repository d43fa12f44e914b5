import { InputError } from '../core/input-error.ts';
import { msg } from '../locales/importers.ts';
import type { Value } from '../locales/message.ts';

export const MAX_FILE_BYTES = 32 * 1024 * 1024;

export const tooLarge = (): InputError => new InputError(msg('file.tooLarge'));

export function assertFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw tooLarge();
}

/** `a and b and c`. It is cut in halves, so that a long list is not nested deeply. */
export function chained(by: 'and' | 'or' | 'line', items: readonly Value[]): Value {
  if (items.length < 2) return items[0];
  const half = items.length >> 1;
  const [first, second] = [chained(by, items.slice(0, half)), chained(by, items.slice(half))];
  return msg(`fileList.${by}`, { first, second });
}

/** A line of the input, which remembers where it stood for the sake of messages. */
export interface Line {
  readonly text: string;
  readonly number: number;
}

/** A line, or a list in a program, that has been cut into cells. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/**
 * The lines from the first that is not empty to the last. `keep` is the most that are split off,
 * so that a huge input is refused without first being held line by line.
 */
export function splitLines(text: string, keep: number): Line[] {
  const body = text.startsWith('\uFEFF') ? text.slice(1) : text;
  const first = Math.max(0, body.search(/[^\r\n]/));
  let end = body.length;
  while (body[end - 1] === '\n' || body[end - 1] === '\r') end--;
  let skipped = 0;
  for (let i = 0; i < first; i++) if (body[i] === '\n' || body[i + 1] !== '\n') skipped++;
  return body
    .slice(first, end)
    .split(/\r\n?|[\n\u0085\u2028\u2029]/, keep)
    .map((line, i) => ({ text: line, number: skipped + i + 1 }));
}

export function isDrawn(line: Line): boolean {
  return line.text.trim() !== '';
}

/** The lines from the first that `counts` to the last. */
export function trimLines<T>(lines: readonly T[], counts: (line: T) => boolean): T[] {
  return lines.slice(lines.findIndex(counts), lines.findLastIndex(counts) + 1);
}

export const rewritten = (lines: readonly Line[], rewrite: (text: string) => string): Line[] =>
  lines.map(({ text, number }) => ({ text: rewrite(text), number }));

export const reworded = (text: string, rules: readonly [RegExp, string][]): string =>
  rules.reduce((each, [pattern, plain]) => each.replace(pattern, plain), text);

export function withoutFence(lines: readonly Line[]): Line[] {
  return lines.filter(({ text }) => !/^\s*(```|~~~)/.test(text));
}

/** A line as a plain keyboard would have typed it: no odd spaces, wide letters or invisible marks. */
export function tidied(text: string): string {
  return text
    .replace(
      /[\u200B\u200E\u200F\u2060\uFEFF]|(?<![^\0-\x7f])(\u200C|\u200D)|\uFE0E|\uFE0F|\cZ/g,
      '',
    )
    .replace(/[\u00A0\u2000-\u200A\u202F\u205F\u2800\u3000]/g, ' ')
    .replace(/[\uFF01-\uFF5E]+/g, (wide) => wide.normalize('NFKC'));
}

/**
 * Other alphabets, read as Windows-1252, come out as runs of accented letters and signs. The rest is
 * how UTF-8 with a damaged byte, Japanese and Polish come out.
 */
export const GARBLED = /[\xa1-\xff]{3}|[ÂÃ][\xa0-\xbf]|â€|(?:[‚ƒ].){2}|[a-z][¹³¿][a-z]/;

export const garbled = (sample: string, line?: number): InputError =>
  new InputError(msg('file.garbled', { text: sample.slice(0, 20) }), line);
