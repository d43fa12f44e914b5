// DIMACS: a problem line such as `p sp 6 8`, and then a line for each arc or edge.
import { InputError } from '../../core/input-error.ts';
import type { Source } from '../source.ts';
import { assertRoom, type Edge, type Listing } from './listing.ts';
import { assertEdgeCount, fitBy, linesFrom, numberedNodes } from './marked-text.ts';
import { readCount, secondGraph, wordsOf } from './marked-text.ts';
import { graphImporter } from './readings.ts';

const OPENING = /^[ \t]*p[ \t,;]+(sp|edges?|col|max|min|asn|cnf)[ \t,;]+\d+([ \t,;]+\d|[ \t]*$)/im;

export const dimacs = graphImporter({ fit: fitBy(OPENING), list });

function list(source: Source): Listing {
  const [header, ...rows] = linesFrom(source, OPENING);
  const [, problem, nodeWord, edgeWord] = wordsOf(header.text.toLowerCase());
  if (!/^(sp|edges?|col)$/.test(problem))
    throw new InputError(
      `"p ${problem}" is not a shortest-path problem. Of DIMACS files, "p sp" and "p edge" can be read.`,
      header.number,
    );
  const nodeCount = readCount(nodeWord, 'nodes', header.number);
  const edgeCount = readCount(edgeWord, 'edges', header.number);
  assertRoom(nodeCount, edgeCount);

  const edges = rows.flatMap(({ text, number: line }): Edge[] => {
    const [kind = '', from, to, cost, extra] = wordsOf(text.toLowerCase());
    // Comments, and the weights of nodes in a colouring problem.
    if (kind.startsWith('c') || kind === 'n') return [];
    if (kind === 'p') throw secondGraph(line);
    if (!/^[ae]$/.test(kind) || to === undefined || extra !== undefined)
      throw new InputError('expected an arc such as "a 1 2 5", or an edge such as "e 1 2".', line);
    return [{ from, to, cost, isOneWay: kind === 'a', line }];
  });
  assertEdgeCount(edges, edgeCount, header.number);
  return { nodes: numberedNodes(nodeCount, edges), edges, notes: ['Read as DIMACS.'] };
}
