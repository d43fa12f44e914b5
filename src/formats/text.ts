import { InputError } from '../core/input-error.ts';

export const MAX_FILE_BYTES = 32 * 1024 * 1024;

export const tooLarge = (): InputError =>
  new InputError('the input is larger than the limit of 32 MB.');

export function assertFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw tooLarge();
}

/** A line of the input, which remembers where it stood for the sake of messages. */
export interface Line {
  readonly text: string;
  readonly number: number;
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
export function trimLines(lines: readonly Line[], counts: (line: Line) => boolean): Line[] {
  return lines.slice(lines.findIndex(counts), lines.findLastIndex(counts) + 1);
}

export function withoutFence(lines: readonly Line[]): Line[] {
  return lines.filter(({ text }) => !/^\s*(```|~~~)/.test(text));
}
