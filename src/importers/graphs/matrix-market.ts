// Matrix Market: the entries of a square matrix, each of which is an edge from its row to its column.
import { InputError } from '../../core/input-error.ts';
import type { Source } from '../source.ts';
import type { Edge, Listing } from './listing.ts';
import { assertEdgeCount, fitBy, linesFrom, numberedNodes } from './marked-text.ts';
import { readCount, wordsOf } from './marked-text.ts';
import { graphImporter } from './readings.ts';

const OPENING = /^[ \t]*%%?MatrixMarket\b/im;
const BANNER = /\scoordinate\s+(?:real|double|integer|pattern)\s+(?:(general)|symmetric)\b/i;

export const matrixMarket = graphImporter({ fit: fitBy(OPENING), list });

function list(source: Source): Listing {
  const [banner, size = banner, ...rows] = linesFrom(source, OPENING);
  const kind = BANNER.exec(banner.text);
  if (!kind)
    throw new InputError(
      'a Matrix Market file must be "coordinate", not "complex", and "general" or "symmetric".',
      banner.number,
    );
  const [height, width, count] = [0, 1, 2].map((i) =>
    readCount(wordsOf(size.text)[i], 'rows, columns and entries', size.number),
  );
  if (height !== width) throw new InputError('the matrix of a graph must be square.', size.number);
  const edges = rows.map(({ text, number: line }): Edge => {
    const [from, to, cost] = wordsOf(text);
    if (to === undefined) throw new InputError('an entry needs a row and a column.', line);
    return { from, to, cost, isOneWay: kind[1] !== undefined, line };
  });
  assertEdgeCount(edges, count, size.number);
  return { nodes: numberedNodes(height, edges), edges, notes: ['Read as Matrix Market.'] };
}
