// Finds the part of a file that holds a graph, for the formats that open with a keyword or a tag.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { cached } from '../../worlds/cached.ts';
import { MAX_EDGES } from '../../worlds/graph/graph.ts';
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import { tidied, type Line } from '../text.ts';
import { bodyLines, endsIn, isEnding } from './graph-text.ts';
import type { End } from './parsed-graph.ts';

export interface Excerpt {
  readonly text: string;
  /** The line of the file for an offset in `text`. It is quick if the offsets ascend. */
  lineAt(offset: number): number;
}

const TOP_LENGTH = 100_000;
/** A line with this many words is past the limits, whatever they mean. */
const MAX_WORDS = 3 * MAX_EDGES;
const LONGEST_DIAGRAM = 10 * 1024 * 1024;
const FENCE = /^[ \t]*(?:```|~~~[ \t]*$)/m;

/** A mark follows the cut, so that it is not taken for the end of a line. */
const topOf = cached(
  ({ text }: Source): string =>
    tidied(text.slice(0, TOP_LENGTH)) + (text.length > TOP_LENGTH ? '_' : ''),
);

export function fitBy(opening: RegExp): (source: Source) => Fit {
  return (source) => (opening.test(topOf(source)) ? FIT.certain : FIT.none);
}

export const readAs = (format: string): Message[] => [msg('graphFile.readAs', { format })];

export const secondGraph = (line: number): InputError =>
  new InputError(msg('graphFile.second'), line);

export const cutShort = (line: number): InputError =>
  new InputError(msg('graphFile.cutShort'), line);

/** The text from the opening to the end of its code fence, or of the file. */
export function excerptOf(file: string, opening: RegExp): Excerpt {
  const whole = file.replace(/\r\n?/g, '\n');
  const start = Math.max(0, whole.search(opening));
  const [text] = whole.slice(start).split(FENCE, 1);
  let [at, line] = [0, 1];
  const lineAt = (offset: number): number => {
    if (start + offset < at) [at, line] = [0, 1];
    for (; at < start + offset; at++) if (whole[at] === '\n') line++;
    return line;
  };
  const end = start + text.length;
  const second = whole.slice(end, end + TOP_LENGTH).search(opening);
  if (second >= 0) throw secondGraph(lineAt(text.length + second));
  return { text, lineAt };
}

/** The excerpt for DOT or Mermaid, without any lines such as `start A`. */
export function diagramOf({ text }: Source, opening: RegExp): Excerpt {
  if (text.length > LONGEST_DIAGRAM) throw new InputError(msg('graphFile.diagramTooLarge'));
  const withoutEnds = tidied(text).replace(/^[ \t]*(start|goal|no goal)\b.*/gim, (line) =>
    isEnding(line) ? '' : line,
  );
  return excerptOf(withoutEnds, opening);
}

/** Within the lines of GML or GraphML, `start 1990` is data and not a start. */
export const endsOutside = (source: Source, first: number, last: number): End[] =>
  endsIn(source).filter(({ line }) => line! < first || line! > last);

/** The lines from the opening on, without comments, a start or a goal. */
export function linesFrom(source: Source, opening: RegExp): Line[] {
  const lines = bodyLines(source).map(({ text, number }) => ({ text: text.trim(), number }));
  return lines.slice(lines.findIndex(({ text }) => opening.test(text)));
}

export const wordsOf = (text: string): string[] =>
  text.split(/\s/.test(text) ? /[,;]?\s+/ : /[,;]/, MAX_WORDS).filter(Boolean);
