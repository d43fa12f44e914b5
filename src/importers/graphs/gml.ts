// GML: keys with values, where a value may be a list of more keys in square brackets.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { tidied } from '../text.ts';
import { merged, valuesReader, withoutEntities } from './attributes.ts';
import { cutShort, endsOutside, excerptOf, fitBy, readAs, type Excerpt } from './excerpt.ts';
import { assertDeclared, assertRoom, type ParsedGraph } from './parsed-graph.ts';

interface List {
  readonly line: number;
  readonly values: [string, string][];
}

type Items = Record<'node' | 'edge', List[]>;

/** A key and a value follow the bracket, which tells it from `graph[u]` in a program. */
const OPENING =
  /graph(?<=^(?:[ \t]*|Creator.{0,200} )graph)\s*\[\s*(#|[a-z]\w*(\s+["\d]|\s*\[\s*[a-z]\w*\s+-?["\w]))/im;
const TOKEN = /"[^"]*"|#.*|[[\]"]|[^\s[\]"]+/g;
const MAX_DEPTH = 100;

export const gml = { fit: fitBy(OPENING), list };

function list(source: Source, settings: Settings): ParsedGraph {
  const { graph, node, edge, lastLine } = parse(excerptOf(tidied(source.text), OPENING));
  const directed = graph.values.find(([key]) => key === 'directed')?.[1] ?? '0';
  if (!/^([01]|true|false)$/i.test(directed))
    throw new InputError(msg('gml.badDirected'), graph.line);
  const valuesOf = valuesReader(settings);
  const nodes = node.map((item) => {
    const data = merged(item.values);
    const label = data.get('label') ?? data.get('name');
    return { name: only(item, 'id'), label, line: item.line };
  });
  const edges = edge.map((item) => {
    const data = merged(item.values);
    const [from, to] = [only(item, 'source'), only(item, 'target')];
    const isOneWay = /1|true/i.test(data.get('directed') ?? directed);
    return { from, to, isOneWay, values: valuesOf(data, item.line), line: item.line };
  });
  if (nodes.length > 0) assertDeclared(nodes, edges);
  return { nodes, edges, ends: endsOutside(source, graph.line, lastLine), notes: readAs('GML') };
}

function only({ values, line }: List, key: string): string {
  const found = values.filter(([each]) => each === key);
  if (found.length === 1) return found[0][1];
  throw new InputError(msg('gml.needsKey', { key }), line);
}

/** The graph's own list, and the lists under its keys `node` and `edge`. */
function parse({ text, lineAt }: Excerpt): Items & { graph: List; lastLine: number } {
  const tokens = text.matchAll(TOKEN);
  const items: Items = { node: [], edge: [] };
  let at = 0;

  function next(listLine: number): string {
    let token = tokens.next().value;
    while (token?.[0].startsWith('#')) token = tokens.next().value;
    if (!token || token[0] === '"') throw cutShort(listLine);
    at = token.index;
    return token[0];
  }

  function readList(line: number, depth: number): List {
    const values: [string, string][] = [];
    for (let word = next(line); word !== ']'; word = next(line)) {
      const [key, keyLine, value] = [word.toLowerCase(), lineAt(at), next(line)];
      if (!/^[a-z_]/.test(key) || value === ']')
        throw new InputError(msg('gml.badKey', { text: word.slice(0, 20) }), keyLine);
      const isItem = key === 'node' || key === 'edge';
      if (value !== '[') values.push([key, withoutEntities(value.replaceAll('"', ''))]);
      else if (depth > (isItem ? 1 : MAX_DEPTH)) throw new InputError(msg('gml.unclosed'), line);
      else if (isItem) items[key].push(readList(keyLine, depth + 1));
      else readList(keyLine, depth + 1);
      assertRoom(items.node.length, items.edge.length);
    }
    return { line, values };
  }

  const line = lineAt(0);
  while (next(line) !== '[');
  const graph = readList(line, 1);
  if (/\b(graph|node|edge)\s*\[/i.test(text.slice(at)))
    throw new InputError(msg('gml.closedEarly'), lineAt(at));
  return { graph, ...items, lastLine: lineAt(at) };
}
