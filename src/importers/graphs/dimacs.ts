// DIMACS: a problem line such as `p sp 6 8`, and then a line for each arc or edge.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Source } from '../source.ts';
import type { Line } from '../text.ts';
import { fitBy, linesFrom, readAs, wordsOf } from './excerpt.ts';
import { assertRoom, numberedNodes, type Edge, type ParsedGraph } from './parsed-graph.ts';

const OPENING = /^[ \t]*p[ \t,;]+(sp|edges?|col|max|min|asn|cnf)[ \t,;]+\d+([ \t,;]+\d|[ \t]*$)/im;
const PATH_PROBLEM = /^p (?:sp|edges?|col) (\d+) (\d+)$/i;
/** A comment, or the weight of a node in a colouring problem. */
const IGNORED = /^(c|n\b)/i;

export const dimacs = { fit: fitBy(OPENING), list };

function list(source: Source): ParsedGraph {
  const [{ text, number: line }, ...rows] = linesFrom(source, OPENING);
  const counts = PATH_PROBLEM.exec(wordsOf(text).join(' '));
  if (!counts) throw new InputError(msg('dimacs.badProblem'), line);
  const [, nodeCount, edgeCount] = counts.map(Number);
  assertRoom(nodeCount, edgeCount);
  const edges = rows.filter((row) => !IGNORED.test(row.text)).map(edgeOf);
  if (edges.length !== edgeCount)
    throw new InputError(msg('dimacs.wrongCount', { edgeCount, listed: edges.length }), line);
  return { nodes: numberedNodes(nodeCount, edges), edges, notes: readAs('DIMACS') };
}

function edgeOf({ text, number: line }: Line): Edge {
  const [kind, from, to, cost, extra] = wordsOf(text.toLowerCase());
  if (!/^[ae]$/.test(kind) || to === undefined || extra !== undefined)
    throw new InputError(msg('dimacs.badEdge'), line);
  return { from, to, cost, isOneWay: kind === 'a', line };
}
