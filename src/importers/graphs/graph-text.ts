// The lines of a graph's file, sorted into comments, ends and the rest.
import { atLine } from '../../core/input-error.ts';
import { cached } from '../../worlds/cached.ts';
import { MAX_EDGES } from '../../worlds/graph/graph.ts';
import type { Source } from '../source.ts';
import {
  isDrawn,
  rewritten,
  splitLines,
  tidied,
  withoutFence,
  type Line,
  type Row,
} from '../text.ts';
import { readStatement } from './lines.ts';
import { tooLarge, type End } from './parsed-graph.ts';

/** Room for every edge both ways, every node, and as many comments again. */
const MAX_LINES = 4 * MAX_EDGES;
export const TOP_LINES = 300;
const LONGEST_TOP_LINE = 20_000;
export const COMMENT = /^\s*(#|\/\/|%)/;
const LAST_COMMENT = /\s(?:#|\/\/) ?\p{L}{2}[^"#]{0,999}$/u;
/** Other words for the ends count only before a number, since nodes have such names too. */
const OTHER_ENDING = /^\s*(?:(source|src)|target|dest|destination|end|sink) ?[:=] ?(\d+)\s*$/i;
const ENDING = /^\s*(?:(?:start|goal):?[ \t]+[^\s=]|no goal\s*$)/i;

/** Names may hold anything if they are in quotes, so their text must not be looked at. */
export const unquoted = (text: string): string => text.replace(/"(?:[^"\\]|\\.)*"/g, '"q"');

export const isEnding = (text: string): boolean =>
  ENDING.test(text) && !/--|->|\s-\s|[[(;,]|\t.*\t\S/.test(unquoted(text.slice(0, 999)));

/** Takes off a comment at its end, and rewords `source: 2` as `start 2`. */
export const plainLine = ({ text, number }: Line): Line => ({
  text: text
    .replace(LAST_COMMENT, (comment, at) => (at > text.search(/\S/) ? '' : comment))
    .replace(OTHER_ENDING, (_, source, node) => `${source ? 'start' : 'goal'} ${node}`),
  number,
});

const split = cached((source: Source): { lines: Line[]; isCut: boolean } => {
  const lines = splitLines(source.text, MAX_LINES + 1);
  return { lines: withoutFence(lines.filter(isDrawn)), isCut: lines.length > MAX_LINES };
});

/** Every line that is not blank, as it is written. */
export function allLines(source: Source): Line[] {
  const { lines, isCut } = split(source);
  if (isCut) throw tooLarge();
  return lines;
}

const isBody = ({ text }: Line): boolean => !COMMENT.test(text) && !isEnding(text);
const withoutAsides = (lines: readonly Line[]): Line[] =>
  rewritten(lines.map(plainLine).filter(isBody), tidied);

/** The lines that are not comments, a start or a goal. */
export const bodyLines = (source: Source): Line[] => withoutAsides(allLines(source));

/** The first of those lines, which are enough to recognise a format. */
export const topLines = cached((source: Source): Line[] => {
  const first = split(source).lines.slice(0, TOP_LINES);
  const lines = rewritten(first, (text) => text.slice(0, LONGEST_TOP_LINE));
  const body = withoutAsides(lines);
  // The rows of a maze begin like comments, and what is left of its file is only a title.
  const drawn = lines.filter(({ text }) => COMMENT.test(text) && !/\p{L}{3}/u.test(text));
  return drawn.length >= Math.max(3, body.length) ? [] : body;
});

export function commentsIn(source: Source): string[] {
  return split(source).lines.flatMap(({ text }) => (COMMENT.test(text) ? text.trim() : []));
}

/** What any lines such as `start A` and `no goal` say. */
export function endsIn(source: Source): End[] {
  return split(source)
    .lines.map(plainLine)
    .filter(({ text }) => isEnding(text))
    .flatMap(({ text, number: line }) => {
      const statement = atLine(line, () => readStatement(text.trim()));
      return 'role' in statement ? { ...statement, line } : [];
    });
}

/** Those ends, or if there are none, the start and the goal in a row such as `1 4`. */
export function endsFrom(source: Source, query?: Row): End[] {
  const written = endsIn(source);
  if (written.length > 0 || !query) return written;
  return query.cells.map((name, i) => ({ role: i ? 'goal' : 'start', name, line: query.line }));
}
