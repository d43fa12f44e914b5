// Pajek's .net: numbered vertices, and then sections of arcs or edges.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Source } from '../source.ts';
import type { Line } from '../text.ts';
import { withoutEntities } from './attributes.ts';
import { fitBy, linesFrom, readAs, wordsOf } from './excerpt.ts';
import {
  assertRoom,
  numberedNodes,
  type Edge,
  type ListedNode,
  type ParsedGraph,
} from './parsed-graph.ts';
import { isWhole } from './numbers.ts';

const OPENING = /^[ \t]*\*vertices([ \t,;]+\d|[ \t]*$)/im;
const SECTION = /^\*(arc|edge)s(list)?\b/i;
const VERTEX = /^([^\s,;]*)[\s,;]*(?:"([^"]*)"|(\S*))/;
/** A vertex with no label may have its position in the label's place. */
const UNLABELLED = /^\S+\s+-?\d*\.\d+\s+-?[\d.]/;

export const pajek = { fit: fitBy(OPENING), list };

function list(source: Source): ParsedGraph {
  const [header, ...rows] = linesFrom(source, OPENING);
  const count = wordsOf(header.text)[1];
  if (!isWhole(count)) throw new InputError(msg('pajek.noCount'), header.number);
  const vertices: ListedNode[] = [];
  const edges: Edge[] = [];
  let section: string | undefined;
  for (const row of rows) {
    if (row.text.startsWith('*')) section = sectionOf(row);
    else if (!section) vertices.push(vertexOf(row));
    else for (const edge of edgesOf(row, section)) edges.push(edge);
    assertRoom(Number(count), edges.length);
  }
  return { nodes: numberedNodes(Number(count), edges, vertices), edges, notes: readAs('Pajek') };
}

function sectionOf({ text, number: line }: Line): string {
  const name = SECTION.exec(text)?.[0];
  if (name) return name.toLowerCase();
  throw new InputError(msg('pajek.unknownSection', { text: text.slice(0, 20) }), line);
}

function vertexOf({ text, number: line }: Line): ListedNode {
  const [, name, quoted, bare] = VERTEX.exec(text)!;
  if (bare?.startsWith('"')) throw new InputError(msg('graphLine.openQuote'), line);
  return { name, label: UNLABELLED.test(text) ? '' : withoutEntities(quoted ?? bare), line };
}

function edgesOf({ text, number: line }: Line, section: string): Edge[] {
  const isOneWay = section.startsWith('*arcs');
  const [from, ...rest] = wordsOf(text);
  if (section.endsWith('list')) return rest.map((to) => ({ from, to, isOneWay, line }));
  const [to, cost] = rest;
  if (!to) throw new InputError(msg('graphLine.oneEnd'), line);
  // Drawing is a name and a value, such as `c Blue`. It may stand in the cost's place.
  const isDrawing = rest.length > 2 && /^[a-z]/i.test(cost);
  return [{ from, to, cost: isDrawing ? undefined : cost, isOneWay, line }];
}
