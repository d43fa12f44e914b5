// GML: keys with values, where a value may be a list of more keys in square brackets.
import { InputError } from '../../core/input-error.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { tidied } from '../text.ts';
import { merged, valuesReader, withoutEntities } from './attributes.ts';
import { endsIn } from './graph-text.ts';
import { assertRoom, type Edge, type ListedNode, type Listing } from './listing.ts';
import { assertDeclared, blockOf, cutShort, fitBy, secondGraph } from './marked-text.ts';
import { graphImporter } from './readings.ts';

interface List {
  readonly key: string;
  readonly line: number;
  readonly entries: [string, string][];
}

/** A key and a value follow the bracket, which tells it from `graph[u]` in a program. */
const OPENING =
  /graph(?<=^(?:[ \t]*|Creator.{0,200} )graph)\s*\[\s*(#|[a-z]\w*(\s+["\d]|\s*\[\s*[a-z]\w*\s+-?["\w]))/im;
const TOKEN = /"[^"]*"?|#.*|[[\]]|[^\s[\]"]+/g;
const MAX_DEPTH = 100;

export const gml = graphImporter({ fit: fitBy(OPENING), list });

function list(source: Source, settings: Settings): Listing {
  const { text, lineAt } = blockOf(tidied(source.text), OPENING);
  const { graph, items, end } = parseGraph(text, lineAt);
  const directed = graph.entries.find(([key]) => key === 'directed')?.[1] ?? '0';
  if (!/^([01]|true|false)$/i.test(directed))
    throw new InputError('"directed" must be 0 or 1.', graph.line);
  const valuesOf = valuesReader(settings);
  const nodes: ListedNode[] = [];
  const edges: Edge[] = [];
  for (const { key, line, entries } of items) {
    const data = merged(entries);
    const only = (name: string): string => {
      if (entries.filter(([each]) => each === name).length === 1) return data.get(name)!;
      throw new InputError(`this ${key} must have one "${name}".`, line);
    };
    const isOneWay = /1|true/i.test(data.get('directed') ?? directed);
    if (key === 'node')
      nodes.push({ name: only('id'), label: data.get('label') ?? data.get('name'), line });
    else {
      const [from, to] = [only('source'), only('target')];
      edges.push({ from, to, isOneWay, values: valuesOf(data, line), line });
    }
  }
  if (nodes.length > 0) assertDeclared(nodes, edges);
  // Within the graph, `start 1990` is an attribute.
  const last = lineAt(end);
  const ends = endsIn(source).filter(({ line }) => line! < graph.line || line! > last);
  return { nodes, edges, ends, notes: ['Read as GML.'] };
}

/** The graph's own values, its nodes and edges, and the offset of its last bracket. */
function parseGraph(
  text: string,
  lineAt: (offset: number) => number,
): { graph: List; items: List[]; end: number } {
  const open: List[] = [];
  const items: List[] = [];
  let [key, keyOffset, nodeCount] = ['', 0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (key && token === '[') {
      open.push({ key, line: lineAt(keyOffset), entries: [] });
      const isItem = key === 'node' || key === 'edge';
      if (open.length > (isItem ? 2 : MAX_DEPTH))
        throw new InputError(`the bracket of this ${open[1].key} is not closed.`, open[1].line);
      if (isItem) items.push(open[1]);
      if (key === 'node') nodeCount++;
      assertRoom(nodeCount, items.length - nodeCount);
      key = '';
    } else if (key && token !== ']') {
      if (token.startsWith('"') && !token.endsWith('"')) throw cutShort('a quote', lineAt(index));
      const value = token.startsWith('"') ? withoutEntities(token.slice(1, -1)) : token;
      if (open.length <= 2) open.at(-1)?.entries.push([key, value]);
      key = '';
    } else if (!key && token === ']') {
      const closed = open.pop()!;
      if (open.length > 0) continue;
      const more = /\b(graph|node|edge)\s*\[/i.exec(text.slice(index));
      if (more?.[1] === 'graph') throw secondGraph(lineAt(index + more.index));
      if (more) throw new InputError('this bracket closes the graph too early.', lineAt(index));
      return { graph: closed, items, end: index };
    } else if (!key && /^[a-z_]/i.test(token)) [key, keyOffset] = [token.toLowerCase(), index];
    else
      throw new InputError(
        `expected ${key ? `a value for "${key.slice(0, 20)}"` : 'a key'}, but found "${token.slice(0, 20)}".`,
        lineAt(index),
      );
  }
  throw cutShort('a bracket', open.at(-1)?.line ?? lineAt(0));
}
