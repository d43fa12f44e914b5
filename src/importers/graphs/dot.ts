// The nodes and edges of Graphviz's DOT. All that concerns drawing is passed over.
import { DotSyntaxError, parse } from '@ts-graphviz/ast';
import type * as Dot from '@ts-graphviz/ast';
import { InputError } from '../../core/input-error.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { merged, valuesReader, withoutEntities, withoutTags } from './attributes.ts';
import type { Attributes } from './attributes.ts';
import { assertRoom, tooLarge, type Edge, type ListedNode, type Listing } from './listing.ts';
import { cutShort, diagramOf, fitBy, secondGraph } from './marked-text.ts';
import { costReader } from './numbers.ts';
import { graphImporter } from './readings.ts';

interface DotEdge {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  attributes: Attributes;
}

type LineAt = (offset: number) => number;

const OPENING =
  /^[ \t]*(\/\*.{0,200}\*\/ *)?(strict\s+)?(di)?graph(\s*"[^"\n]*"|\s+[^\s{=]+)?\s*(\/\/.*\n\s*)?\{/im;
const COST_KEYS = ['cost', 'label', 'weight', 'len'];
/** Room for six attributes on every edge. */
const MAX_SYNTAX_NODES = 1_300_000;

const STRING = /"(?:[^"\\]+|\\[^]){0,9999}"?|<[^<>]*(?:<[^<>]*>[^<>]*){0,9999}>/;
const NODE_LIST = /\b(?=\w)(?<=[;{}\]]\s*)\w+(?:\s*,\s*\w+){1,999}(?=\s*[;[}])/;
/** Comments, line ends, a spare `;`, the join of two lists of attributes, and compass points. */
const NO_MEANING =
  /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#).*|\n|;(?<=[};]\s*;)|\]\s*\[|:(?:[ns][ew]|c|_)(?=[\s;[}-])/;
const PIECE = new RegExp(`(${STRING.source})|(${NODE_LIST.source})|${NO_MEANING.source}`, 'g');

export const dot = graphImporter({ fit: fitBy(OPENING), list });

function list(source: Source, settings: Settings): Listing {
  const { text, lineAt } = diagramOf(source, OPENING);
  const graph = parseGraph(withPlainLayout(text), lineAt);
  const { nodes, edges: all } = contentsOf(graph, lineAt);
  const shown = all.filter(({ attributes }) => !attributes.get('style')?.includes('invis'));

  const costIn = costReader();
  const costs = shown.map(({ attributes, line }) =>
    (settings.cost === undefined ? COST_KEYS : []).reduce<string | undefined>(
      (cost, key) => cost ?? costIn(attributes.get(key) ?? '', line),
      undefined,
    ),
  );
  const valuesOf = costs.some(Boolean) ? undefined : valuesReader(settings);
  const edges = shown.map((edge, i) => ({
    ...directed(edge, graph.directed),
    cost: costs[i],
    values: valuesOf?.(edge.attributes, edge.line),
  }));
  const notes = ["Read as DOT. An edge's cost is its label or its weight, if that is a number."];
  if (settings.cost !== undefined) notes[0] = 'Read as DOT.';
  if (shown.length < all.length) notes.push('Invisible edges are left out.');
  return { nodes, edges, notes };
}

/** An edge runs as its arrowheads are drawn. If an arrow only has its head hidden, the user is asked. */
function directed({ from, to, line, attributes }: DotEdge, isDigraph: boolean): Edge {
  const dir = attributes.get('dir') || (isDigraph ? 'forward' : 'none');
  if (dir === 'back') return { from: to, to: from, line, isOneWay: true };
  if (dir === 'both' || dir === 'none') return { from, to, line, isOneWay: false };
  return { from, to, line, isOneWay: attributes.get('arrowhead') === 'none' ? undefined : true };
}

/**
 * The library rejects or misreads some valid layouts: it takes `subgraph a`, with its brace on the
 * next line, for two nodes. So what has no meaning becomes spaces, which keeps every offset.
 */
function withPlainLayout(text: string): string {
  const plain = text.replace(
    PIECE,
    (piece, string?: string, nodeList?: string) =>
      string ?? nodeList?.replace(/[,\n]/g, ' ') ?? ' '.repeat(piece.length),
  );
  const end = plain.lastIndexOf('}') + 1;
  const hasOnlyCaption = end > 0 && !/->|\s--\s|["[]/.test(plain.slice(end));
  return hasOnlyCaption ? plain.slice(0, end) : plain.trimEnd();
}

function parseGraph(text: string, lineAt: LineAt): Dot.GraphASTNode {
  assertRoom(0, text.match(/->|[^-]--(?!-)/g)?.length ?? 0);
  try {
    const limits = { maxInputSize: 0, maxEdgeChainDepth: Infinity, maxASTNodes: MAX_SYNTAX_NODES };
    return parse(text, { startRule: 'Graph', ...limits });
  } catch (error) {
    if (!(error instanceof DotSyntaxError)) throw error;
    if (/nest(ing|ed)/i.test(error.message))
      throw new InputError('the brackets in this graph are nested too deeply.');
    const offset = (error.cause as Dot.ASTCommonPropaties).location?.start.offset;
    if (offset === undefined) throw tooLarge();
    const [line, rest] = [lineAt(offset), text.slice(offset, offset + 200)];
    if (offset >= text.length) throw cutShort('a bracket or a quote', line);
    if (rest.search(OPENING) === 0) throw secondGraph(line);
    const advice = /^In (di)?graph/.test(error.message)
      ? 'Write "->" in a digraph, and "--" in a graph.'
      : rest.startsWith(',')
        ? 'Write several nodes as {B C}, and put a value that has a comma in double quotes.'
        : 'Check the brackets, and put any name or value that has signs in double quotes.';
    const found = rest.slice(0, 20).trim().split(/\s\s/)[0];
    throw new InputError(`this DOT cannot be read at "${found}". ${advice}`, line);
  }
}

function textOf({ value, quoted }: Dot.LiteralASTNode, nodeName = ''): string {
  if (quoted === 'html') return withoutTags(value).trim();
  return withoutEntities(value).replace(/\\(.)/g, (_, sign: string) =>
    sign === 'N' ? nodeName : 'nlr'.includes(sign) ? ' ' : sign,
  );
}

function attributesOf(
  { children }: Dot.EdgeASTNode | Dot.NodeASTNode | Dot.AttributeListASTNode,
  nodeName?: string,
): [string, string][] {
  return children
    .filter((child) => child.type === 'Attribute')
    .map(({ key, value }) => [key.value.toLowerCase(), textOf(value, nodeName)]);
}

function contentsOf(
  graph: Dot.GraphASTNode,
  lineAt: LineAt,
): { nodes: ListedNode[]; edges: DotEdge[] } {
  const nodes = new Map<string, ListedNode>();
  const edges = new Map<string | number, DotEdge>();
  /** A subgraph that is opened again still has the defaults that it set. */
  const subgraphDefaults = new Map<string, Attributes>();
  let edgeCount = 0;

  function addNode({ id }: Dot.NodeRefASTNode | Dot.NodeASTNode, line: number): string {
    if (!id.quoted && id.value.toLowerCase() === 'subgraph')
      throw new InputError('an edge cannot end in a subgraph. Write A -> {B C}.', line);
    const name = textOf(id);
    if (!nodes.has(name)) nodes.set(name, { name, line });
    assertRoom(nodes.size, 0);
    return name;
  }

  function addEdges(statement: Dot.EdgeASTNode, defaults: Attributes, line: number): void {
    const given = attributesOf(statement);
    const attributes = merged(defaults, given);
    const chain = statement.targets.map((target) =>
      (target.type === 'NodeRef' ? [target] : target.children).map((ref) => addNode(ref, line)),
    );
    for (let i = 1; i < chain.length; i++)
      for (const from of chain[i - 1])
        for (const to of chain[i]) {
          assertRoom(0, ++edgeCount);
          const ends = graph.directed || from < to ? [from, to] : [to, from];
          const key = graph.strict ? JSON.stringify(ends) : edgeCount;
          const same = edges.get(key);
          if (same) same.attributes = merged(same.attributes, given);
          else edges.set(key, { from, to, attributes, line });
        }
  }

  function walk(scope: Dot.GraphASTNode | Dot.SubgraphASTNode, outer: Attributes): void {
    const id = scope.type === 'Subgraph' ? scope.id?.value : undefined;
    let own = subgraphDefaults.get(id!) ?? merged();
    for (const statement of scope.children) {
      const line = lineAt(statement.location!.start.offset);
      if (statement.type === 'Subgraph') walk(statement, merged(outer, own));
      else if (statement.type === 'Edge') addEdges(statement, merged(outer, own), line);
      else if (statement.type === 'AttributeList' && statement.kind === 'Edge')
        own = merged(own, attributesOf(statement));
      else if (statement.type === 'Node') {
        const name = addNode(statement, line);
        const label = merged(attributesOf(statement, name)).get('label');
        // The label of a record, such as `<left> | 5 | <right>`, is a layout and not a name.
        if (label && !/<\w+>/.test(label)) nodes.set(name, { name, label, line });
      }
    }
    if (id !== undefined) subgraphDefaults.set(id, own);
  }

  walk(graph, merged());
  return { nodes: [...nodes.values()], edges: [...edges.values()] };
}
