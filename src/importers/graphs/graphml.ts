// GraphML, as NetworkX, igraph, Gephi, yEd and Graph Online write it.
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { InputError } from '../../core/input-error.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { merged, valuesReader, type Attributes } from './attributes.ts';
import { endsIn } from './graph-text.ts';
import { assertRoom, tooLarge, type Edge, type ListedNode, type Listing } from './listing.ts';
import { blockOf, cutShort, fitBy, secondGraph } from './marked-text.ts';
import { graphImporter } from './readings.ts';

const OPENING = /<(\w{1,20}:)?graphml[\s>]/;
/** Room for the drawing that yEd stores with every edge. */
const MAX_TAGS = 1_000_000;
const LABELS = ['label', 'name', 'maintext'];
const IS_ONE_WAY = new Map<string | undefined, boolean>(
  Object.entries({
    directed: true,
    true: true,
    1: true,
    undirected: false,
    false: false,
    0: false,
  }),
);

export const graphml = graphImporter({ fit: fitBy(OPENING), list });

const tagOf = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);
const childrenOf = ({ children }: XmlElement, tag?: string): XmlElement[] =>
  children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!tag || tagOf(child) === tag),
  );
const textOf = ({ children }: XmlElement): string =>
  children
    .map((child) => (child instanceof XmlText ? child.text : ''))
    .join('')
    .trim();
const within = (elements: XmlElement[], depth: number): XmlElement[] =>
  elements.flatMap((each) => [each, ...(depth > 0 ? within(childrenOf(each), depth - 1) : [])]);
/** The elements in which yEd keeps the labels and the arrowheads. */
const drawingOf = (element: XmlElement): XmlElement[] => within(childrenOf(element, 'data'), 4);

function list(source: Source, settings: Settings): Listing {
  const { text, lineAt } = blockOf(source.text, OPENING);
  const root = parseRoot(text, lineAt);
  const [graph, second] = childrenOf(root, 'graph');
  if (!graph) throw new InputError('this GraphML has no <graph> in it.');
  if (second) throw secondGraph(lineAt(second.start));
  const [nodeData, edgeData] = ['node', 'edge'].map((tag) => dataReader(root, tag));
  const valuesOf = valuesReader(settings);
  const nodes: ListedNode[] = [];
  const edges: Edge[] = [];

  const stack: [XmlElement, boolean | undefined][] = [[graph, undefined]];
  while (stack.length > 0) {
    const [element, outer] = stack.pop()!;
    const [tag, line, { attributes }] = [tagOf(element), lineAt(element.start), element];
    const required = (name: string): string => {
      if (attributes[name]) return attributes[name];
      throw new InputError(`this <${tag}> has no "${name}".`, line);
    };
    const said = attributes.edgedefault ?? attributes.directed ?? attributes.isDirect;
    const isOneWay = IS_ONE_WAY.get(said?.toLowerCase()) ?? outer;
    if (tag === 'hyperedge')
      throw new InputError('a hyperedge cannot be searched. Use edges that join two nodes.', line);
    if (tag === 'node') {
      const data = new Map(Array.from(nodeData(element), ([k, text]) => [k.toLowerCase(), text]));
      nodes.push({
        name: required('id'),
        label: LABELS.map((k) => data.get(k)).find(Boolean),
        line,
      });
    } else if (tag === 'edge') {
      edges.push({
        from: required('source'),
        to: required('target'),
        isOneWay: isOneWay && hasOtherArrowheads(element) ? undefined : isOneWay,
        values: valuesOf(edgeData(element), line),
        line,
      });
    }
    if (/^(graph|node|edge)$/.test(tag))
      for (const child of childrenOf(element).reverse()) stack.push([child, isOneWay]);
  }
  const [first, last] = [lineAt(0), lineAt(root.end)];
  const ends = endsIn(source).filter(({ line }) => line! < first || line! > last);
  return { nodes, edges, ends, notes: ['Read as GraphML.'] };
}

/** yEd calls every graph directed, even one that is drawn with plain lines. */
function hasOtherArrowheads(edge: XmlElement): boolean {
  const arrows = drawingOf(edge).find((each) => tagOf(each) === 'Arrows')?.attributes;
  return arrows !== undefined && (arrows.source !== 'none' || arrows.target === 'none');
}

/** Gives the data of a node or an edge by name: the defaults, and then what it has itself. */
function dataReader(root: XmlElement, tag: string): (element: XmlElement) => Attributes {
  const keys = childrenOf(root, 'key').filter((key) =>
    [tag, 'all', undefined].includes(key.attributes.for),
  );
  const names = new Map(keys.map(({ attributes: { id, 'attr.name': name } }) => [id, name]));
  const entry = (id: string, holder: XmlElement): [string, string][] =>
    textOf(holder) ? [[names.get(id) ?? id ?? '', textOf(holder)]] : [];
  const defaults = merged(
    keys.flatMap((key) =>
      childrenOf(key, 'default').flatMap((each) => entry(key.attributes.id, each)),
    ),
  );
  return (element) =>
    merged(
      defaults,
      Object.entries(element.attributes),
      drawingOf(element)
        .filter((each) => /^(NodeLabel|EdgeLabel|Label\.Text)$/.test(tagOf(each)) && textOf(each))
        .slice(0, 1)
        .map((label) => ['label', textOf(label)] as const),
      childrenOf(element, 'data').flatMap((data) => entry(data.attributes.key, data)),
    );
}

function parseRoot(text: string, lineAt: (offset: number) => number): XmlElement {
  const counts = { node: 0, edge: 0, other: 0 };
  let end = 0;
  for (const found of text.matchAll(/<(?:(node|edge)\s|(\/(?:\w{1,20}:)?graphml\s*>))?/g)) {
    counts[(found[1] ?? 'other') as keyof typeof counts]++;
    assertRoom(counts.node, counts.edge);
    if (counts.other > MAX_TAGS) throw tooLarge();
    if (found[2] && end > 0) throw secondGraph(lineAt(end + text.slice(end).indexOf('<')));
    if (found[2]) end = found.index + found[0].length;
  }
  if (end === 0) throw cutShort('<graphml>', lineAt(0));
  try {
    return parseXml(text.slice(0, end), { includeOffsets: true }).root!;
  } catch (error) {
    if (error instanceof XmlError) {
      const cause = error.message
        .split(' (line ')[0]
        .slice(0, 80)
        .replace(/^./, (c) => c.toLowerCase());
      throw new InputError(`this is not valid XML: ${cause}.`, lineAt(0) + error.line - 1);
    }
    // The library calls itself for each level. Firefox names a full stack InternalError.
    if (error instanceof RangeError || (error as Error).name === 'InternalError')
      throw new InputError('the tags in this file are nested too deeply.');
    throw error;
  }
}
