// A program's lines, cut into tokens a block at a time.
import { highlightCode } from '@lezer/highlight';
import type { Program } from '../../programs/job.ts';
import { PARSERS, TOKEN_KINDS } from './token-kinds.ts';

export const LINES_IN_BLOCK = 60;
/** In characters. A longer line is data, or was written by a machine. */
const LONGEST_LINE = 600;

export interface Token {
  readonly text: string;
  /** Empty for plain text. */
  readonly kind: string;
}

export class HighlightedSource {
  readonly lineCount: number;
  readonly #text: string;
  readonly #tree: ReturnType<typeof PARSERS.python.parse>;
  /** Where each line starts, and then one past the end. */
  readonly #starts = [0];

  constructor({ source, language }: Program) {
    this.#text = source.replace(/\r\n?/g, '\n').trimEnd();
    for (const line of this.#text.split('\n'))
      this.#starts.push(this.#starts.at(-1)! + line.length + 1);
    this.lineCount = this.#starts.length - 1;
    this.#tree = PARSERS[language].parse(this.#text);
  }

  /** The tokens of each line in a block. */
  block(index: number): Token[][] {
    const first = index * LINES_IN_BLOCK;
    const length = Math.min(LINES_IN_BLOCK, this.lineCount - first);
    return Array.from({ length }, (_, i) => this.#line(first + i));
  }

  #line(index: number): Token[] {
    const [from, end] = [this.#starts[index], this.#starts[index + 1] - 1];
    const to = Math.min(end, from + LONGEST_LINE);
    const tokens: Token[] = [];
    const add = (text: string, kind: string): void => void tokens.push({ text, kind });
    const [indent] = /^[ \t]*/.exec(this.#text.slice(from, to))!;
    if (indent) add(indent.replaceAll('\t', '    '), 'indent');
    highlightCode(this.#text, this.#tree, TOKEN_KINDS, add, () => {}, from + indent.length, to);
    if (to < end) add('…', 'comment');
    return tokens;
  }
}
