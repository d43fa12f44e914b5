// Finds the part of a file that holds a graph, for the formats that begin with a keyword or a tag.
import { InputError } from '../../core/input-error.ts';
import { counted, numeral } from '../../core/words.ts';
import { MAX_EDGES } from '../../worlds/graph.ts';
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import { tidied, type Line } from '../text.ts';
import { allLines, COMMENT, isEnding } from './graph-text.ts';
import { assertRoom, type Edge, type ListedNode } from './listing.ts';
import { isWhole } from './numbers.ts';

interface Block {
  readonly text: string;
  /** The line of the file for an offset in `text`. It is quick if the offsets ascend. */
  lineAt(offset: number): number;
}

const TOP_LENGTH = 100_000;
/** A line with this many words is past the limits, whatever they mean. */
const MAX_WORDS = 3 * MAX_EDGES;
const LONGEST_DIAGRAM = 10 * 1024 * 1024;
/** A mark follows the cut, so that it is not taken for the end of a line. */
const topOf = ({ text }: Source): string =>
  tidied(text.slice(0, TOP_LENGTH)) + (text.length > TOP_LENGTH ? '_' : '');

export const fitBy =
  (opening: RegExp) =>
  (source: Source): Fit =>
    opening.test(source.once(topOf)) ? FIT.certain : FIT.none;

export const secondGraph = (line: number): InputError =>
  new InputError('a second graph begins here. Keep one.', line);

export const cutShort = (what: string, line: number): InputError =>
  new InputError(`${what} is never closed, so the graph may be cut short. Copy all of it.`, line);

/** The text from the opening to the end of its code fence, or of the file. */
export function blockOf(file: string, opening: RegExp): Block {
  const whole = file.replace(/\r\n?/g, '\n');
  const start = Math.max(0, whole.search(opening));
  const [text] = whole.slice(start).split(/^[ \t]*(?:```|~~~[ \t]*$)/m, 1);
  let [at, line] = [0, 1];
  const lineAt = (offset: number): number => {
    if (start + offset < at) [at, line] = [0, 1];
    for (; at < start + offset; at++) if (whole[at] === '\n') line++;
    return line;
  };
  const second = whole
    .slice(start + text.length)
    .slice(0, TOP_LENGTH)
    .search(opening);
  if (second >= 0) throw secondGraph(lineAt(text.length + second));
  return { text, lineAt };
}

/** For the languages that people type. Lines such as `start A` are left out. */
export function diagramOf({ text }: Source, opening: RegExp): Block {
  if (text.length > LONGEST_DIAGRAM)
    throw new InputError('the graph is too large: the limit for DOT and Mermaid is 10 MB.');
  const withoutEnds = tidied(text).replace(/^[ \t]*(start|goal|no goal)\b.*/gim, (line) =>
    isEnding({ text: line, number: 0 }) ? '' : line,
  );
  return blockOf(withoutEnds, opening);
}

export const wordsOf = (text: string): string[] =>
  text.split(/\s/.test(text) ? /[,;]?\s+/ : /[,;]/, MAX_WORDS).filter(Boolean);

/** The line that has the opening, and the later ones that are not comments, a start or a goal. */
export function linesFrom(source: Source, opening: RegExp): Line[] {
  const lines = allLines(source).map(({ text, number }) => ({ text: tidied(text).trim(), number }));
  return lines
    .slice(lines.findIndex(({ text }) => opening.test(text)))
    .filter((line, i) => i === 0 || (!COMMENT.test(line.text) && !isEnding(line)));
}

export function readCount(word: string | undefined, what: string, line: number): number {
  if (word !== undefined && isWhole(word)) return Number(word);
  throw new InputError(`this line must give the number of ${what}.`, line);
}

export function assertEdgeCount(edges: readonly Edge[], count: number, line: number): void {
  if (edges.length === count) return;
  throw new InputError(
    `this line counts ${counted(count, 'edge')}, but the file lists ${numeral(edges.length)}. Fix the count, or copy all of the file.`,
    line,
  );
}

/** All the nodes of a file that numbers them: from 1, or from 0 if it mentions that node. */
export function numberedNodes(
  count: number,
  edges: readonly Edge[],
  listed: readonly ListedNode[] = [],
): ListedNode[] {
  assertRoom(count, edges.length);
  const used = [
    ...listed,
    ...edges.flatMap(({ from, to, line }) => [from, to].map((name) => ({ name, line }))),
  ];
  const has = (number: number): boolean => used.some(({ name }) => name === String(number));
  const first = has(0) && !has(count) ? 0 : 1;
  const names = new Set(Array.from({ length: count }, (_, i) => String(first + i)));
  const stray = used.find(({ name }) => !names.has(name));
  if (stray)
    throw new InputError(
      `there is no node "${stray.name.slice(0, 20)}": the nodes are numbered from ${first} to ${first + count - 1}.`,
      stray.line,
    );
  return [...Array.from(names, (name) => ({ name })), ...listed];
}

/** Each node must be declared once, and each edge must join declared nodes. */
export function assertDeclared(nodes: readonly ListedNode[], edges: readonly Edge[]): void {
  const ids = new Set<string>();
  for (const { name, line } of nodes) {
    if (ids.has(name)) throw new InputError(`two nodes have the id "${name.slice(0, 20)}".`, line);
    ids.add(name);
  }
  for (const { from, to, line } of edges) {
    const stray = [from, to].find((id) => !ids.has(id));
    if (stray !== undefined)
      throw new InputError(`no node has the id "${stray.slice(0, 20)}". Add that node.`, line);
  }
}
