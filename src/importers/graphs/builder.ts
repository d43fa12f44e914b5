// Makes the graph that a parsed graph describes, and notes what was assumed.
import { inLatin } from '../../core/alphabets.ts';
import { atLine, InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { msg as worldMsg } from '../../locales/worlds.ts';
import { checkedName, findNode, Graph, LONGEST_NAME, MAX_EDGES } from '../../worlds/graph/graph.ts';
import type { Link, Vertex } from '../../worlds/graph/graph.ts';
import { listsOf, withOrders } from '../../worlds/graph/listed-order.ts';
import type { Reading, Settings } from '../importer.ts';
import { lookAlikeIn } from '../look-alikes.ts';
import { ignoresGoal } from '../settings.ts';
import { GRAPH_HELP } from './lines.ts';
import { assertRoom, tooLarge, type End, type ParsedGraph } from './parsed-graph.ts';
import { readCost } from './numbers.ts';
import { paired } from './pairing.ts';
import { firstRepeat, withoutParallelEdges, type EndNames } from './parallel-edges.ts';
import { tupleName } from './tuple-names.ts';

export function buildGraph(parsed: ParsedGraph, settings: Settings): Reading<Graph> {
  const notes = [...parsed.notes];
  const labels = labelsIn(parsed, notes);
  const vertices: Vertex[] = [];
  const nodes = new Map<string, Node>();
  const nodeFor = (id: string): Node => {
    const name = checkedName(labels.get(id) ?? id);
    if (!nodes.has(name)) nodes.set(name, vertices.push({ name }) - 1);
    assertRoom(nodes.size, 0);
    return nodes.get(name)!;
  };

  for (const { name, estimate, at, side, order, line } of parsed.nodes) {
    const node = atLine(line, () => nodeFor(name));
    for (const [key, value] of Object.entries({ estimate, at, side, order })) {
      if (value === undefined) continue;
      if (key in vertices[node])
        throw new InputError(msg('graphFile.settingTwice', { name, key }), line);
      vertices[node] = { ...vertices[node], [key]: value };
    }
  }
  const listed = parsed.edges.map((edge) =>
    atLine(edge.line, (): Link => {
      const [from, to] = [nodeFor(edge.from), nodeFor(edge.to)];
      const cost = readCost(edge.cost ?? '1', vertices[from].name, vertices[to].name);
      return { from, to, cost, isOneWay: edge.isOneWay! };
    }),
  );
  if (vertices.length === 0) throw new InputError([msg('graphFile.noNodes'), GRAPH_HELP]);
  const endsOf: EndNames = ({ from, to }: Link) => ({
    from: vertices[from].name,
    to: vertices[to].name,
  });
  const single = withoutParallelEdges(listed, endsOf, notes);
  const links = parsed.keepsArrows
    ? single
    : paired(single, parsed.mayBeUndirected ?? false, endsOf, notes);
  if (links.length > MAX_EDGES) throw tooLarge();

  const find = (role: 'start' | 'goal', { name, line }: NamedEnd): Node =>
    atLine(line, () => findEnd(nodes, nodes.has(name) ? name : (labels.get(name) ?? name), role));
  const [starts, goals] = (['start', 'goal'] as const).map((role) =>
    endNames(role, parsed.ends ?? [], settings, vertices, notes),
  );
  const ends = { start: find('start', starts[0]), goals: goals.map((end) => find('goal', end)) };
  const [[start], [goal]] = [starts, goals];
  if (settings.needsEnds && !ignoresGoal(settings) && (start.isGuessed || goal?.isGuessed)) {
    const missing = !goal?.isGuessed ? 'start' : start.isGuessed ? 'both' : 'goal';
    const names = { start: start.name, goal: goal?.name };
    throw new InputError(msg(`graphFile.missing.${missing}`, names));
  }
  notes.push(...notesOnCosts(parsed));
  const ordered =
    links === single ? vertices : withOrders(vertices, links, listsOf(vertices, single));
  const board = new Graph({ vertices: ordered, links, ...ends, comments: parsed.comments });
  const reading = { board, notes: [...notes, ...notesOnNodes(board, parsed)] };
  const repeat = firstRepeat(listed, board, parsed.isByNode);
  if (!repeat) return reading;
  const { line } = parsed.edges[listed.indexOf(repeat)];
  const simpleGraph = (id: string): never => {
    throw new InputError(msg('graphFile.needsSimple', { id, ...endsOf(repeat) }), line);
  };
  return { ...reading, refusals: { simpleGraph } };
}

function findEnd(nodes: ReadonlyMap<string, Node>, name: string, role: 'start' | 'goal'): Node {
  const tuple = !nodes.has(name) && name.includes(',') ? nodes.get(tupleName(name)) : undefined;
  if (tuple !== undefined) return tuple;
  const twin =
    !nodes.has(name) && [...nodes.keys()].find((each) => inLatin(each) === inLatin(name));
  if (!twin) return findNode(nodes, name, role);
  const missing = worldMsg('graph.noSuchNode', { role, name });
  throw new InputError([missing, lookAlikeIn(name, twin), msg('graphFile.oneAlphabet')]);
}

/** Nodes go by their labels, unless two would then share a name. */
function labelsIn({ nodes, edges }: ParsedGraph, notes: Message[]): Map<string, string> {
  const labels = new Map(
    nodes.flatMap(({ name, label }) =>
      label?.trim() ? [[name, label.trim().replace(/\s+/g, ' ')] as const] : [],
    ),
  );
  if (labels.size === 0) return labels;
  const ids = new Set([...nodes.map(({ name }) => name), ...edges.flatMap((e) => [e.from, e.to])]);
  const names = [...ids].map((id) => (labels.get(id) ?? id).normalize());
  if (new Set(names).size === ids.size && names.every((name) => name.length <= LONGEST_NAME))
    return labels;
  notes.push(msg('graphFile.idsAsNames'));
  return new Map();
}

type NamedEnd = Pick<End, 'name' | 'line'> & { readonly isGuessed?: boolean };

/** The start or the goals: as the user gives them, or as the file does, or else by default. */
function endNames(
  role: 'start' | 'goal',
  ends: readonly End[],
  settings: Settings,
  vertices: readonly Vertex[],
  notes: Message[],
): NamedEnd[] {
  const given = [settings[role] ?? []].flat().map((name) => ({ name: String(name) }));
  if (given.length > 0 || (role === 'goal' && settings.noGoal)) return given;
  const written = ends.filter((end) => end.role === role);
  if (role === 'start' && written.length > 1)
    throw new InputError(msg('file.secondStart'), written[1].line);
  const none = ends.find((end) => role === 'goal' && end.role === 'no goal');
  if (none && written.length > 0) throw new InputError(msg('graphFile.goalAndNoGoal'), none.line);
  if (none || written.length > 0) return written;

  const seeksNoGoal = ignoresGoal(settings);
  if (role === 'goal' && seeksNoGoal) return [];

  const named = vertices.find(({ name }) => [role, role[0]].includes(name.toLowerCase()));
  const { name } =
    (vertices.some((each) => /^(s|start)$/i.test(each.name)) && named) ||
    (seeksNoGoal && nodeZero(vertices)) ||
    vertices.at(role === 'goal' ? -1 : 0)!;
  notes.push(msg('graphFile.guessedEnd', { role, name }));
  return [{ name, isGuessed: true }];
}

/** Where the nodes are numbered from 0 to n − 1, a textbook begins at 0. */
function nodeZero(vertices: readonly Vertex[]): Vertex | undefined {
  const isNumbered = vertices.every(
    ({ name }) => /^(0|[1-9]\d*)$/.test(name) && Number(name) < vertices.length,
  );
  return isNumbered ? vertices.find(({ name }) => name === '0') : undefined;
}

function notesOnCosts({ edges, isPlainTable }: ParsedGraph): Message[] {
  const missing = edges.filter(({ cost }) => cost === undefined);
  if (missing.length === 0 || missing.length === edges.length) return [];
  const { from, to, line } = missing[0];
  if (isPlainTable) throw new InputError(msg('edgeList.missingCost', { from, to }), line);
  return [msg('graphFile.usualCost', { count: missing.length })];
}

const looseName = (name: string): string => name.toLowerCase().replace(/\.$/, '');

function* notesOnNodes({ vertices, links, tree }: Graph, parsed: ParsedGraph): Generator<Message> {
  const unknown = vertices.filter((vertex) => vertex.estimate === undefined);
  if (unknown.length > 0 && unknown.length < vertices.length)
    yield msg('graphFile.usualEstimate', { name: unknown[0].name, more: unknown.length - 1 });

  const spellings = new Map(vertices.map(({ name }) => [looseName(name), name]));
  const lastLike = (name: string): string => spellings.get(looseName(name))!;
  const one = vertices.find(({ name }) => name.length > 2 && lastLike(name) !== name)?.name;
  if (one) {
    const other = lastLike(one);
    const edge = parsed.edges.find(({ from, to }) => from === other || to === other);
    if (parsed.isPlainTable)
      throw new InputError(msg('edgeList.similarNames', { one, other }), edge?.line);
    yield msg('graphFile.similarNames', { one, other });
  }

  const looks = new Map(vertices.map(({ name }) => [inLatin(name), name]));
  for (const { name } of vertices) {
    const other = looks.get(inLatin(name))!;
    if (other === name) continue;
    yield msg('graphFile.similarNames', { one: name, other });
    yield lookAlikeIn(name, other);
    break;
  }

  for (const [node, { name }] of vertices.entries()) {
    const [first, second] = tree?.children(node).map((child) => vertices[child].side) ?? [];
    if (!first || first !== second) continue;
    yield msg('graphFile.sameSide', { name, side: first });
    break;
  }

  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const [lone, ...others] = vertices.filter((_, node) => !linked.has(node));
  if (lone) yield msg('graphFile.noEdge', { name: lone.name, more: others.length });
}
