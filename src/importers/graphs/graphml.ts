// GraphML, as NetworkX, igraph, Gephi, yEd and Graph Online write it.
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { merged, valuesReader, type Attributes } from './attributes.ts';
import { endsOutside, excerptOf, fitBy, readAs, secondGraph, type Excerpt } from './excerpt.ts';
import {
  assertRoom,
  tooLarge,
  type Edge,
  type ListedNode,
  type ParsedGraph,
} from './parsed-graph.ts';

const OPENING = /<(\w{1,20}:)?graphml[\s>]/;
/** Room for the drawing that yEd stores with every edge. */
const MAX_TAGS = 1_000_000;
const LABELS = ['label', 'name', 'maintext'];
const YED_LABEL = /:(NodeLabel|EdgeLabel|Label\.Text)$/;
const YED_DEPTH = 5;

export const graphml = { fit: fitBy(OPENING), list };

function list(source: Source, settings: Settings): ParsedGraph {
  const excerpt = excerptOf(source.text, OPENING);
  const { lineAt } = excerpt;
  const root = parse(excerpt);
  const [graph, second] = childrenOf(root, 'graph');
  if (!graph) throw new InputError(msg('graphml.noGraph'));
  if (second) throw secondGraph(lineAt(second.start));
  const [nodeData, edgeData] = [dataReader(root, 'node'), dataReader(root, 'edge')];
  const valuesOf = valuesReader(settings);
  const nodes: ListedNode[] = [];
  const edges: Edge[] = [];

  for (const element of childrenOf(graph)) {
    const line = lineAt(element.start);
    const required = (name: string): string => {
      if (element.attributes[name]) return element.attributes[name];
      throw new InputError(msg('graphml.noAttribute', { tag: element.name, name }), line);
    };
    if (/^(hyperedge|graph)$/.test(element.name) || childrenOf(element, 'graph').length > 0)
      throw new InputError(msg('graphml.group'), line);
    if (element.name === 'node') {
      const data = new Map(Array.from(nodeData(element), ([k, text]) => [k.toLowerCase(), text]));
      const label = LABELS.map((name) => data.get(name)).find(Boolean);
      nodes.push({ name: required('id'), label, line });
    } else if (element.name === 'edge') {
      const [from, to] = [required('source'), required('target')];
      const values = valuesOf(edgeData(element), line);
      edges.push({ from, to, isOneWay: isOneWay(element, graph), values, line });
    }
  }
  const ends = endsOutside(source, lineAt(0), lineAt(root.end));
  return { nodes, edges, ends, notes: readAs('GraphML') };
}

function childrenOf({ children }: XmlElement, tag?: string): XmlElement[] {
  const elements = children.filter((child) => child instanceof XmlElement);
  return tag ? elements.filter(({ name }) => name === tag) : elements;
}

/** The elements in which yEd keeps the labels and the arrowheads. */
function drawingOf(element: XmlElement, depth = YED_DEPTH): XmlElement[] {
  if (depth < 0) return [];
  return childrenOf(element).flatMap((child) => [child, ...drawingOf(child, depth - 1)]);
}

function isOneWay(edge: XmlElement, graph: XmlElement): boolean | undefined {
  const said = edge.attributes.directed ?? edge.attributes.isDirect ?? graph.attributes.edgedefault;
  if (/^(undirected|false|0)$/i.test(said)) return false;
  // yEd calls every graph directed, even one that is drawn with plain lines.
  const heads = drawingOf(edge).find(({ name }) => name.endsWith(':Arrows'))?.attributes;
  const isArrow = !heads || (heads.source === 'none' && heads.target !== 'none');
  return isArrow && /^(directed|true|1)$/i.test(said) ? true : undefined;
}

/** Gives the data of a node or an edge by name: the defaults, and then what it has itself. */
function dataReader(root: XmlElement, tag: string): (element: XmlElement) => Attributes {
  const keys = childrenOf(root, 'key').filter((key) =>
    [tag, 'all', undefined].includes(key.attributes.for),
  );
  const names = new Map(keys.map(({ attributes }) => [attributes.id, attributes['attr.name']]));
  const entry = (id: string, holder?: XmlElement): [string, string][] => {
    const text = holder?.children.find((child) => child instanceof XmlText)?.text.trim();
    return text ? [[names.get(id) ?? id ?? '', text]] : [];
  };
  const defaults = merged(
    keys.flatMap((key) => entry(key.attributes.id, childrenOf(key, 'default')[0])),
  );
  return (element) => {
    const labels = drawingOf(element).filter(({ name }) => YED_LABEL.test(name));
    const label = labels.flatMap((each) => entry('label', each)).slice(0, 1);
    const data = childrenOf(element, 'data').flatMap((each) => entry(each.attributes.key, each));
    return merged(defaults, Object.entries(element.attributes), label, data);
  };
}

function parse({ text, lineAt }: Excerpt): XmlElement {
  const count = (tag: RegExp | string): number => text.split(tag, MAX_TAGS + 1).length - 1;
  assertRoom(count(/<node\s/), count(/<edge\s/));
  if (count('<') === MAX_TAGS) throw tooLarge();
  try {
    return parseXml(text.slice(0, text.lastIndexOf('>') + 1), { includeOffsets: true }).root!;
  } catch (error) {
    if (error instanceof XmlError) {
      const cause = error.message.split(' (line ')[0].slice(0, 80);
      throw new InputError(msg('graphml.notXml', { cause }), lineAt(0) + error.line - 1);
    }
    // The library calls itself for each level. Firefox names a full stack InternalError.
    if (error instanceof RangeError || (error as Error).name === 'InternalError')
      throw new InputError(msg('graphml.tooDeep'));
    throw error;
  }
}
