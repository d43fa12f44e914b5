// The nodes and edges of Graphviz's DOT. All that concerns drawing is passed over.
import { DotSyntaxError, parse } from '@ts-graphviz/ast';
import type * as Dot from '@ts-graphviz/ast';
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { merged, valuesReader, withoutEntities, withoutTags } from './attributes.ts';
import type { Attributes } from './attributes.ts';
import { cutShort, diagramOf, fitBy, secondGraph, type Excerpt } from './excerpt.ts';
import {
  assertRoom,
  tooLarge,
  type Edge,
  type ListedNode,
  type ParsedGraph,
} from './parsed-graph.ts';
import { costReader } from './numbers.ts';

type DotEdge = Edge & { readonly line: number; attributes: Attributes };
type Contents = { nodes: ListedNode[]; edges: DotEdge[] };

const OPENING =
  /^[ \t]*(\/\*.{0,200}\*\/ *)?(strict\s+)?(di)?graph(\s*"[^"\n]*"|\s+[^\s{=]+)?\s*(\/\/.*\n\s*)?\{/im;
const COST_KEYS = ['cost', 'label', 'weight', 'len'];
/** Room for six attributes on every edge. */
const MAX_SYNTAX_NODES = 1_300_000;

const STRING = /"(?:[^"\\]+|\\[^]){0,9999}"?|<[^<>]*(?:<[^<>]*>[^<>]*){0,9999}>/;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#).*/;
/**
 * The library misreads or rejects comments and line ends within a statement, a `;` after a brace,
 * and compass points such as `:ne`. None of them has a meaning here, so they become spaces.
 */
const LAYOUT = /\n|;(?<=[};]\s*;)|:[ns][ew](?=[\s;[}-])/;
const STRING_OR_LAYOUT = new RegExp(`(${STRING.source})|${COMMENT.source}|${LAYOUT.source}`, 'g');
/** The label of a record, such as `<left> | 5 | <right>`, is not a name. */
const RECORD_FIELD = /<\w+>/;

export const dot = { fit: fitBy(OPENING), list };

function list(source: Source, settings: Settings): ParsedGraph {
  const diagram = diagramOf(source, OPENING);
  const graph = parseGraph(diagram);
  const { nodes, edges: all } = contentsOf(graph, diagram);
  const shown = all.filter(({ attributes }) => !attributes.get('style')?.includes('invis'));

  const costIn = costReader();
  const costKeys = settings.cost === undefined ? COST_KEYS : [];
  const costs = shown.map(({ attributes, line }) => {
    const key = costKeys.find((each) => costIn(attributes.get(each) ?? '', line));
    return key && costIn(attributes.get(key)!, line);
  });
  const hasUsualCosts = costs.some(Boolean);
  const valuesOf = valuesReader(settings);
  const edges = shown.map((edge, i) => ({
    ...directed(edge, graph.directed),
    ...(hasUsualCosts ? { cost: costs[i] } : { values: valuesOf(edge.attributes, edge.line) }),
  }));
  const notes = [msg(hasUsualCosts ? 'dot.readWithCosts' : 'graphFile.readAs', { format: 'DOT' })];
  if (shown.length < all.length) notes.push(msg('dot.invisible'));
  return { nodes, edges, notes };
}

/** An edge runs as its arrowheads are drawn. If an arrow only has its head hidden, the user is asked. */
function directed({ from, to, line, attributes }: DotEdge, isDigraph: boolean): Edge {
  const dir = attributes.get('dir') || (isDigraph ? 'forward' : 'none');
  if (dir === 'back') return { from: to, to: from, line, isOneWay: true };
  if (dir === 'both' || dir === 'none') return { from, to, line, isOneWay: false };
  return { from, to, line, isOneWay: attributes.get('arrowhead') === 'none' ? undefined : true };
}

function parseGraph({ text: written, lineAt }: Excerpt): Dot.GraphASTNode {
  const text = written
    .replace(STRING_OR_LAYOUT, (all, string) => string ?? ' '.repeat(all.length))
    .trimEnd();
  assertRoom(0, text.match(/->|[^-]--(?!-)/g)?.length ?? 0);
  try {
    const limits = { maxInputSize: 0, maxEdgeChainDepth: Infinity, maxASTNodes: MAX_SYNTAX_NODES };
    return parse(text, { startRule: 'Graph', ...limits });
  } catch (error) {
    if (!(error instanceof DotSyntaxError)) throw error;
    if (/nest(ing|ed)/i.test(error.message)) throw new InputError(msg('dot.tooDeep'));
    const offset = (error.cause as Dot.ASTCommonPropaties).location?.start.offset;
    if (offset === undefined) throw tooLarge();
    const [line, rest] = [lineAt(offset), text.slice(offset, offset + 200)];
    if (!rest) throw cutShort(line);
    if (rest.search(OPENING) === 0) throw secondGraph(line);
    const [found] = rest.slice(0, 20).trim().split(/\s\s/);
    const advice = /^-[->]/.test(found)
      ? 'arrowAdvice'
      : found[0] === ','
        ? 'commaAdvice'
        : 'advice';
    throw new InputError([msg('dot.unreadable', { found }), msg(`dot.${advice}`)], line);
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

function contentsOf(graph: Dot.GraphASTNode, { lineAt }: Excerpt): Contents {
  const nodes = new Map<string, ListedNode>();
  const edges = new Map<string | number, DotEdge>();
  /** A subgraph that is opened again still has the defaults that it set. */
  const subgraphDefaults = new Map<string, Attributes>();
  let edgeCount = 0;

  function addNode({ id }: Dot.NodeRefASTNode | Dot.NodeASTNode, line: number): string {
    if (!id.quoted && id.value.toLowerCase() === 'subgraph')
      throw new InputError(msg('dot.subgraphEnd'), line);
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
        if (label && !RECORD_FIELD.test(label)) nodes.set(name, { name, label, line });
      }
    }
    if (id !== undefined) subgraphDefaults.set(id, own);
  }

  walk(graph, merged());
  return { nodes: [...nodes.values()], edges: [...edges.values()] };
}
