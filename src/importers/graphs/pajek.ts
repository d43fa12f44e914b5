// Pajek's .net: numbered vertices, and then sections of arcs or edges.
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import type { Source } from '../source.ts';
import type { Line } from '../text.ts';
import { withoutEntities } from './attributes.ts';
import { assertRoom, type Edge, type ListedNode, type Listing } from './listing.ts';
import { fitBy, linesFrom, numberedNodes, readCount, secondGraph, wordsOf } from './marked-text.ts';
import { graphImporter } from './readings.ts';

const OPENING = /^[ \t]*\*vertices([ \t,;]+\d|[ \t]*$)/im;
const VERTEX = /^([^\s,;]*)[\s,;]*(?:"([^"]*)"|(\S*))/;
const COORDINATES = /^\S+\s+-?\d*\.\d+\s+-?[\d.]/;
/** A project file may hold these after its network. */
const OTHER_DATA = /^\*(partition|vector|permutation|cluster|hierarchy)$/;

export const pajek = graphImporter({ fit: fitBy(OPENING), list });

function list(source: Source): Listing {
  const sections: { heading: Line; rows: Line[] }[] = [];
  for (const line of linesFrom(source, OPENING))
    if (line.text.startsWith('*')) sections.push({ heading: line, rows: [] });
    else sections.at(-1)!.rows.push(line);

  const [vertices, ...rest] = sections;
  const [, size, firstMode = '0'] = wordsOf(vertices.heading.text);
  const count = readCount(size, 'vertices', vertices.heading.number);
  assertRoom(count, 0);
  const edges: Edge[] = [];
  let isNetwork = true;
  for (const { heading, rows } of rest) {
    const name = wordsOf(heading.text)[0].toLowerCase();
    if (name === '*network' || (name === '*vertices' && isNetwork))
      throw secondGraph(heading.number);
    isNetwork &&= !OTHER_DATA.test(name);
    if (!isNetwork) continue;
    if (!/^\*((arc|edge)s(list)?|matrix)$/.test(name))
      throw new InputError(
        `"${name.slice(0, 20)}" is not a section. Use *Arcs, *Edges, *Arcslist, *Edgeslist or *Matrix.`,
        heading.number,
      );
    const found =
      name === '*matrix'
        ? matrixEdges(heading, rows, count, Number(firstMode) || 0)
        : listedEdges(name, rows);
    for (const edge of found) assertRoom(0, edges.push(edge));
  }
  const nodes = numberedNodes(count, edges, vertices.rows.map(vertexOf));
  return { nodes, edges, notes: ['Read as Pajek.'] };
}

function vertexOf({ text, number: line }: Line): ListedNode {
  const [, name, quoted, bare] = VERTEX.exec(text)!;
  if (bare?.startsWith('"')) throw new InputError('a quote is not closed.', line);
  return { name, label: COORDINATES.test(text) ? '' : withoutEntities(quoted ?? bare), line };
}

function* listedEdges(section: string, rows: readonly Line[]): Generator<Edge> {
  const isOneWay = section.startsWith('*arcs');
  for (const { text, number: line } of rows) {
    const [from, ...rest] = wordsOf(text);
    if (section.endsWith('list')) for (const to of rest) yield { from, to, isOneWay, line };
    else if (rest.length === 0) throw new InputError('an edge needs a node at each end.', line);
    else {
      // Drawing is a name and a value, such as `c Blue`. It may follow the ends directly.
      const isDrawing = rest.length > 2 && /^[a-z]/i.test(rest[1]);
      yield { from, to: rest[0], cost: isDrawing ? undefined : rest[1], isOneWay, line };
    }
  }
}

/** In a two-mode network the rows are the first vertices, and the columns are the others. */
function* matrixEdges(
  heading: Line,
  rows: readonly Line[],
  count: number,
  firstMode: number,
): Generator<Edge> {
  const [height, width] = [firstMode || count, count - firstMode];
  if (rows.length !== height)
    throw new InputError(
      `this matrix needs ${counted(height, 'row')}, but it has ${rows.length}.`,
      heading.number,
    );
  for (const [row, { text, number: line }] of rows.entries()) {
    const costs = wordsOf(text);
    if (costs.length !== width)
      throw new InputError(
        `this row needs ${counted(width, 'number')}, but it has ${costs.length}.`,
        line,
      );
    for (const [column, cost] of costs.entries())
      if (Number(cost) !== 0)
        yield {
          from: `${row + 1}`,
          to: `${firstMode + column + 1}`,
          cost,
          isOneWay: !firstMode,
          line,
        };
  }
}
