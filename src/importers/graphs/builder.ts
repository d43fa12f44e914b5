// Makes the graph that a listing describes, and notes what was assumed.
import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { counted } from '../../core/words.ts';
import { verbatim } from '../../locales/message.ts';
import { checkedName, findNode, Graph, LONGEST_NAME, MAX_EDGES } from '../../worlds/graph/graph.ts';
import type { Link, Vertex } from '../../worlds/graph/graph.ts';
import type { Reading, Settings } from '../importer.ts';
import { GRAPH_HELP } from './lines.ts';
import { assertRoom, onLine, tooLarge, type End, type Listing } from './listing.ts';
import { readAmount } from './numbers.ts';
import { cheapest, paired } from './pairing.ts';

export function buildGraph(listing: Listing, settings: Settings): Reading<Graph> {
  const notes = [...listing.notes];
  const labels = labelsIn(listing, notes);
  const vertices: Vertex[] = [];
  const nodes = new Map<string, Node>();
  const nodeFor = (id: string): Node => {
    const name = checkedName(labels.get(id) ?? id);
    if (!nodes.has(name)) nodes.set(name, vertices.push({ name }) - 1);
    assertRoom(nodes.size, 0);
    return nodes.get(name)!;
  };

  for (const { name, estimate, at, line } of listing.nodes) {
    const node = onLine(line, () => nodeFor(name));
    for (const [key, value] of Object.entries({ estimate, at })) {
      if (value === undefined) continue;
      if (key in vertices[node])
        throw new InputError(`${name} is given ${key}= twice. Keep one.`, line);
      vertices[node] = { ...vertices[node], [key]: value };
    }
  }
  const listed = listing.edges.map((edge) =>
    onLine(edge.line, (): Link => {
      const [from, to] = [nodeFor(edge.from), nodeFor(edge.to)];
      const what = `the cost from ${vertices[from].name} to ${vertices[to].name}`;
      return { from, to, cost: readAmount(edge.cost ?? '1', what), isOneWay: edge.isOneWay! };
    }),
  );
  if (vertices.length === 0) throw new InputError(`this graph has no nodes. ${GRAPH_HELP}`);
  const single = cheapest(listed, vertices, notes);
  const links = listing.keepsArrows ? single : paired(single, vertices, notes);
  if (links.length > MAX_EDGES) throw tooLarge();

  const find = (name: string, role: string): Node =>
    findNode(nodes, nodes.has(name) ? name : (labels.get(name) ?? name), `the ${role}`);
  const ends = (['start', 'goal'] as const).map((role) => ({
    role,
    names: endNames(role, listing.ends ?? [], settings, vertices, notes),
  }));
  const [[start], goals] = ends.map(({ role, names }) =>
    names.map(({ name, line }) => onLine(line, () => find(name, role))),
  );
  if (settings.needsEnds) assertNoGuess(ends.flatMap(({ names }) => names));
  const withoutCost = listing.edges.filter(({ cost }) => cost === undefined).length;
  if (withoutCost > 0 && withoutCost < listed.length)
    notes.push(`A cost of 1 is assumed for ${counted(withoutCost, 'edge')}.`);
  return {
    board: new Graph({ vertices, links, start, goals, remarks: listing.remarks }),
    notes: [...notes, ...notesOnNodes(vertices, links)].map(verbatim),
  };
}

/** Nodes go by their labels, unless two would then share a name. */
function labelsIn({ nodes, edges }: Listing, notes: string[]): Map<string, string> {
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
  notes.push('Some labels are alike or too long, so the nodes go by their ids.');
  return new Map();
}

type NamedEnd = Pick<End, 'name' | 'line'> & { readonly guessedAs?: 'start' | 'goal' };

/** The start or the goals: as the user gives them, or as the file does, or else by default. */
function endNames(
  role: 'start' | 'goal',
  ends: readonly End[],
  settings: Settings,
  vertices: readonly Vertex[],
  notes: string[],
): NamedEnd[] {
  const given = [settings[role] ?? []].flat().map((name) => ({ name: String(name) }));
  if (given.length > 0 || (role === 'goal' && settings.noGoal)) return given;
  const written = ends.filter((end) => end.role === role);
  if (role === 'start' && written.length > 1)
    throw new InputError('there is a second start. Keep one.', written[1].line);
  const none = ends.find((end) => role === 'goal' && end.role === 'no goal');
  if (none && written.length > 0)
    throw new InputError('the graph has both a goal and "no goal". Keep one.', none.line);
  if (none || written.length > 0) return written;

  const named = vertices.find(({ name }) => [role, role[0]].includes(name.toLowerCase()));
  const { name } =
    (vertices.some((each) => /^(s|start)$/i.test(each.name)) && named) ||
    vertices.at(role === 'goal' ? -1 : 0)!;
  notes.push(`No ${role} is given, so it is ${name}.`);
  return [{ name, guessedAs: role }];
}

function assertNoGuess(ends: readonly NamedEnd[]): void {
  const guesses = ends.filter(({ guessedAs }) => guessedAs);
  if (guesses.length === 0) return;
  const roles = guesses.map(({ guessedAs }) => guessedAs);
  const lines = guesses.map(({ guessedAs, name }) => `such as "${guessedAs} ${name}"`);
  const or = roles.includes('goal') ? ', or "no goal" to explore it all' : '';
  const options = roles.length > 1 ? 'start and goal options' : `${roles[0]} option`;
  throw new InputError(
    `the graph has no ${roles.join(' and no ')}. Add a line ${lines.join(' and one ')}${or}, or give the ${options}.`,
  );
}

const gistOf = (name: string): string => name.toLowerCase().replace(/\.$/, '');

function notesOnNodes(vertices: readonly Vertex[], links: readonly Link[]): string[] {
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const lone = vertices.filter((_, node) => !linked.has(node));
  const unknown = vertices.filter((vertex) => vertex.estimate === undefined);
  const named = ([first, ...rest]: Vertex[], word: string): string =>
    first.name + (rest.length > 0 ? ` ${word} ${rest.length} more` : '');
  const spellings = new Map(vertices.map(({ name }) => [gistOf(name), name]));
  const twin = vertices.find(({ name }) => name.length > 2 && spellings.get(gistOf(name)) !== name);
  return [
    unknown.length > 0 &&
      unknown.length < vertices.length &&
      `An estimate of 0 is assumed for ${named(unknown, 'and')}.`,
    twin !== undefined &&
      `"${twin.name}" and "${spellings.get(gistOf(twin.name))}" are read as different nodes.`,
    lone.length > 0 && `No edge touches ${named(lone, 'or')}.`,
  ].filter((note) => note !== false);
}
